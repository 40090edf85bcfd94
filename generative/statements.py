"""A brief as short statements, so that two briefs can be compared line by line."""

from collections import Counter
from collections.abc import Iterator

from generative.brief import Brief, RoomRequest

_OF_THE_WHOLE = ("building", "floors", "plan", "accessible", "corridor_width", "door_width", "furnished")


def differences(old: Brief, new: Brief) -> list[str]:
    """Each starts with `-` or `+`."""
    before, after = list(_statements(old)), list(_statements(new))
    return [f"- {s}" for s in before if s not in after] + [f"+ {s}" for s in after if s not in before]


def _statements(brief: Brief) -> Iterator[str]:
    for key in _OF_THE_WHOLE:
        if (value := getattr(brief, key)) != Brief.model_fields[key].default:
            yield f"{key}: {str(value).lower()}"
    totals, described = Counter[str](), Counter[tuple[str, str]]()
    for room in brief.rooms:
        totals[room.type] += room.count
        described.update({(room.type, detail): room.count for detail in _details(room)})
    yield from (f"{count} x {room_type}" for room_type, count in totals.items())
    for (room_type, detail), count in described.items():
        yield f"{room_type}: {detail}" if count == totals[room_type] else f"{count} x {room_type}: {detail}"
    yield from (f"{relation.room} {relation.kind} {relation.other}" for relation in brief.relations)


def _details(room: RoomRequest) -> Iterator[str]:
    if room.floor is not None:
        yield f"on floor {room.floor}"
    if room.size:
        yield room.size
    if room.area:
        yield f"{room.area:g} m2"
    if room.width and room.length:
        yield f"{room.width:g} by {room.length:g} m"
    yield from (f"{wanted.count} x {wanted.kind}" for wanted in room.objects)
    yield from (" ".join(filter(None, (a.object, a.kind, a.other))) for a in room.arrangements)
    yield from (f"its own {room_type}" for room_type in room.en_suite)
    yield from (f"restricted to {role}" for role in room.restricted_to)
    yield from (f"barred to {role}" for role in room.barred)
