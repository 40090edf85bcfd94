"""Objects, humans, lights and sounds."""

from collections.abc import Iterator, Mapping

from pyoxigraph import Literal, NamedNode, Triple

from geometry.layout.acoustics import Sound
from geometry.layout.level import Area, Level
from geometry.layout.lights import Light
from geometry.layout.settle import point_in
from geometry.layout.things import Human, Object
from geometry.pose import Pose
from kg_core.model import WorldModel
from kg_core.projection.emitters import lighting, sounding
from kg_core.projection.facts import declared, located, part, values
from kg_core.projection.places import standing_in
from ontology.namespaces import WG

Thing = Object | Human | Light | Sound


def things(model: WorldModel, level: Level) -> Iterator[Triple]:
    ids, floor = model.ids, model.ids.iri("floor", level.id)
    for group in (level.objects, level.humans, level.lights, level.sounds):
        for thing in group:
            node = ids.of(thing)
            if pose := model.layout.pose_of(thing):
                yield from located(node, floor, pose)
            yield from described(model, node, thing)
    for emitters in (level.lights, level.sounds):
        for emitter in emitters:
            if carrier := model.layout.entries.get(emitter.attach or ""):
                yield Triple(ids.of(emitter), WG.attachedTo, ids.of(carrier))
    for human in level.humans:
        yield from standing_in(model, ids.of(human), level.id, human.pose.xy)
        yield from _stop_positions(model, level, human)


def described(model: WorldModel, node: NamedNode, thing: Thing) -> Iterator[Triple]:
    """All but where it is, which a level and a scenario write differently."""
    if isinstance(thing, Object):
        return _object(model, node, thing)
    if isinstance(thing, Human):
        return _human(model, node, thing)
    return lighting(model.ids, node, thing) if isinstance(thing, Light) else sounding(model.ids, node, thing)


def _object(model: WorldModel, node: NamedNode, thing: Object) -> Iterator[Triple]:
    yield Triple(node, WG.model, Literal(str(thing.model)))
    if asset := model.assets.get(thing.model):
        if asset.category and not model.stated.graph.objects(node, WG.category):
            yield Triple(node, WG.category, Literal(asset.category))
        if asset.estimated:
            yield Triple(node, WG.sizeEstimated, Literal(True))
    if thing.light:
        yield from lighting(model.ids, node, thing.light)
    if thing.humansim:
        yield from values(node, affords=thing.humansim.type, capacity=thing.humansim.capacity)


def _human(model: WorldModel, node: NamedNode, human: Human) -> Iterator[Triple]:
    yield from values(
        node,
        model=str(human.model),
        agentType=human.agent.get("agent_type") if isinstance(human.agent, Mapping) else human.agent,
        velocity=human.velocity,
        waypointMode=human.waypoint_mode,
        spawnDelay=human.spawn_delay,
    )
    for order, waypoint in enumerate(human.waypoints, start=1):
        stop = part(model.ids, node, "stop", order)
        yield Triple(node, WG.hasStop, stop)
        yield from declared(stop, WG.Stop, f"{human.name}/stop/{order}")
        yield from values(stop, order=order, dwell=waypoint.dwell)


def _stop_positions(model: WorldModel, home: Level, human: Human) -> Iterator[Triple]:
    ids, layout = model.ids, model.layout
    for order, waypoint in enumerate(human.waypoints, start=1):
        stop, area = part(ids, ids.of(human), "stop", order), waypoint.zone or waypoint.elevator
        if isinstance(target := layout.entries.get(area or ""), Area):
            level, pose = layout.level_of[target.name].id, point_in(target)
            yield Triple(stop, WG.target, ids.of(target))
        elif waypoint.point:
            level = waypoint.level if waypoint.level and waypoint.level in model.topology else home.id
            pose = Pose(*waypoint.point)
        else:
            continue
        yield from located(stop, ids.iri("floor", level), pose)
        yield from standing_in(model, stop, level, pose.xy)
