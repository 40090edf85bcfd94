"""Worlds for the placement benchmark, as files."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

import shapely

from geometry.assets.kinds import catalogue
from geometry.layout.asset_names import AssetName
from geometry.layout.things import Object
from geometry.pose import XY, Pose
from kg_core.builder import GraphBuilder
from kg_core.constraints.claim import Claim
from kg_core.constraints.relations import evaluate
from kg_core.constraints.scene import Scene
from kg_core.ids import Id, Ids, world_iri
from kg_core.placing.judge import Judge
from kg_core.placing.requirements import Requirement
from kg_core.view import View
from ontology.vocabulary import Vocabulary
from world_io.disk.folder import Folder
from world_io.graph_files.kg_ttl import dump_kg_ttl
from world_io.loading import LoadedWorld, load
from world_io.yaml_files.writer import dump_yaml

PACKAGES = ("core@2", "placement@1", "social@1")
NOT_ON_THE_FLOOR = {"tabletop", "wall_mounted", "overhead", "flat"}
SMALL = ("cup", "bottle", "bowl", "book", "plate", "drink_can", "kettle", "telephone")


@dataclass(frozen=True)
class Case:
    """An object's name is its kind, a dot and a number."""

    outline: Sequence[XY]
    doors: Sequence[Mapping[str, object]]
    wished: Sequence[str]
    claims: Sequence[Claim] = ()
    fixed: Sequence[Object] = ()

    def world(self) -> LoadedWorld:
        ids = Ids(world_iri("case"))
        graph = GraphBuilder(ids, Vocabulary.of(*PACKAGES))
        for name in self.wished:
            graph.entity(Id("obj", name), {"placed": False, "model": kind_of(name)})
        for number, (kind, scope, params) in enumerate(self.claims):
            values = {key: value for key, value in params.items() if isinstance(value, str | float | int)}
            graph.constraint(f"con:c{number}", kind, scope, values)
        zones = [{"name": "room", "polygon": list(self.outline), "walls": "outline"}]
        level = {"id": "0", "zones": zones, "doors": self.doors, "objects": [t.written() for t in self.fixed]}
        layout = dump_yaml({"format": "arena-world/2", "levels": [level]})
        return load(
            Folder(changes={"world.yaml": layout, "kg.ttl": dump_kg_ttl(graph.graph(PACKAGES), ids)}), "case"
        )


def kind_of(name: str) -> str:
    return name.partition(".")[0]


def claim(kind: str, *names: str, **params: object) -> Claim:
    return Claim(kind, tuple(Id("obj", name) for name in names), params)


def box(width: float, depth: float) -> list[XY]:
    return [(0, 0), (width, 0), (width, depth), (0, depth)]


def table_top() -> Case:
    names = [f"{kind}.{number}" for kind in SMALL for number in (1, 2)]
    table = Object(name="table.1", model=AssetName("table"), pose=Pose(2, 2))
    return Case(box(4, 4), [], names, [claim("on", name, table.name) for name in names], [table])


def studio() -> Case:
    """30 objects, each in some relation."""
    chairs, shelves = [f"chair.{n}" for n in range(6)], [f"bookshelf.{n}" for n in range(3)]
    claims = [
        *(claim("against_wall", name) for name in ("bed", "desk", "wardrobe", "sofa", *shelves)),
        claim("next_to", "bedside_table.1", "bed", side="left"),
        claim("next_to", "bedside_table.2", "bed", side="right"),
        *(claim("on", f"telephone.{n}", f"bedside_table.{n}") for n in (1, 2)),
        claim("around", "table", *chairs),
        claim("next_to", "office_chair", "desk", side="front"),
        claim("facing", "office_chair", "desk"),
        claim("on", "monitor", "desk"),
        claim("rotation", "monitor", "desk", yaw_degrees=0),
        *(claim("in_corner", f"plant.{n}") for n in (1, 2)),
        claim("row", *shelves),
        claim("next_to", "coffee_table", "sofa", side="front", gap=0.4),
        claim("on", "book", "bookshelf.1"),
        *(claim("on", name, "table") for name in ("cup", "bowl")),
        claim("in_centre", "rug"),
        claim("adjacent", "trash_can", "desk", dist=0.2),
        claim("adjacent", "floor_lamp", "sofa", dist=0.2),
        claim("against_wall", "painting"),
    ]
    doors = [
        {"name": "a", "span": [(8, 1), (8, 2)], "kind": "hinged"},
        {"name": "b", "span": [(2, 0), (3, 0)]},
    ]
    return Case(box(8, 6), doors, list(dict.fromkeys(m.name for c in claims for m in c.scope)), claims)


def impossible() -> Iterator[Case]:
    """Too much furniture, too much on a table, and relations that contradict each other."""
    yield Case(box(4, 4), [{"name": "a", "span": [(1, 0), (2, 0)]}], [f"bed.{n}" for n in range(12)])
    table, plates = table_top(), [f"plate.{n}" for n in range(30)]
    yield Case(table.outline, [], plates, [claim("on", name, "table.1") for name in plates], table.fixed)
    room = studio()
    yield Case(
        room.outline,
        room.doors,
        room.wished,
        [*room.claims, claim("min_clearance", "trash_can", "desk", min=1)],
    )


def feasible(cover: float, random: Random) -> Case:
    """A problem made from a layout that covers this share of the floor, and that the judge has passed."""
    while True:
        outline, doors, things = _known_layout(cover, random)
        if sum(_area(thing) for thing in things) < cover * shapely.Polygon(outline).area:
            continue
        things += _on_tops(things, random)
        fixed = [thing for thing in things if not thing.pose.z and random.random() < 0.08]
        moving = [thing for thing in things if thing not in fixed]
        whole = Scene(View(Case(outline, doors, [], [], things).world().model))
        claims = [each for each in _guesses(whole, things, moving, random) if evaluate(whole, each).holds]
        empty = whole.refurnished("0", fixed, whole.model.assets)
        judge = Judge(empty, {thing.name: "room" for thing in moving}, [*map(Requirement, claims)])
        if judge.judge({"0": moving}, whole.model.assets).is_valid:
            return Case(outline, doors, [thing.name for thing in moving], claims, fixed)


