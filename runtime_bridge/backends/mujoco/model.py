"""The model that a run steps: the exported world, with robots and bodies that are placed from outside."""

from dataclasses import dataclass, replace
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import mujoco

from kg_core.ids import Id
from ontology.errors import WorldgraphError
from runtime_bridge.backends.interface import BOX, PERSON, WALL
from runtime_bridge.backends.mujoco.robot import add_robot
from runtime_bridge.mjcf.document import Document
from runtime_bridge.mjcf.markup import Value, add, name_of
from runtime_bridge.robots.base import Robot
from runtime_bridge.scene.elements import Scene, Solid, Storey, Thing
from runtime_bridge.scene.things import PERSON as PERSON_SOLIDS

STEP_S = 0.01
UNSEEN_GROUP = 3
SHOULDERS_M = 0.22

_YIELDING: dict[str, Value] = {"priority": 2, "condim": 1, "solref": (0.1, 1), "solimp": (0.7, 0.7, 0.001)}
"""What is placed from outside cannot be stopped. So it presses far more softly than a wall resists."""


@dataclass(frozen=True)
class Contents:
    scene: Scene
    robots: tuple[Robot, ...]
    placed: tuple[Thing, ...] = ()
    """Things that can be moved without compiling again."""
    people: int = 0
    """How many bodies are kept for people."""


def compile_model(contents: Contents) -> mujoco.MjModel:
    scene = contents.scene
    document = Document(replace(scene, storeys=tuple(map(_without_what_moves, scene.storeys))))
    for option in document.root.iter("option"):
        option.set("timestep", str(STEP_S))
        # By default MuJoCo hides a divergence, by starting again.
        add(option, "flag", autoreset="disable")
    for door in (door for storey in scene.storeys for door in storey.doors):
        _add_placed(document, Id("door", door.id.name), (door.slab,), {})
    for thing in contents.placed:
        _add_placed(document, thing.id, thing.solids, _YIELDING if thing.id.kind == BOX else {})
    seen = tuple(replace(solid, collides=False) for solid in PERSON_SOLIDS)
    for slot in range(contents.people):
        body = _add_placed(document, Id(PERSON, str(slot)), seen, {})
        trunk: dict[str, Value] = {"type": "capsule", "size": SHOULDERS_M, "fromto": (0, 0, 0, 0, 0, 1.5)}
        add(
            body,
            "geom",
            name=f"{body.get('name')}/trunk",
            group=UNSEEN_GROUP,
            **trunk,
            **_YIELDING,
            contype=2,
        )
    for index, robot in enumerate(contents.robots):
        add_robot(document.world, document.sections["actuator"], robot, index)
    try:
        return mujoco.MjModel.from_xml_string(document.as_bytes().decode())
    except ValueError as problem:
        raise WorldgraphError(f"MuJoCo refuses the world: {problem}") from None


def owner_of(model: mujoco.MjModel, geom: int) -> Id | None:
    """What a geom is part of. The ground is part of nothing, and a person's name is that of their slot."""
    owner = Id.parse(unquote(model.geom(geom).name.partition("/")[0]))
    return Id(WALL, owner.name) if owner and owner.kind == "floor" else owner


def _without_what_moves(storey: Storey) -> Storey:
    lintels = (
        replace(door.lintel, pose=door.pose.compose(door.lintel.pose)) for door in storey.doors if door.lintel
    )
    return replace(storey, walls=(*storey.walls, *lintels), doors=(), humans=())


def _add_placed(document: Document, owner: Id, solids: tuple[Solid, ...], keys: dict[str, Value]) -> Element:
    body = add(document.world, "body", name=name_of(owner), mocap="true")
    for index, solid in enumerate(solids):
        document.geoms.solid(body, name_of(owner, index), solid, None, "door", **keys)
    return body
