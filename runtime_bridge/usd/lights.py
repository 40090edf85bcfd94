"""Fixtures as UsdLux lights, whose intensity is a luminance in nits."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from pxr import Usd, UsdGeom, UsdLux

from geometry.lighting import Fixture
from geometry.pose import Pose
from runtime_bridge.usd.prims import define, place

PANEL_SIDE_M = 0.6
TUBE_LENGTH_M = 1.2
TUBE_RADIUS_M = 0.02
RADIUS_M = 0.05
"""Of a bulb, a downlight and a spot."""
KELVIN_RANGE = (1000.0, 10000.0)

DAYLIGHT = (
    Fixture("Sky", "dome", "level", Pose(), lux=1500.0),
    Fixture("Sun", "sun", "level", Pose(roll=0.35, pitch=-0.25), lux=2500.0, cast_shadows=True),
)
"""For a world that declares no light."""


def add_fixture(parent: Usd.Prim, name: str, fixture: Fixture) -> None:
    """One that is off keeps its intensity and is invisible, so that showing it switches it on."""
    light, intensity = _KINDS[fixture.kind](parent, name, fixture)
    place(light.GetPrim(), fixture.pose)
    light.CreateIntensityAttr(round(intensity * fixture.dim, 3))
    light.CreateEnableColorTemperatureAttr(True)
    light.CreateColorTemperatureAttr(min(max(fixture.cct_K, KELVIN_RANGE[0]), KELVIN_RANGE[1]))
    UsdLux.ShadowAPI.Apply(light.GetPrim()).CreateShadowEnableAttr(fixture.cast_shadows)
    if fixture.dead or not fixture.lit:
        light.CreateVisibilityAttr(UsdGeom.Tokens.invisible)


def _panel(parent: Usd.Prim, name: str, fixture: Fixture) -> tuple[Any, float]:
    light = define(UsdLux.RectLight, parent, name)
    light.CreateWidthAttr(PANEL_SIDE_M)
    light.CreateHeightAttr(PANEL_SIDE_M)
    return light, _nits(fixture, PANEL_SIDE_M**2)


def _tube(parent: Usd.Prim, name: str, fixture: Fixture) -> tuple[Any, float]:
    light = define(UsdLux.CylinderLight, parent, name)
    light.CreateLengthAttr(TUBE_LENGTH_M)
    light.CreateRadiusAttr(TUBE_RADIUS_M)
    return light, _nits(fixture, math.tau * TUBE_RADIUS_M * TUBE_LENGTH_M)


def _bulb(parent: Usd.Prim, name: str, fixture: Fixture) -> tuple[Any, float]:
    light = define(UsdLux.SphereLight, parent, name)
    light.CreateRadiusAttr(RADIUS_M)
    return light, _nits(fixture, 4 * math.pi * RADIUS_M**2)


def _disk(parent: Usd.Prim, name: str, fixture: Fixture) -> tuple[Any, float]:
    light = define(UsdLux.DiskLight, parent, name)
    light.CreateRadiusAttr(RADIUS_M)
    half_angle = min((fixture.cone_deg or 180.0) / 2, 90.0)
    if fixture.cone_deg:
        UsdLux.ShapingAPI.Apply(light.GetPrim()).CreateShapingConeAngleAttr(half_angle)
    share_in_cone = math.sin(math.radians(half_angle)) ** 2
    return light, _nits(fixture, math.pi * RADIUS_M**2 * share_in_cone)


def _dome(parent: Usd.Prim, name: str, fixture: Fixture) -> tuple[Any, float]:
    return define(UsdLux.DomeLight, parent, name), fixture.lux / math.pi


def _sun(parent: Usd.Prim, name: str, fixture: Fixture) -> tuple[Any, float]:
    """Normalised, its intensity is in lux."""
    light = define(UsdLux.DistantLight, parent, name)
    light.CreateNormalizeAttr(True)
    return light, fixture.lux


def _nits(fixture: Fixture, area: float) -> float:
    """Of a matt surface that gives off the fixture's lumens."""
    return fixture.lumens / (math.pi * area)


_KINDS: Mapping[str, Callable[[Usd.Prim, str, Fixture], tuple[Any, float]]] = {
    "panel": _panel,
    "tube": _tube,
    "bulb": _bulb,
    "downlight": _disk,
    "spot": _disk,
    "dome": _dome,
    "sun": _sun,
}
