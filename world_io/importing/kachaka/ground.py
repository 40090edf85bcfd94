"""What a layout stands on: the built-in room, a world of the user's, or a floor that is made up for it."""

from collections.abc import Iterator, Sequence

import shapely

from geometry.free_space import slabs
from geometry.layout.zones import Wall, Zone
from geometry.pose import XY, Point
from geometry.segments import Segment, edges
from geometry.site import Site
from geometry.topology import REACH_M
from kg_core.ids import Id
from world_io.importing.cars import Car
from world_io.importing.kachaka.document import ROOM, Contents, Layout
from world_io.importing.kachaka.ranges import Surroundings, pits, rectangle
from world_io.importing.kachaka.scenes import FREE_FLOOR, OUTER_WALLS, scenes
from world_io.importing.rooms.faces import polygons, ring_of
from world_io.importing.rooms.lines import WallLine
from world_io.importing.rooms.naming import Hint
from world_io.importing.storeys import build_storey
from world_io.importing.survey import Storey, Survey, span_of
from world_io.loading import LoadedWorld

MARGIN_M = 2.0
"""How far a made-up floor reaches beyond what stands on it."""
NARROWEST_HOLE_M = REACH_M + 0.02
"""Routes cross a narrower gap between floors, as they do a sill."""


def in_the_room() -> Surroundings:
    blocks = (rectangle(*box.pose.pose.xy, *box.size[:2]) for box in scenes()[ROOM].boxes)
    return Surroundings([FREE_FLOOR.boundary, *blocks], FREE_FLOOR)


def in_world(world: LoadedWorld, level: str) -> Surroundings:
    site = Site.of(world.model.layout, world.model.assets, world.model.topology)
    shell = site.shells[level]
    floor = shapely.union_all([zone.shape for zone in shell.level.floor_zones])
    obstacles = [*shell.wall_slabs, *site.furniture[level].footprints("all")]
    return Surroundings(obstacles, None if floor.is_empty else floor)


def build_room(survey: Survey, storey: Storey, lists: Sequence[Contents], cars: Sequence[Car]) -> None:
    walls = [WallLine(*ends) for ends in (*edges(OUTER_WALLS), *_walls(lists))]
    under_walls = OUTER_WALLS.buffer(REACH_M).difference(FREE_FLOOR)
    voids = shapely.union_all([under_walls, *(pit for own in lists for pit in _holes(own))])
    hints = [Hint(f"{ROOM}_{storey.id}" if cars else ROOM, FREE_FLOOR, "room")]
    build_storey(survey, storey, walls, [OUTER_WALLS], cars=cars, voids=voids, hints=hints)


def build_open_floor(survey: Survey, storey: Storey, layout: Layout) -> None:
    floor = shapely.MultiPoint(list(_extent(storey, layout))).envelope.buffer(MARGIN_M).envelope
    assert isinstance(floor, shapely.Polygon)
    west, south, east, north = floor.bounds
    survey.left_out.append(
        f"The building: the geometry of the scene '{layout.world}' is not in the file."
        " Lay the layout over a world of that building with --onto."
    )
    survey.assumed.append(
        f"An open floor of {east - west:.1f} by {north - south:.1f} m lies under the layout."
    )
    walls, hint = [WallLine(*ends) for ends in _walls([layout])], Hint(layout.world, floor, "room")
    build_storey(survey, storey, walls, [floor], voids=shapely.union_all(_holes(layout)), hints=[hint])


def build_onto(survey: Survey, storey: Storey, layout: Layout) -> None:
    """The world's rooms stay as they are, since its graph and its scenarios name them."""
    storey.walls += [Wall(path=span_of(ends)) for ends in _walls([layout])]
    if layout.walls:
        survey.assumed.append("The layout's walls stand in the world's rooms, and do not split them.")
    storey.zones[:] = [_less_pits(survey, zone, shapely.union_all(_holes(layout))) for zone in storey.zones]


def note_pits(survey: Survey, storey: Storey, layout: Layout) -> None:
    """Each is a region of the graph, so that it can be asked for."""
    for pit in pits(layout):
        region = Id("region", survey.name("drop"))
        survey.graph.entity(region, {"kind": "drop", "boundary": shapely.to_wkt(pit.normalize(), 4)})
        if zone := min(storey.zones, key=lambda zone: zone.shape.distance(pit), default=None):
            survey.graph.prop(region, "anchor", str(Id.of(zone)))
    if any(min(drop[2:]) < NARROWEST_HOLE_M for drop in layout.drops):
        survey.assumed.append(
            f"The hole of a narrow drop is {NARROWEST_HOLE_M:.2f} m wide, or routes would cross it."
        )
    if layout.drops:
        survey.left_out.append(
            "The depth of the drops: each is a hole in its room, which maps and routes go round,"
            " but a simulated robot does not fall in."
        )


def note_cut_walls(survey: Survey, storey: Storey, lists: Sequence[Contents]) -> None:
    solid = shapely.union_all(slabs(_walls(lists)))
    survey.assumed += [
        f"{door.name} is drawn over a wall, and makes a way through it. In Kachaka's simulator it does not."
        for door in storey.doors
        if solid.intersects(shapely.Point(door.centre))
    ]


def _holes(contents: Contents) -> list[shapely.Polygon]:
    return pits(contents, NARROWEST_HOLE_M)


def _walls(lists: Sequence[Contents]) -> list[Segment]:
    return [(wall[:2], wall[2:]) for own in lists for wall in own.walls]


def _extent(storey: Storey, layout: Layout) -> Iterator[XY]:
    yield from storey.spots()
    yield from (end for ends in (*_walls([layout]), *(door.ends for door in storey.doors)) for end in ends)
    yield from ((x, y) for x, y in shapely.get_coordinates(pits(layout)).tolist())
    for mover in (*layout.people, *layout.boxes):
        yield from mover.route or zip(*mover.wander or (), strict=True)


def _less_pits(survey: Survey, zone: Zone, holes: shapely.Geometry) -> Zone:
    if not zone.shape.intersection(holes).area:
        return zone
    parts = polygons(zone.shape.difference(holes))
    # Walls that follow a zone's outline would fence the hole in.
    if len(parts) != 1 or zone.walls:
        survey.left_out.append(f"A drop in {zone.name} is only a region: that zone cannot take a hole.")
        return zone
    return zone.replace(polygon=tuple(Point(*corner) for corner in ring_of(parts[0])))
