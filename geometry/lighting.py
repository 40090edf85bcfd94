"""Every fixture that lights a level: its own lights, its ceiling rigs, and the lamps that objects carry."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import shapely

from geometry.bodies import Assets, Body, bodies
from geometry.ceilings import WallHeights, ceiling_heights
from geometry.layout.level import Layout, Level
from geometry.layout.lights import DAYLIGHT_K, DEFAULT_CONE_DEG, Light, LocalFixture, Rig, Switch
from geometry.layout.zones import Zone
from geometry.pose import XY, Pose
from ontology.errors import WorldgraphError

Lighting = Literal["authored", "auto"]

AUTO_RIG = Rig.model_construct(fixture="panel", spacing=2.4, lumens=7200.0)
RIG_DROP_M = 0.05
"""How far below the ceiling's top a rig hangs."""
RIG_LUMENS = 3600.0
LAMP_LUMENS = 800.0
"""For a rig and for a model's lamp that state none: an office panel, and a household bulb."""
MAX_RIG_FIXTURES = 1_000_000


@dataclass(frozen=True, slots=True)
class Fixture:
    """One source of light. It shines along the -z axis of its pose."""

    light: str
    """The name that switches it. The fixtures of a rig share their zone's."""
    kind: Literal[LocalFixture, "dome", "sun"]
    source: Literal["level", "rig", "object"]
    pose: Pose
    """In the level's frame, or in `frame` if there is one."""
    lumens: float = 0.0
    lux: float = 0.0
    """For a dome or a sun, in place of lumens."""
    cct_K: float = DAYLIGHT_K  # noqa: N815
    cone_deg: float | None = None
    """For a spot."""
    cast_shadows: bool = False
    lit: bool = True
    """Before any regime is asserted."""
    light_on: str = ""
    dim: float = 1.0
    dead: bool = False
    frame: str | None = None
    """The TF frame that it rides."""
    glow: str = ""

    @property
    def output(self) -> float:
        """The share of its full light that it gives at the start."""
        return self.dim if self.lit and not self.dead else 0.0


def fixtures(
    layout: Layout, level: Level, assets: Assets, wall_heights: WallHeights, lighting: Lighting = "authored"
) -> tuple[Fixture, ...]:
    """The level's lights, then its rigs, then its objects' lamps. A lamp whose name is taken is left out."""
    found = [_level_light(light, layout) for light in level.lights]
    heights = ceiling_heights(level, wall_heights)
    for zone, rig in _rigs(layout, level, lighting):
        found += _rig_fixtures(zone, rig, heights[zone.name] - RIG_DROP_M)
    taken = {fixture.light for fixture in found}
    taken |= {light.name for other in layout.levels for light in other.lights}
    for body in bodies(level.objects, assets):
        for lamp in _lamps(body):
            if lamp.light not in taken:
                taken.add(lamp.light)
                found.append(lamp)
    return tuple(found)


def has_default_lighting(layout: Layout, lighting: Lighting = "authored") -> bool:
    """A world that declares any light gets no other. The lamps that objects carry do not count."""
    return not any(level.lights or _rigs(layout, level, lighting) for level in layout.levels)


def _rigs(layout: Layout, level: Level, lighting: Lighting) -> list[tuple[Zone, Rig]]:
    """With `auto`, a zone with a ceiling gets a rig unless it has one or holds one of the level's lights."""
    placed = [shapely.Point(pose.xy) for light in level.lights if (pose := layout.pose_of(light))]
    found = []
    for zone in level.floor_zones:
        if zone.ceiling and zone.ceiling.lights:
            found.append((zone, zone.ceiling.lights))
        elif zone.ceiling and lighting == "auto" and not any(map(zone.shape.covers, placed)):
            found.append((zone, AUTO_RIG))
    return found


def _level_light(light: Light, layout: Layout) -> Fixture:
    fixture = Fixture(
        light=light.name,
        kind=light.fixture,
        source="level",
        pose=layout.pose_of(light) or light.pose or light.offset or Pose(),
        lumens=light.lumens or 0.0,
        lux=light.lux or 0.0,
        cct_K=light.cct_K,
        cone_deg=_cone(light.fixture, light.cone_deg),
        cast_shadows=light.cast_shadows,
        frame=light.frame,
        glow=light.glow,
    )
    return _switched(fixture, light)


def _rig_fixtures(zone: Zone, rig: Rig, height: float) -> list[Fixture]:
    model = Fixture(
        light=zone.name,
        kind=rig.fixture,
        source="rig",
        pose=Pose(),
        lumens=RIG_LUMENS if rig.lumens is None else rig.lumens,
        cct_K=rig.cct_K,
        cone_deg=_cone(rig.fixture, None),
        cast_shadows=rig.cast_shadows,
    )
    model, points = _switched(model, rig), _grid(zone, rig.spacing)
    # The order of dying depends on nothing but the zone's name, so a higher share only adds to the dead.
    doomed = sorted(range(len(points)), key=lambda i: hashlib.sha256(f"{zone.name}:{i}".encode()).digest())
    dead = set(doomed[: math.floor(rig.dead_fraction * len(points) + 0.5)])
    return [replace(model, pose=Pose(x, y, height), dead=i in dead) for i, (x, y) in enumerate(points)]


def _grid(zone: Zone, spacing: float) -> list[XY]:
    """Centred on the zone. One that the grid misses altogether still gets a fixture."""
    x0, y0, x1, y1 = zone.shape.bounds
    columns, rows = (max(1.0, float(np.floor(extent / spacing + 0.5))) for extent in (x1 - x0, y1 - y0))
    if columns * rows > MAX_RIG_FIXTURES:
        raise WorldgraphError(
            f"At a spacing of {spacing:g} m, the ceiling of '{zone.name}' has more than"
            f" {MAX_RIG_FIXTURES:,} fixtures. Space them further apart."
        )
    xs, ys = np.meshgrid(
        (x0 + x1) / 2 + (np.arange(columns) - (columns - 1) / 2) * spacing,
        (y0 + y1) / 2 + (np.arange(rows) - (rows - 1) / 2) * spacing,
    )
    inside = shapely.contains_xy(zone.shape, xs, ys)
    middle = zone.shape.representative_point()
    return list(zip(xs[inside].tolist(), ys[inside].tolist(), strict=True)) or [(middle.x, middle.y)]


def _lamps(body: Body) -> Iterator[Fixture]:
    for lamp in body.asset.lamps:
        x, y, z = (value * k for value, k in zip(lamp.pose.position, body.thing.scale, strict=True))
        fixture = Fixture(
            light=f"{body.name}_{lamp.name}",
            kind=lamp.fixture,
            source="object",
            pose=body.pose.compose(lamp.pose._replace(x=x, y=y, z=z)),
            lumens=LAMP_LUMENS if lamp.lumens is None else lamp.lumens,
            cct_K=lamp.cct_K,
            cone_deg=_cone(lamp.fixture, lamp.cone_deg),
            glow=lamp.glow,
        )
        yield _switched(fixture, body.thing.light) if body.thing.light else fixture


def _switched(fixture: Fixture, switch: Light | Rig | Switch) -> Fixture:
    lit = switch.light_on.startswith("!") if switch.light_on else switch.lit is not False
    return replace(fixture, lit=lit, light_on=switch.light_on, dim=switch.dim)


def _cone(kind: str, stated: float | None) -> float | None:
    return (stated or DEFAULT_CONE_DEG) if kind == "spot" else None