def _area(thing: Object) -> float:
    return math.prod(catalogue()[thing.model.name].bounds.size[:2])


def _known_layout(cover: float, random: Random) -> tuple[list[XY], list[dict[str, object]], list[Object]]:
    """Bands of furniture, back to back between aisles, in a room that may be L-shaped and turned."""
    width, depth = random.uniform(4, 9), random.uniform(3.5, 7)
    outline, frame = box(width, depth), Pose(yaw=random.choice([0, 0, 0, random.uniform(0, math.tau)]))
    if random.random() < 0.3:
        x, y = width * 0.65, depth * 0.6
        outline[2:3] = [(width, y), (x, y), (x, depth)]
    floor = shapely.Polygon(outline)
    kinds = [
        k for k, a in catalogue().items() if NOT_ON_THE_FLOOR.isdisjoint(a.tags) and a.bounds.size[0] < 2.2
    ]
    things: list[Object] = []
    south, looks_north, left = 0.04, True, cover * floor.area
    while south < depth and left > 0:
        band, x = random.uniform(0.5, 1.3) if random.random() < 0.85 else 2.2, random.uniform(0.95, 1.05)
        fitting = [k for k in kinds if (0.3 + cover) * band <= catalogue()[k].bounds.size[0] <= band]
        while x < width and left > 0:
            long, wide, _ = catalogue()[kind := random.choice(fitting)].bounds.size
            y = south if looks_north else south + band - long
            if floor.contains(shapely.box(x, y, x + wide, y + long).buffer(0.035)):
                at = Pose(
                    *frame.apply((x + wide / 2, y + long / 2, 0)),
                    yaw=frame.yaw + math.pi / 2 * (1 if looks_north else -1),
                )
                things.append(Object(name=f"{kind}.{len(things)}", model=AssetName(kind), pose=at))
                left -= long * wide
            uses = catalogue()[kind].use_space
            x += 0.65 * (bool(uses) and all(use.centre[0] < long / 2 for use in uses))
            x += wide + random.uniform(0.02, 0.06) + (0.45 - cover) * random.uniform(0, 3)
        south += band + (0.58 + (0.5 - cover) * random.random() if looks_north else 0.03)
        looks_north = not looks_north
    starts = [random.uniform(0.2, depth / 2 - 1), random.uniform(depth / 2, depth - 1.1)][
        : random.randint(1, 2)
    ]
    doors: list[dict[str, object]] = [
        {
            "name": f"door_{n}",
            "span": [frame.apply((0, y + dy, 0)).xy for dy in (0.9, 0)],
            "kind": random.choice(["hinged", "sliding"]),
        }
        for n, y in enumerate(starts)
    ]
    return [frame.apply((x, y, 0)).xy for x, y in outline], doors, things


def _on_tops(things: Sequence[Object], random: Random) -> list[Object]:
    found = []
    for thing in things:
        tops = [top for top in catalogue()[thing.model.name].surfaces if min(top.size) > 0.35]
        if tops and random.random() < 0.6:
            kind, top = random.choice(SMALL), random.choice(tops)
            pose = Pose(*thing.pose.apply((*top.centre[:2], top.low[2])), yaw=thing.pose.yaw)
            found.append(Object(name=f"{kind}.{thing.name}", model=AssetName(kind), pose=pose))
    return found


def _guesses(
    scene: Scene, things: Sequence[Object], moving: Sequence[Object], random: Random
) -> Iterator[Claim]:
    """Relations that may hold in a layout."""
    floor = [thing for thing in things if not thing.pose.z]
    for thing in moving:
        name, (x, y) = thing.name, thing.pose.xy
        if thing.pose.z:
            yield claim("on", name, name.partition(".")[2])
            continue
        chances = (
            (0.6, claim("against_wall", name)),
            (0.15, claim("against_wall", name, wall=random.choice(["north", "south", "east"]))),
            (0.5, claim("in_corner", name)),
            (0.03, claim("at_position", name, at_x=x, at_y=y)),
            (0.05, claim("within_box", name, min_x=x - 1, max_x=x + 1, max_y=y + 1)),
            (0.05, claim("within_ring", name, centre_x=x + 1, centre_y=y, min_radius=0.5, max_radius=1.5)),
            (0.05, claim("rotation", name, yaw_degrees=math.degrees(thing.pose.yaw))),
            (0.2, claim("keep_clear", name, min=0.2)),
        )
        yield from (each for chance, each in chances if random.random() < chance)
    for a, b in combinations(floor, 2):
        gap = scene.outline(Id.of(a)).shape.distance(scene.outline(Id.of(b)).shape)
        often = 1 / len(floor)
        odds = (
            (0.15, claim("adjacent", b.name, a.name, dist=0.3)),
            (
                0.2 * (gap < 0.6),
                claim("next_to", b.name, a.name, side=random.choice(["left", "right"]), gap=gap),
            ),
            (0.1 * (gap < 0.6), claim("row", a.name, b.name, gap=gap)),
            (0.1 * (gap < 1.2), claim("facing", b.name, a.name)),
            (0.3 * often, claim("min_clearance", b.name, a.name, min=1.5)),
            (0.1 * often, claim("not_next_to", b.name, a.name, side="front")),
            (0.05, claim("align_with", b.name, a.name, axis="y")),
        )
        yield from (each for chance, each in odds if random.random() < chance)
