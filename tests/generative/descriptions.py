"""A brief in one line, for comparing with what a description should give."""


def summary(brief):
    """`2 floors; office*3@1 [desk=2] +bathroom !staff; lab next_to office; corridor 2.5`."""
    parts = [f"{brief.floors} floors"] if brief.floors > 1 else []
    for room in brief.rooms:
        words = [
            room.type
            + (f"*{room.count}" if room.count != 1 else "")
            + (f"@{room.floor}" if room.floor is not None else "")
        ]
        words += [f"{room.area:g}m2"] if room.area else []
        words += [f"{room.width:g}x{room.length:g}"] if room.width else []
        words += sorted(f"{wanted.kind}={wanted.count}" for wanted in room.objects)
        words += [f"+{name}" for name in room.en_suite] + [f"!{role}" for role in room.restricted_to]
        parts.append(" ".join(words))
    for relation in brief.relations:
        pair = (relation.room, relation.other)
        first, second = pair if relation.kind == "opens_onto" else sorted(pair)
        parts.append(f"{first} {relation.kind} {second}")
    parts += [f"corridor {brief.corridor_width:g}"] if brief.corridor_width else []
    parts += [f"door {brief.door_width:g}"] if brief.door_width else []
    return sorted(parts)
