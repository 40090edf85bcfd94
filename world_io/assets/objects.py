"""Reads an object's folder. What its files leave open, the catalogue kind that it resembles fills in."""

from dataclasses import replace
from pathlib import PurePosixPath

from geometry.assets.asset import Asset, Box, Face, Part, named_surfaces
from geometry.assets.fitting import fitted, turned
from geometry.assets.kinds import catalogue
from geometry.assets.matching import FOREIGN_FACE, match_kind
from geometry.layout.asset_names import AssetName
from kg_core.findings import Finding, InvalidWorldError, note, warning
from world_io.assets.annotation import ANNOTATION_FILE, Annotation, box_of
from world_io.assets.sdf_shapes import PLAIN_COLOUR, Shape, read_shape
from world_io.assets.search import Bundle
from world_io.yaml_files.nodes import locate
from world_io.yaml_files.validation import validate

PLAIN_HEIGHT_M = 1.0
"""For a thing of no known kind whose box gives only x and y."""
LAMP_STAND_IN = Box((-0.1, -0.1, 0.0), (0.1, 0.1, 0.2))
"""For a thing of no known kind or size, which must still carry its lights."""

_KIND_TAG = "kind::"


def read_object(name: AssetName, bundle: Bundle, findings: list[Finding]) -> Asset | None:
    """None if neither its files nor its name tell its size."""
    data, file = bundle.yaml(ANNOTATION_FILE, findings), bundle.show(ANNOTATION_FILE)
    annotation, shape = _annotation(data, file, findings), _shape(name, bundle, findings)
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
    return _described(asset, annotation)


def _annotation(data: object, file: str, findings: list[Finding]) -> Annotation:
    """One broken key costs only itself."""
    if data is not None and (whole := validate(Annotation, data, file, findings)):
        return whole
    entries = data.items() if isinstance(data, dict) else ()
    return Annotation.model_validate({k: v for k, v in entries if validate(Annotation, {k: v}, file, [])})


def _shape(name: AssetName, bundle: Bundle, findings: list[Finding]) -> Shape | None:
    models = [path for path in map(PurePosixPath, bundle.files()) if path.suffix.lower() == ".sdf"]
    if not models:
        return None
    main = min(models, key=lambda path: (path.stem != name.name, path.stem != "model", len(path.parts)))
    try:
        return read_shape(bundle.read(str(main)), bundle.show(str(main)))
    except InvalidWorldError as problem:
        findings += problem.findings
        return None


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
        asset = replace(turned(kind, annotation.face or FOREIGN_FACE), estimated=True)
    elif annotation.lights:
        asset = replace(_filling(LAMP_STAND_IN, None, face), estimated=True)
    else:
        return None
    return replace(asset, parts=shape.parts) if shape else asset


def _filling(bounds: Box, kind: Asset | None, face: Face) -> Asset:
    if kind is None:
        return Asset(bounds, (Part("box", bounds, PLAIN_COLOUR),), face)
    # A model that hangs may have its height built into its box.
    return replace(fitted(kind, bounds, face), elevation=max(0.0, kind.elevation - max(0.0, bounds.low[2])))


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
        surfaces=named_surfaces(ours.surfaces, asset.bounds),
        use_space=ours.use_space,
    )
