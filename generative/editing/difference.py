"""What differs between two states of a world, a line for each room, door and object."""

from collections import defaultdict
from collections.abc import Iterator

from generative.editing.access import access_of
from generative.editing.inventory import Inventory, listed
from geometry.layout.mechanisms import Door, Elevator
from kg_core.ids import Id


def world_differences(old: Inventory, new: Inventory) -> list[str]:
    """Each starts with `+`, `-` or `~`."""
    return [*_rooms(old, new), *_ways(old, new), *_objects(old, new)]


def _rooms(old: Inventory, new: Inventory) -> Iterator[str]:
    yield from (f"- room:{name}" for name in old.rooms if name not in new.rooms)
    for name, place in new.rooms.items():
        floor = f", floor {place.floor}" if new.floors > 1 else ""
        if name not in old.rooms:
            yield f"+ room:{name} ({place.area:.1f} m2{floor})"
            continue
        was, now = (side.view.model.layout.entries[name] for side in (old, new))
        if (
            getattr(was, "polygon", None) != getattr(now, "polygon", None)
            or place.floor != old.rooms[name].floor
        ):
            yield f"~ room:{name} is laid out anew ({old.rooms[name].area:.1f} to {place.area:.1f} m2{floor})"
        if (before := str(access_of(old.view, name))) != (after := str(access_of(new.view, name))):
            yield f"~ room:{name} admits {after} (was {before})"


def _ways(old: Inventory, new: Inventory) -> Iterator[str]:
    before, after = (
        {Id.of(e): e for e in side.view.model.layout.entries.values() if isinstance(e, Door | Elevator)}
        for side in (old, new)
    )
    yield from (f"- {way}" for way in before if way not in after)
    yield from (f"+ {way}" for way in after if way not in before)
    yield from (
        f"~ {way} changed" for way in after if way in before and after[way].written() != before[way].written()
    )


def _objects(old: Inventory, new: Inventory) -> Iterator[str]:
    """Those that fared alike in one room share a line."""
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, item in (old.items | new.items).items():
        before, room = old.items.get(name), item.room or "no room"
        if name not in new.items:
            alike["-", f"from {room}"].append(f"obj:{name}")
        elif before is None:
            alike["+", f"in {room}"].append(f"obj:{name}")
        elif before.thing.written() != item.thing.written() or before.room != item.room:
            alike["~", f"moved {'within' if before.room == item.room else 'to'} {room}"].append(f"obj:{name}")
    yield from (f"{sign} {listed(things)} {fate}" for (sign, fate), things in alike.items())
