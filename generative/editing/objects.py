"""Turns a change of objects into the objects that go, and into jobs for the placement solver."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, cycle

import shapely
from pyoxigraph import Triple

from generative.brief import COMPASS, DOOR, ArrangementKind
from generative.editing.changes import ALONE, ObjectChange
from generative.editing.inventory import Inventory, Item, listed, plain
from generative.editing.revision import Revision, vocabulary_with
from generative.furnishing.sets import carrier_of, is_small, recipe
from generative.furnishing.words import catalogue_kind, counts_as
from generative.knowledge.kinds import room_kind
from generative.limits import MOST_OBJECTS_A_ROOM, require_within
from geometry.bodies import bodies
from kg_core.constraints.brief.contents import AROUND_M, AWAY_M, BY_DOOR_M
from kg_core.constraints.distances import BESIDE_M
from kg_core.ids import Id
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.namespaces import WG

MOST_TARGETS = 4
"""How many of the objects that could be meant by `next to a desk` are tried."""
RESTING_M = 0.1


@dataclass(frozen=True)
class Job:
    """Objects of one kind that are to be placed in one room."""

    room: str
    names: tuple[str, ...]
    kind: str | None
    """None for objects that are there already."""
    arrangement: ArrangementKind | None = None
    others: tuple[str, ...] = ()
    """Objects, doors, or a point of the compass."""


def chosen(inventory: Inventory, change: ObjectChange) -> list[Item]:
    """Those to remove or move. Of several alike, the last go first."""
    rooms = [place.name for place in inventory.require_rooms(change.room)] if change.room else None
    items = inventory.require_items(change.object, rooms)
    if change.action == "move" and change.to_room and not rooms:
        there = {place.name for place in inventory.require_rooms(change.to_room)}
        items = [item for item in items if item.room not in there] or items
    if change.count is None:
        return items
    piles = [[item for item in items if item.room == room] for room in rooms] if rooms else [items]
    if max(map(len, piles)) < change.count:
        raise WorldgraphError(
            f"There are not {change.count} of '{change.object}': only {listed(i.name for i in items)}."
        )
    return [item for pile in piles for item in pile[-change.count :]]


def resting_on(inventory: Inventory, items: Sequence[Item]) -> list[Item]:
    """What would be left in the air."""
    model, names = inventory.view.model, {item.name for item in items}
    found: list[Item] = []
    for level in model.layout.levels:
        placed = list(bodies(level.objects, model.assets))
        for below in (body for body in placed if body.name in names):
            low, high = below.heights
            found += (
                inventory.items[body.name]
                for body in placed
                if body.name not in names
                and low + RESTING_M < body.heights[0] <= high + RESTING_M
                and "wall_mounted" not in body.asset.tags
                and shapely.intersects_xy(below.footprint, *body.pose.xy)
            )
    return found


def jobs(inventory: Inventory, change: ObjectChange) -> list[Job]:
    """For an addition or a move."""
    if change.action == "move":
        items = chosen(inventory, change)
        by_room: dict[str, list[str]] = {}
        for item in items:
            by_room.setdefault(_destination(inventory, change, item), []).append(item.name)
        found = [Job(room, tuple(names), None) for room, names in by_room.items()]
    else:
        require_within("The number of objects in a room", change.count, 1, MOST_OBJECTS_A_ROOM)
        taken = set(inventory.view.model.layout.entries)
        found = [_addition(inventory, change, room, taken) for room in _rooms(inventory, change)]
    return [
        replace(job, arrangement=change.arrangement, others=_others(inventory, change, job)) for job in found
    ]


def _rooms(inventory: Inventory, change: ObjectChange) -> list[str]:
    if word := change.room or change.to_room:
        return [place.name for place in inventory.require_rooms(word)]
    rooms = _rooms_of_other(inventory, change) or list(inventory.rooms)
    if len(rooms) != 1:
        raise WorldgraphError(
            f"Say which room the {change.object} is for: {listed(rooms) or 'there is none'}."
        )
    return rooms


def _rooms_of_other(inventory: Inventory, change: ObjectChange) -> list[str]:
    if not change.other or change.other == DOOR or change.arrangement in (*ALONE, "away_from"):
        return []
    return list(dict.fromkeys(item.room for item in inventory.require_items(change.other) if item.room))


def _destination(inventory: Inventory, change: ObjectChange, item: Item) -> str:
    if change.to_room:
        rooms = [place.name for place in inventory.require_rooms(change.to_room)]
    else:
        rooms = _rooms_of_other(inventory, change)
        rooms = [item.room] if item.room and (item.room in rooms or not rooms) else rooms
    if len(rooms) != 1:
        raise WorldgraphError(f"Say which room {item.name} is to go to: {listed(rooms or inventory.rooms)}.")
    return rooms[0]


def _addition(inventory: Inventory, change: ObjectChange, room: str, taken: set[str]) -> Job:
    """A bed in a ward is a hospital bed, and one more chair is like the others."""
    word = plain(change.object)
    usual = (recipe(name).kind for name in room_kind(inventory.rooms[room].type).furniture)
    present = (item.kind for item in inventory.items.values() if item.room == room)
    alike = (kind for kind in (*present, *usual) if counts_as(kind, word) and word != "table")
    kind = next(alike, None) or catalogue_kind(word) or word
    free = (name for number in count(1) if (name := f"{kind}_{number}") not in taken)
    names = tuple(next(free) for _ in range(change.count or 1))
    taken.update(names)
    return Job(room, names, kind)


def _others(inventory: Inventory, change: ObjectChange, job: Job) -> tuple[str, ...]:
    if change.arrangement in (None, *ALONE) or not change.other:
        return tuple(side for side in COMPASS if (change.arrangement, change.other) == ("against_wall", side))
    if change.other == DOOR:
        ways = (way for topology in inventory.view.model.topology.values() for way in topology.doorways)
        if not (doors := tuple(way.door.name for way in ways if job.room in way.sides)):
            raise WorldgraphError(f"{job.room} has no door.")
        return doors
    others = tuple(
        i.name for i in inventory.require_items(change.other, [job.room]) if i.name not in job.names
    )
    if not others:
        raise WorldgraphError(f"There is no other '{change.other}' in {job.room}.")
    return others


def variants(inventory: Inventory, job: Job) -> Iterator[Job]:
    """The most natural way first: unless told, small things go on a surface and large ones by a wall."""
    if job.arrangement:
        for turn in range(
            1 if job.arrangement == "away_from" else max(1, min(len(job.others), MOST_TARGETS))
        ):
            yield replace(job, others=(*job.others[turn:], *job.others[:turn]))
        return
    kind = job.kind or inventory.items[job.names[0]].kind
    if is_small(kind):
        here = [
            item for item in inventory.items.values() if item.room == job.room and item.name not in job.names
        ]
        assets = inventory.view.model.assets
        tops = [item for item in here if (asset := assets.get(item.thing.model)) and asset.surfaces]
        tops.sort(key=lambda item: item.kind not in carrier_of(kind))
        yield from (replace(job, arrangement="on", others=(top.name,)) for top in tops[:MOST_TARGETS])
    yield replace(job, arrangement="against_wall")
    yield job


def problem_view(revision: Revision, job: Job) -> View:
    """The world with the job stated in its graph, for the solver alone to see."""
    model, builder = revision.model, revision.builder()
    for node, _ in model.stated.graph.pairs(WG.requiredOf):
        revision.drop_node(node)
    revision.removed |= homes_of(revision, job.names)
    for name, other in zip(job.names, cycle(job.others or (None,)), strict=False):
        thing = Id("obj", name)
        builder.fact(Id("room", job.room), "contains", thing)
        if job.kind:
            builder.entity(thing, {"placed": False, "label": job.kind})
        for number, (kind, scope, params) in enumerate(_claims(revision, job, thing, other)):
            builder.constraint(f"con:asked_{name}_{number}", kind, scope, params)
    revision.added += builder.graph(())
    stated = revision.stated()
    return View(replace(model, stated=stated, vocabulary=vocabulary_with(model.vocabulary, stated.uses)))


def homes_of(revision: Revision, names: Sequence[str]) -> set[Triple]:
    """The stated facts that say which room the objects are in."""
    nodes = {revision.model.ids.iri("obj", name) for name in names}
    return {t for t in revision.model.stated.own() if t.predicate == WG.contains and t.object in nodes}


def _claims(
    revision: Revision, job: Job, thing: Id, other: str | None
) -> list[tuple[str, list[Id], dict[str, str | float]]]:
    """As the constraints of a brief measure them."""
    entries = revision.model.layout.entries
    if job.arrangement in (None, *ALONE) or other is None:
        return [(job.arrangement, [thing], {"wall": other} if other else {})] if job.arrangement else []
    pair = [thing, Id.of(entries[other])]
    match job.arrangement:
        case "on":
            return [("on", pair, {})]
        case "facing":
            return [("facing", pair, {})]
        case "around":
            return [("facing", pair, {}), ("adjacent", pair, {"dist": AROUND_M})]
        case "away_from":
            return [("min_clearance", [thing, Id.of(entries[name])], {"min": AWAY_M}) for name in job.others]
    return [("adjacent", pair, {"dist": BY_DOOR_M if pair[1].kind == DOOR else BESIDE_M / 2})]
