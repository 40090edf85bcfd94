"""Scenarios. Their parts have classes of their own, so that they never count among a world's."""

from collections.abc import Iterable, Iterator

from pyoxigraph import NamedNode, Triple

from geometry.layout.acoustics import Sound
from geometry.layout.lights import Light
from geometry.layout.references import DataPath
from kg_core.model import WorldModel
from kg_core.projection.facts import declared, located, part, values
from kg_core.projection.places import standing_in
from kg_core.projection.things import described
from kg_core.scenario.atoms import Atom, Equals, Inside, Not, Plays, Sees, Within
from kg_core.scenario.conditions import Condition
from kg_core.scenario.document import Scenario
from kg_core.scenario.positions import positions
from kg_core.scenario.regions import UNLIMITED, Region, SinkRegion
from kg_core.scenario.robots import Goto, Robot
from kg_core.scenario.timeline import Event
from ontology.namespaces import WG

_THINGS = {
    "objects": ("obj", WG.ScenarioObject, WG.hasObject, "pose"),
    "humans": ("human", WG.ScenarioHuman, WG.hasHuman, "pose"),
    "lights": ("light", WG.ScenarioLight, None, "pose"),
    "sounds": ("sound", WG.ScenarioSound, None, "position"),
}
"""For each list: its step in an id, its class, the verb that leads to it, and the key of its position."""


def scenarios(model: WorldModel) -> Iterator[Triple]:
    for name, file in model.scenarios.items():
        yield from _Projection(model, name, file.scenario).triples()


