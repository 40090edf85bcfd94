"""One material for each colour, and one for each coefficient of friction."""

from pxr import Sdf, Usd, UsdPhysics, UsdShade

from geometry.assets.asset import Vector
from runtime_bridge.usd.prims import define, rounded, scope

ROUGHNESS = 0.7


class Materials:
    def __init__(self, world: Usd.Prim) -> None:
        self._looks = scope(world, "Looks")
        self._frictions: dict[float, UsdShade.Material] = {}

    def paint(self, prim: Usd.Prim, colour: Vector) -> None:
        code = bytes(round(255 * min(max(channel, 0.0), 1.0)) for channel in colour)
        name = f"colour_{code.hex()}"
        known = self._looks.GetChild(name)
        material = UsdShade.Material(known) if known else self._surface(name, code)
        UsdShade.MaterialBindingAPI.Apply(prim).Bind(material)

    def roughen(self, prim: Usd.Prim, friction: float) -> None:
        """For every collider below the prim."""
        if friction not in self._frictions:
            material = define(UsdShade.Material, self._looks, f"friction_{len(self._frictions)}")
            physics = UsdPhysics.MaterialAPI.Apply(material.GetPrim())
            physics.CreateStaticFrictionAttr(friction)
            physics.CreateDynamicFrictionAttr(friction)
            self._frictions[friction] = material
        UsdShade.MaterialBindingAPI.Apply(prim).Bind(self._frictions[friction], materialPurpose="physics")

    def _surface(self, name: str, code: bytes) -> UsdShade.Material:
        material = define(UsdShade.Material, self._looks, name)
        shader = define(UsdShade.Shader, material.GetPrim(), "Surface")
        shader.CreateIdAttr("UsdPreviewSurface")
        shader.CreateInput("diffuseColor", Sdf.ValueTypeNames.Color3f).Set(rounded(map(_linear, code), 4))
        shader.CreateInput("roughness", Sdf.ValueTypeNames.Float).Set(ROUGHNESS)
        material.CreateSurfaceOutput().ConnectToSource(
            shader.CreateOutput("surface", Sdf.ValueTypeNames.Token)
        )
        return material


def _linear(byte: int) -> float:
    """The scene's colours are sRGB, and a shader's are linear."""
    share = byte / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)
