"""Reads an object's folder. What its files leave open, the catalogue kind that it resembles fills in."""

from dataclasses import replace
from pathlib import PurePosixPath

from geometry.assets.asset import BACKGROUND, Asset, Box, Face, Part
from geometry.assets.fitting import fitted, stand_in, turned
from geometry.assets.kinds import catalogue
from geometry.assets.matching import FOREIGN_FACE, match_kind
from geometry.assets.mesh import MeshSource
from geometry.layout.asset_names import AssetName
from kg_core.findings import Finding, InvalidWorldError, note, warning
from world_io.assets.annotation import ANNOTATION_FILE, Annotation, box_of
from world_io.assets.meshes import mesh_source
from world_io.assets.sdf_document import SdfDocument
from world_io.assets.sdf_shapes import PLAIN_COLOUR, Shape, read_shape
from world_io.assets.search import Bundle
from world_io.yaml_files.nodes import locate
from world_io.yaml_files.validation import validate

PLAIN_HEIGHT_M = 1.0
"""For a thing of no known kind whose box gives only x and y."""
LAMP_STAND_IN = Box((-0.1, -0.1, 0.0), (0.1, 0.1, 0.2))
"""For a thing of no known kind or size, which must still carry its lights."""

_KIND_TAG = "kind::"
_PLAIN_FILES = (".yaml", ".sdf", ".config", ".md", ".txt", "license", "licence")


def read_object(name: AssetName, bundle: Bundle, findings: list[Finding]) -> Asset | None:
    """None if neither its files nor its name tell its size."""
    data, file = bundle.yaml(ANNOTATION_FILE, findings), bundle.show(ANNOTATION_FILE)
    annotation = _annotation(data, file, findings)
    shape, meshes = _shapes(name, bundle, annotation.collider, findings)
    if annotation.collider and not bundle.has(annotation.collider):
        message = f"The collider '{annotation.collider}' is not in the model's folder."
        findings.append(warning("missing-collider", message, locate(data, ["collider"], file)))
    if (asset := _sized(annotation, shape, _kind(name, annotation))) is None:
        return None
    if len(annotation.bounding_box or ()) == 2 and not shape:
        message = (
            f"The box of '{name}' has no z range, so its height is estimated: {asset.bounds.size[2]:g} m."
        )
        findings.append(note("estimated-height", message, locate(data, ["bounding_box"], file)))
    foreign_look = not all(name.lower().endswith(_PLAIN_FILES) for name in bundle.files())
    asset = _described(replace(asset, mesh_source=meshes, foreign_look=foreign_look), annotation)
    if asset.physics.type == "articulated" and not asset.joints:
        message = (
            f"'{name}' is taken as static: to be articulated, its SDF file needs primitives"
            " on a revolute or prismatic joint with limits."
        )
        findings.append(warning("invalid-value", message, locate(data, ["worldgraph", "type"], file)))
        return replace(asset, physics=replace(asset.physics, type="static"))
    return asset


def _annotation(data: object, file: str, findings: list[Finding]) -> Annotation:
    """One broken key costs only itself."""
    if data is not None and (whole := validate(Annotation, data, file, findings)):
        return whole
    entries = data.items() if isinstance(data, dict) else ()
    return Annotation.model_validate({k: v for k, v in entries if validate(Annotation, {k: v}, file, [])})


def _shapes(
    name: AssetName, bundle: Bundle, collider: str | None, findings: list[Finding]
) -> tuple[Shape | None, MeshSource | None]:
    if models := [path for path in map(PurePosixPath, bundle.files()) if path.suffix.lower() == ".sdf"]:
        main = min(models, key=lambda path: (path.stem != name.name, path.stem != "model", len(path.parts)))
        try:
            document = SdfDocument(bundle.read(str(main)), bundle.show(str(main)))
            return read_shape(document), mesh_source(bundle, collider, document)
        except InvalidWorldError as problem:
            findings += problem.findings
    return None, mesh_source(bundle, collider, None)


def _kind(name: AssetName, annotation: Annotation) -> Asset | None:
    if annotation.worldgraph:
        return catalogue().get(annotation.worldgraph.category or "")
    tagged = (tag.removeprefix(_KIND_TAG) for tag in annotation.tags if tag.startswith(_KIND_TAG))
    kind = next(filter(None, map(match_kind, (str(name), *tagged))), None)
    return catalogue()[kind] if kind else None


def _sized(annotation: Annotation, shape: Shape | None, kind: Asset | None) -> Asset | None:
    face = annotation.face or "+x"
    if spans := annotation.bounding_box:
        known = shape or kind
        asset = _filling(box_of(spans, known.bounds.high[2] if known else PLAIN_HEIGHT_M), kind, face)
    elif shape:
        asset = replace(_filling(shape.bounds, kind, face), annotated=False)
    elif kind:
        asset = replace(turned(stand_in(kind), annotation.face or FOREIGN_FACE), estimated=True)
    elif annotation.lights:
        asset = replace(_filling(LAMP_STAND_IN, None, face), estimated=True)
    else:
        return None
    return replace(asset, parts=shape.parts, joints=shape.joints) if shape else asset


def _filling(bounds: Box, kind: Asset | None, face: Face) -> Asset:
    if kind is None:
        return Asset(bounds, (Part("box", bounds, PLAIN_COLOUR),), face)
    # A model that hangs may have its height built into its box.
    elevation = max(0.0, kind.elevation - max(0.0, bounds.low[2]))
    return replace(fitted(stand_in(kind), bounds, face), elevation=elevation)


def _described(asset: Asset, annotation: Annotation) -> Asset:
    asset = replace(
        asset,
        description=annotation.desc or asset.description,
        lamps=annotation.lamps,
        seats=annotation.seats,
        collider=annotation.collider,
    )
    if (ours := annotation.worldgraph) is None:
        return replace(asset, tags=tuple(dict.fromkeys((*asset.tags, *annotation.tags))))
    return replace(
        asset,
        tags=annotation.tags,
        category=ours.category,
        estimated=asset.estimated or ours.estimated,
        synonyms=ours.synonyms,
        elevation=ours.elevation,
        surfaces=ours.surfaces_of(asset.bounds),
        collision=ours.collision or ("shape" if BACKGROUND in annotation.tags else None),
        physics=ours.physics,
        use_space=ours.use_space,
    )