class _Projection:
    def __init__(self, model: WorldModel, name: str, scenario: Scenario) -> None:
        self._model, self._ids, self._name, self._scenario = model, model.ids, name, scenario
        self._node = model.ids.iri("scenario", name)
        self._spots = {spot.path: spot for spot in positions(scenario, model.layout)}
        self._things = {
            thing.name: self._part(step, thing.name)
            for group, (step, *_) in _THINGS.items()
            for thing in getattr(scenario, group)
        }

    def triples(self) -> Iterator[Triple]:
        scenario = self._scenario
        yield from declared(self._node, WG.Scenario, self._name)
        for group in _THINGS:
            yield from self._group(group)
        for index, robot in enumerate(scenario.robots):
            yield from self._robot(index, robot)
        for name, region in scenario.regions.items():
            yield from self._region(name, region)
        for order, event in enumerate(scenario.timeline, start=1):
            yield from self._event(order, event)
        yield from self._conditions(self._node, "", scenario.conditions)

    def _group(self, group: str) -> Iterator[Triple]:
        step, cls, verb, key = _THINGS[group]
        for index, thing in enumerate(getattr(self._scenario, group)):
            node = self._part(step, thing.name)
            yield from self._member(node, cls, thing.name, self._node, verb)
            yield from described(self._model, node, thing)
            yield from self._placed(node, (group, index, key))
            if isinstance(thing, Light | Sound):
                yield from values(node, attachedTo=self._entity(thing.attach))
            for n in range(len(getattr(thing, "waypoints", ()))):
                stop = part(self._ids, node, "stop", n + 1)
                yield Triple(stop, WG.inScenario, self._node)
                yield from self._placed(stop, (group, index, "waypoints", n))

    def _robot(self, index: int, robot: Robot) -> Iterator[Triple]:
        name = f"robot/{index + 1}"
        node, actions = self._part(name), dict(robot.actions())
        yield from self._member(node, WG.ScenarioRobot, name, self._node, WG.hasRobot)
        yield from self._placed(node, ("robots", index, "start"))
        goals = [(path, step) for path, step in actions.items() if isinstance(step, Goto)]
        for order, (path, step) in enumerate(goals, start=1):
            goal = self._part(name, "goal", order)
            yield from self._member(goal, WG.Goal, f"{name}/goal/{order}", node, WG.hasGoal)
            yield from self._placed(goal, ("robots", index, *path, "goto"))
            yield from values(goal, order=order, tolerance=step.tolerance_radius, text=step.text)
            yield from values(goal, target=self._entity(step.goto.place))
        of_phases = (condition for action in actions.values() for condition in action.conditions)
        yield from self._conditions(node, f"{name}/", [*robot.conditions, *of_phases])

    def _region(self, name: str, region: Region) -> Iterator[Triple]:
        node = self._part("region", name)
        yield from self._member(node, WG.ScenarioRegion, name, self._node, WG.hasRegion)
        yield from self._placed(node, ("regions", name, "ref" if region.ref else "polygon"), as_area=True)
        yield from values(node, kind=region.type)
        if isinstance(region, SinkRegion):
            yield from values(node, capacity=_limit(region.config.capacity))
            return
        config = region.config
        yield from values(
            node,
            peakRate=max((step.rate for step in config.rate_profile), default=None),
            maxConcurrent=_limit(config.max_concurrent),
            maxTotal=_limit(config.max_total),
            agentType=config.agent.agent_type,
        )
        for affinity in config.agent.sink_affinity:
            if affinity.sink in self._scenario.regions:
                yield Triple(node, WG.sink, self._part("region", affinity.sink))

    def _event(self, order: int, event: Event) -> Iterator[Triple]:
        node = self._part("event", order)
        yield from self._member(node, WG.Event, f"event/{order}", self._node, WG.hasEvent)
        yield from values(
            node, order=order, startTime=event.first_time, period=event.every, endTime=event.until
        )
        yield from values(node, when=str(event.trigger or ""))
        stimulated = (agent for stimulus in event.stimulus for agent in stimulus.agents)
        for name in (*(write.entity for write in event.set), *stimulated):
            yield from values(node, affects=self._entity(name))

    def _conditions(self, owner: NamedNode, prefix: str, conditions: Iterable[Condition]) -> Iterator[Triple]:
        for order, condition in enumerate(conditions, start=1):
            name = f"{prefix}condition/{order}"
            node = self._part(name)
            yield from self._member(node, WG.Condition, name, owner, WG.hasCondition)
            yield from values(node, op=condition.op, p=str(condition.p), q=str(condition.q or ""))
            yield from values(node, order=order, text=condition.text, onFailure=condition.on_failure)
            for mention in (*_names(condition.p), *_names(condition.q)):
                yield from values(node, mentions=self._entity(mention))

    def _part(self, *steps: str | int) -> NamedNode:
        return part(self._ids, self._node, *steps)

    def _member(
        self, node: NamedNode, cls: NamedNode, name: str, owner: NamedNode, verb: NamedNode | None
    ) -> Iterator[Triple]:
        yield from declared(node, cls, name)
        yield Triple(node, WG.inScenario, self._node)
        if verb:
            yield Triple(owner, verb, node)

    def _placed(self, node: NamedNode, path: DataPath, *, as_area: bool = False) -> Iterator[Triple]:
        if spot := self._spots.get(path):
            floor = self._ids.iri("floor", spot.level)
            yield from located(node, floor, spot.pose, spot.area if as_area else None)
            yield from standing_in(self._model, node, spot.level, spot.pose.xy)
            yield from values(node, target=self._entity(spot.pose.place))

    def _entity(self, name: str | None) -> NamedNode | None:
        """What a name stands for. It may be followed by `/<level>`."""
        if not name:
            return None
        entries = self._model.layout.entries
        for spelling in (name, name.rpartition("/")[0]):
            if spelling in self._things:
                return self._things[spelling]
            if spelling in entries:
                return self._ids.of(entries[spelling])
        return None


def _limit(count: int) -> int | None:
    return None if count == UNLIMITED else count


def _names(atom: Atom | None) -> list[str]:
    match atom:
        case Not(inner):
            return _names(inner)
        case Equals(name) | Plays(name):
            return [name]
        case Inside(first, second) | Sees(first, second) | Within(first, _, second):
            return [name for name in (first, second) if isinstance(name, str)]
    return []
