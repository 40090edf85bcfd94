"""Brings the user's running server to a scene. Nothing is remembered: the server says what it has."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from geometry.pose import Pose
from ontology.errors import UnmetRequestError, WorldgraphError
from ontology.spelling import spelling_or_choices
from runtime_bridge.backends.gazebo.relay import Relay, pose_numbers
from runtime_bridge.scene.elements import Scene
from runtime_bridge.sdf.document import model_text
from runtime_bridge.sdf.markup import digest_of, escaped
from runtime_bridge.sdf.models import ground_model, scene_models, stamped

SAME_M, SAME_RAD = 0.002, 0.002
TREMBLING_RAD = 0.02
"""A small free thing never comes quite to rest."""
MOST_NAMED = 5


class Model(NamedTuple):
    element: Element
    pose: Pose
    digest: str | None
    """None for a model that is not ours."""

    @property
    def is_static(self) -> bool:
        return self.element.findtext("static", "").strip() in ("true", "1")


class Difference(NamedTuple):
    """The names of models. What is `changed` has to be made anew."""

    added: Sequence[str]
    changed: Sequence[str]
    moved: Sequence[str]
    removed: Sequence[str]
    kept: Sequence[str]


class Visit:
    """To one world of the server that `GZ_PARTITION` leads to."""

    def __init__(self, world: str | None = None) -> None:
        self._relay = Relay("guest", ("transport", "msgs"), {})
        self.close = self._relay.close
        try:
            self.world = _chosen(world, self._relay.call("worlds"))
            if system := self._relay.call("lacks", world=self.world):
                raise WorldgraphError(f"Gazebo's world '{self.world}' lacks the system {system}.")
        except BaseException:
            self.close()
            raise

    def models(self) -> dict[str, Model]:
        """Once all that it has been told has taken effect."""
        self._relay.call("settle", world=self.world)
        try:
            world = fromstring(self._relay.call("describe", world=self.world))
        except ParseError as problem:
            raise WorldgraphError(f"Gazebo's description of '{self.world}' is not XML: {problem}.") from None
        return by_name(world.iterfind("world/model"))

    def push(self, scene: Scene) -> Difference:
        """Models that are not ours are left alone. Raises `UnmetRequestError` if Gazebo did not follow."""
        there = self.models()
        wanted = wanted_models(scene, there)
        work = difference(wanted, there)
        if not (work.added or work.changed or work.moved or work.removed):
            return work
        created = [wanted[name].element for name in (*work.added, *work.changed)]
        self.change([*work.removed, *work.changed], created, {name: wanted[name].pose for name in work.moved})
        left = difference(wanted, self.models())
        # What is free may have fallen or been pushed since.
        astray = [name for name in left.moved if wanted[name].is_static]
        if failed := [*left.added, *left.changed, *astray, *left.removed]:
            raise UnmetRequestError(
                f"Gazebo did not take the changes to {_listed(failed)}. Its log may say why."
            )
        return work

    def change(self, remove: Sequence[str], create: Iterable[Element], move: Mapping[str, Pose]) -> None:
        moves = {name: pose_numbers(pose) for name, pose in move.items()}
        self._relay.call(
            "change", world=self.world, remove=remove, create=[*map(model_text, create)], move=moves
        )

    def publish(self, numbers: Mapping[str, float]) -> None:
        self._relay.call("publish", numbers=numbers)


def by_name(models: Iterable[Element]) -> dict[str, Model]:
    return {model.attrib["name"]: Model(model, _pose_of(model), digest_of(model)) for model in models}


def wanted_models(scene: Scene, there: Mapping[str, Model]) -> dict[str, Model]:
    """A server that has a ground of its own gets no second."""
    theirs = {name: model.element for name, model in there.items() if model.digest is None}
    has_ground = any(model.find("link/collision/geometry/plane") is not None for model in theirs.values())
    wanted = by_name([*([] if has_ground else [stamped(ground_model(scene))]), *scene_models(scene)])
    if taken := sorted(wanted.keys() & theirs.keys()):
        raise UnmetRequestError(f"Gazebo has models of its own named {_listed(taken)}. Nothing was changed.")
    return wanted


def difference(wanted: Mapping[str, Model], there: Mapping[str, Model]) -> Difference:
    alike = {
        name: there[name]
        for name, model in wanted.items()
        if name in there and there[name].digest == model.digest
    }
    in_place = {name for name, model in alike.items() if _is_at(model, wanted[name].pose)}
    return Difference(
        added=[name for name in wanted if name not in there],
        changed=[name for name in wanted if name in there and name not in alike],
        moved=[name for name in alike if name not in in_place],
        removed=[name for name, model in there.items() if model.digest and name not in wanted],
        kept=[name for name in alike if name in in_place],
    )


def _chosen(name: str | None, worlds: Sequence[str]) -> str:
    if not worlds:
        raise WorldgraphError(
            "No Gazebo server answers. Start one, as with 'gz sim -r empty.sdf', and give both the same"
            " GZ_PARTITION if you set one."
        )
    if name is not None and escaped(name) in worlds:
        return escaped(name)
    if name is not None and name not in worlds:
        raise WorldgraphError(f"Gazebo runs no world '{name}'.{spelling_or_choices(name, worlds)}")
    if name is None and len(worlds) > 1:
        raise WorldgraphError(f"Choose one of Gazebo's worlds with --name: {', '.join(worlds)}.")
    return name or worlds[0]


def _pose_of(model: Element) -> Pose:
    x, y, z, roll, pitch, yaw, *_ = (*map(float, model.findtext("pose", "").split()), *[0.0] * 6)
    return Pose(x, y, z, roll, pitch, yaw)


def _is_at(model: Model, pose: Pose) -> bool:
    alignment = abs(sum(a * b for a, b in zip(model.pose.quaternion, pose.quaternion, strict=True)))
    turn = SAME_RAD if model.is_static else TREMBLING_RAD
    return math.dist(model.pose.position, pose.position) < SAME_M and alignment > math.cos(turn / 2)


def _listed(names: Sequence[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
