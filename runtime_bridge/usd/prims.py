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

_DOUBLE = UsdGeom.XformOp.PrecisionDouble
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
    kind = Sdf.ValueTypeNames.Bool if isinstance(value, bool) else Sdf.ValueTypeNames.String
    prim.CreateAttribute(f"worldgraph:{key}", kind).Set(value)


def label(prim: Usd.Prim, word: str) -> None:
    """The class of a prim and of all below it, for segmentation."""
    UsdSemantics.LabelsAPI.Apply(prim, "class").CreateLabelsAttr([word])
    prim.AddAppliedSchema(f"SemanticsAPI:{_OLDER_LABELS}")
    for key, value in (("semanticType", "class"), ("semanticData", word)):
        name = f"semantic:{_OLDER_LABELS}:params:{key}"
        prim.CreateAttribute(name, Sdf.ValueTypeNames.String, custom=False).Set(value)


def place(prim: Usd.Prim, pose: Pose, scale: Vector = (1.0, 1.0, 1.0)) -> None:
    """With the three operations that Isaac Sim expects, in its order."""
    xform = UsdGeom.Xformable(prim)
    xform.AddTranslateOp(_DOUBLE).Set(rounded(pose.position))
    xform.AddOrientOp(_DOUBLE).Set(Gf.Quatd(*rounded(pose.quaternion, 2 * DECIMALS)))
    xform.AddScaleOp(_DOUBLE).Set(rounded(scale))


def rounded(values: Iterable[float], decimals: int = DECIMALS) -> tuple[float, ...]:
    return tuple(round(value, decimals) + 0.0 for value in values)
