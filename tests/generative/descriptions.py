"""A brief in one line, for comparing with what a description should give."""

from collections import Counter

from generative.furnishing.words import catalogue_kind

PLAIN_HALLWAY = "hallway"


def summary(brief):
    """`2 floors; office*3@1 large desk=2 desk:against_wall +bathroom !staff -visitor; lab next_to office`."""
    parts = [f"{brief.floors} floors"] if brief.floors > 1 else []
    rooms = Counter()
    for room in brief.rooms:
        rooms[room.type, room.floor, _details(room)] += room.count
    for (room_type, floor, details), count in rooms.items():
        head = room_type + (f"*{count}" if count != 1 else "") + (f"@{floor}" if floor is not None else "")
        parts.append(" ".join([head, *details]))
    parts += [f"{relation.room} {relation.kind} {relation.other}" for relation in brief.relations]
    parts += [f"corridor {brief.corridor_width:g}"] if brief.corridor_width else []
    parts += [f"door {brief.door_width:g}"] if brief.door_width else []
    parts += [f"plan {brief.plan}"] if brief.plan else []
    parts += ["accessible"] * brief.accessible + ["unfurnished"] * (not brief.furnished)
    return normal("; ".join(parts))


def _details(room):
    return (
        *([room.size] if room.size else []),
        *([f"{room.area:g}m2"] if room.area else []),
        *([f"{room.width:g}x{room.length:g}"] if room.width else []),
        *sorted(f"{wanted.kind}={wanted.count}" for wanted in room.objects),
        *sorted(":".join(filter(None, (a.object, a.kind, a.other))) for a in room.arrangements),
        *(f"+{name}" for name in room.en_suite),
        *(f"!{role}" for role in room.restricted_to),
        *(f"-{role}" for role in room.barred),
    )


def normal(line):
    """Order does not matter, nor which synonym names an object, nor the hallway that plans have anyway."""
    parts = []
    for head, *rest in (part.split() for part in line.split("; ") if part and part != PLAIN_HALLWAY):
        if rest[:1] == ["opens_onto"] and PLAIN_HALLWAY in (head, rest[1]):
            continue
        if rest[:1] in (["next_to"], ["apart"]):
            head, rest[1] = sorted((head, rest[1]))
        elif rest[:1] != ["opens_onto"]:
            rest = sorted(map(_by_kind, rest))
        parts.append(" ".join([head, *rest]))
    return sorted(set(parts))


def _by_kind(detail):
    if "=" in detail:
        word, count = detail.split("=")
        return f"{catalogue_kind(word) or word}={count}"
    if ":" in detail:
        word, how, *other = detail.split(":")
        return ":".join([catalogue_kind(word) or word, how, *(catalogue_kind(o) or o for o in other)])
    return detail
