"""The lights of a world and a scenario, as fields to read and write."""

from collections.abc import Iterator

from geometry.layout.level import Level
from geometry.layout.lights import Light, Rig
from geometry.layout.semantics import LightSettings, settings
from geometry.lighting import Fixture, fixtures
from kg_core.model import WorldModel
from kg_core.scenario.document import Scenario
from runtime_bridge.mechanisms import values
from runtime_bridge.mechanisms.board import Board
from runtime_bridge.mechanisms.switches import Switch


def wire_lights(model: WorldModel, scenario: Scenario, board: Board) -> dict[str, Switch]:
    """A light whose name is taken is left out."""
    switches: dict[str, Switch] = {}
    for name, light in _lights(model, scenario):
        if name not in switches:
            is_lit = not light.light_on and light.lit is not False
            switches[name] = Switch(name, "lit", is_lit, light.light_on, "", board)
            board.store(name, "dim", values.fraction, light.dim)
            if isinstance(light, Rig):
                board.store(name, "dead_fraction", values.fraction, light.dead_fraction)
    return switches


def _lights(model: WorldModel, scenario: Scenario) -> Iterator[tuple[str, Light | Rig | Fixture]]:
    for level in model.layout.levels:
        yield from ((light.name, light) for light in level.lights)
        for zone in level.zones:
            if zone.ceiling and zone.ceiling.lights:
                yield zone.name, zone.ceiling.lights
            elif any(item.preset == "light" for item in zone.semantics):
                own = settings(zone.semantics, LightSettings) or LightSettings()
                yield zone.name, Rig(light_on=own.light_on)
    yield from ((light.name, light) for light in scenario.lights)
    objects = (*(thing for level in model.layout.levels for thing in level.objects), *scenario.objects)
    carriers = tuple(
        thing for thing in objects if thing.model in model.assets and model.assets[thing.model].lamps
    )
    lamps = fixtures(model.layout, Level.model_construct(id="", objects=carriers), model.assets, {})
    yield from ((lamp.light, lamp) for lamp in lamps)
