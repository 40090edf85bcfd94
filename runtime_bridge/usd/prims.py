"""What any prim may have: a name, a place, an id in the graph and a label."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from pxr import Gf, Sdf, Usd, UsdGeom, UsdSemantics

from geometry.assets.asset import Vector
from geometry.pose import Pose
from kg_core.ids import Id, Ids

LONGEST_NAME = 80
DECIMALS = 6

_TYPES = Sdf.ValueTypeNames
_OLDER_LABELS = "Semantics"
"""Isaac Sim's own schema, which it read before USD had one."""


def identifier(text: str) -> str:
    """An ASCII name. One that had to change gets a digest of the text, so it depends on no other name."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    plain = re.sub(r"\W+|^(?=\d)", "_", letters, flags=re.ASCII)[:LONGEST_NAME]
    return plain if plain == text else f"{plain}_{hashlib.sha256(text.encode()).hexdigest()[:6]}"


def define(schema: Any, parent: Usd.Prim, name: str) -> Any:
    """A new child, of a schema such as `UsdGeom.Cube`."""
    name = identifier(name)
    while parent.GetChild(name):
        name += "_"
    return schema.Define(parent.GetStage(), parent.GetPath().AppendChild(name))


def scope(parent: Usd.Prim, name: str) -> Usd.Prim:
    """Made on first use, so that none is empty."""
    return parent.GetChild(name) or define(UsdGeom.Scope, parent, name).GetPrim()


def frame(parent: Usd.Prim, name: str, pose: Pose) -> Usd.Prim:
    prim = define(UsdGeom.Xform, parent, name).GetPrim()
    place(prim, pose)
    return prim


def entity(parent: Usd.Prim, ids: Ids, owner: Id, pose: Pose) -> Usd.Prim:
    """`door:front` is the frame `door_front`."""
    prim = frame(parent, f"{owner.kind}_{owner.name}", pose)
    identify(prim, ids, owner)
    return prim


def identify(prim: Usd.Prim, ids: Ids, owner: Id) -> None:
    note(prim, "id", str(owner))
    note(prim, "iri", ids.iri(*owner).value)


def note(prim: Usd.Prim, key: str, value: str | bool) -> None:
    _author(prim, f"worldgraph:{key}", _TYPES.Bool if isinstance(value, bool) else _TYPES.String, value)


def label(prim: Usd.Prim, word: str) -> None:
    """The class of a prim and of all below it, for segmentation."""
    UsdSemantics.LabelsAPI.Apply(prim, "class").CreateLabelsAttr([word])
    prim.AddAppliedSchema(f"SemanticsAPI:{_OLDER_LABELS}")
    for key, value in (("semanticType", "class"), ("semanticData", word)):
        _author(prim, f"semantic:{_OLDER_LABELS}:params:{key}", _TYPES.String, value)


def place(prim: Usd.Prim, pose: Pose, scale: Vector = (1.0, 1.0, 1.0)) -> None:
    """With the three operations that Isaac Sim expects, in its order."""
    operations = {
        "xformOp:translate": (_TYPES.Double3, Gf.Vec3d(rounded(pose.position))),
        "xformOp:orient": (_TYPES.Quatd, Gf.Quatd(*rounded(pose.quaternion, 2 * DECIMALS))),
        "xformOp:scale": (_TYPES.Double3, Gf.Vec3d(rounded(scale))),
    }
    with Sdf.ChangeBlock():
        for name, (kind, value) in operations.items():
            _author(prim, name, kind, value)
        _author(prim, "xformOpOrder", _TYPES.TokenArray, list(operations), Sdf.VariabilityUniform)


def rounded(values: Iterable[float], decimals: int = DECIMALS) -> tuple[float, ...]:
    return tuple(round(value, decimals) + 0.0 for value in values)


def _author(
    prim: Usd.Prim,
    name: str,
    kind: Sdf.ValueTypeName,
    value: object,
    variability: Any = Sdf.VariabilityVarying,
) -> None:
    """Straight into the layer, which is several times faster than through the stage."""
    owner = prim.GetStage().GetRootLayer().GetPrimAtPath(prim.GetPath())
    with Sdf.ChangeBlock():
        Sdf.AttributeSpec(owner, name, kind, variability, name.startswith("worldgraph:")).default = value
