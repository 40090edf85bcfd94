"""Lays a new design over the world as it is, so that what was written by hand survives."""

from collections.abc import Iterator, Mapping, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from generative.editing.revision import Revision
from geometry.layout.level import Entry, Level
from geometry.layout.zones import Wall, Zone
from kg_core.ids import Id
from world_io.loading import LoadedWorld

ON_A_WALL_M = 0.02


def merge(revision: Revision, fresh: LoadedWorld) -> None:
    """`fresh` is the new design as the generator writes it, under the same base IRI."""
    model = revision.model
    ours = dict(revision.levels)
    zones = {zone.name: zone for level in ours.values() for zone in level.zones}
    revision.levels = {
        theirs.id: _level(revision, ours.get(theirs.id), theirs, zones)
        for theirs in fresh.document.levels
        if isinstance(theirs, Level)
    }
    own, needed = revision.defaults.ceiling, fresh.document.defaults.ceiling
    if (
        own
        and needed
        and own.height
        and needed.height
        and needed.height > own.height
        and fresh.model.assets.keys() - model.assets.keys()
    ):
        revision.defaults = revision.defaults.replace(ceiling=own.replace(height=needed.height))
    for level in (level for key, level in ours.items() if key not in revision.levels):
        written: list[Entry] = [*level.humans, *level.lights, *level.sounds]
        revision.lost += (str(Id.of(entry)) for entry in written)
    staying = {Id.of(entry) for level in revision.levels.values() for entry in level.entries()}
    gone = [
        Id.of(entry) for level in ours.values() for entry in level.entries() if Id.of(entry) not in staying
    ]
    revision.forget([*gone, *(Id("floor", key) for key in ours if key not in revision.levels)])
    new = {model.ids.iri(*room) for room in staying if room.kind == "room" and room.name not in zones}
    revision.added += (triple for triple in fresh.model.stated if triple.subject in new)


def _level(revision: Revision, ours: Level | None, theirs: Level, zones: Mapping[str, Zone]) -> Level:
    merged = [_zone(zones.get(zone.name), zone) for zone in theirs.zones]
    if ours is None:
        return theirs.replace(zones=tuple(merged))
    merged += (zone for zone in ours.zones if zone.shape.is_empty)
    changed = [zone.shape for zone in (*ours.zones, *merged) if (zone in ours.zones) != (zone in merged)]
    cabins = {cabin.name: cabin for cabin in ours.elevators}
    elevators = [
        old
        if (old := cabins.get(new.name))
        and old.shape.equals(new.shape)
        and old.destinations == new.destinations
        else new
        for new in theirs.elevators
    ]
    lists: dict[str, Sequence[Entry]] = {
        "zones": merged,
        "doors": theirs.doors,
        "elevators": elevators,
        "objects": theirs.objects,
    }
    in_order = {}
    for key, entries in lists.items():
        places = {entry.name: place for place, entry in enumerate(getattr(ours, key))}
        in_order[key] = tuple(sorted(entries, key=lambda entry: places.get(entry.name, len(places))))
    return ours.replace(**in_order, walls=tuple(_walls(revision, ours, theirs, shapely.union_all(changed))))


def _zone(ours: Zone | None, theirs: Zone) -> Zone:
    """Its outline and openings are the design's, and its finishes and semantics its own."""
    if ours is None:
        return theirs
    if not ours.shape.equals(theirs.shape):
        ours = ours.replace(polygon=theirs.polygon)
    if ours.walls and theirs.walls and {*ours.walls.open_to} != {*theirs.walls.open_to}:
        ours = ours.replace(walls=ours.walls.replace(open_to=theirs.walls.open_to))
    return ours


def _walls(revision: Revision, ours: Level, theirs: Level, changed: BaseGeometry) -> Iterator[Wall]:
    """Ours where no room changed, and theirs elsewhere. The generator draws only along rooms' edges."""
    near = changed.buffer(ON_A_WALL_M)
    edges = shapely.union_all([zone.shape.boundary for zone in ours.floor_zones]).buffer(ON_A_WALL_M)
    shapes = {zone.name: zone.shape for zone in theirs.zones}
    reshaped = shapely.union_all(
        [z.shape for z in ours.floor_zones if not (z.name in shapes and shapes[z.name].covers(z.shape))]
    )
    for wall in ours.walls:
        line = _line(wall)
        if edges.covers(line):
            yield from [wall] if not near.covers(line) else ()
        elif line.intersection(reshaped).length > ON_A_WALL_M:
            revision.lost.append(f"the wall from ({wall.path[0].x:g}, {wall.path[0].y:g}) on level {ours.id}")
        else:
            yield wall
    yield from (wall for wall in theirs.walls if near.covers(_line(wall)))


def _line(wall: Wall) -> shapely.LineString:
    return shapely.LineString([point.xy for point in wall.path])
