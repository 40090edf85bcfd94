"""Nav2 maps of a world's levels, as Arena's `touch_world` draws them."""

import ast
import hashlib
import io
import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from PIL import Image, ImageColor, ImageDraw

from geometry.assets.asset import OCCUPIED, Box
from geometry.bodies import Assets, bodies, is_place
from geometry.layout.level import Level
from geometry.layout.record import written
from geometry.layout.scalars import as_number
from geometry.nav.obstacles import has_stated_box, object_obstacles
from geometry.raster import RESOLUTION_M, Grid, Outline, footprint, free_cells
from kg_core.model import WorldModel
from ontology.errors import WorldgraphError
from ontology.spelling import did_you_mean
from world_io.yaml_files.writer import dump_yaml

LONGEST_STEM_BYTES = 120

_UNSAFE_IN_A_FILE_NAME = re.compile(r"[^\w .+-]|^[. ]|[. ]$")
Colour = tuple[int, ...]


def map_files(
    model: WorldModel,
    *,
    resolution: float = RESOLUTION_M,
    assets: str | None = None,
    assets_label: str | None = None,
    assets_bbox: str | None = None,
    arena_origin: bool = False,
) -> dict[str, bytes]:
    """`<level id>.png` and `<level id>.yaml` for every level.

    `assets` is a colour for the objects' footprints, and `assets_label` one for their names. `assets_bbox`,
    such as `((-.5, .5), (-.5, .5))`, is the footprint of those whose model states none.
    """
    fill, ink = _colour("--assets", assets), _colour("--assets-label", assets_label)
    fallback = None if assets_bbox is None else _box(assets_bbox)
    levels = model.layout.levels
    grids = [Grid.of(level, resolution) for level in levels]
    files = {}
    for level, grid, stem in zip(levels, grids, file_stems(levels), strict=True):
        free = free_cells(level, grid) & ~grid.mask(_occupied(level, model.assets))
        image = Image.fromarray(free).convert("RGB")
        _paint(image, grid, list(_footprints(level, model.assets, fallback)), fill, ink)
        png = io.BytesIO()
        image.save(png, "PNG")
        files[f"{stem}.png"] = png.getvalue()
        files[f"{stem}.yaml"] = map_description(f"{stem}.png", grid, arena_origin=arena_origin)
    return files


def map_description(image: str, grid: Grid, *, arena_origin: bool = False) -> bytes:
    return dump_yaml(
        {
            "image": image,
            "resolution": grid.resolution,
            "origin": written((*(grid.arena_origin if arena_origin else grid.origin), 0.0)),
            "negate": 0,
            "free_thresh": 0.1,
            "occupied_thresh": 0.9,
        }
    )


def _occupied(level: Level, assets: Assets) -> Iterator[Outline]:
    """What came from a map goes back into one."""
    for body in bodies(level.objects, assets):
        for part in body.asset.parts if OCCUPIED in body.asset.tags else ():
            shape = body.outline(part.box)
            if part.shape == "cylinder":
                shape = shape.centroid.buffer(shape.exterior.distance(shape.centroid))
            yield [(x, y) for x, y in shape.exterior.coords]


def _footprints(level: Level, assets: Assets, fallback: Box | None) -> Iterator[tuple[str, Outline]]:
    yield from ((obstacle.name, obstacle.outline) for obstacle in object_obstacles(level, assets))
    for thing in level.objects:
        if fallback and not (has_stated_box(assets.get(thing.model)) or is_place(thing, assets)):
            yield thing.name, footprint(fallback, thing.pose)


def _paint(
    image: Image.Image,
    grid: Grid,
    things: Sequence[tuple[str, Outline]],
    fill: Colour | None,
    ink: Colour | None,
) -> None:
    draw = ImageDraw.Draw(image)
    for _, outline in things if fill else ():
        draw.polygon(grid.pixels(outline), fill=fill)
    for name, outline in things if ink else ():
        columns, rows = zip(*grid.pixels(outline), strict=True)
        draw.text((min(columns), max(rows)), name, fill=ink)


def file_stems(levels: Sequence[Level]) -> list[str]:
    """File names that stay in their folder, and apart from each other where case is ignored."""
    stems: dict[str, str] = {}
    for level in levels:
        stem = _UNSAFE_IN_A_FILE_NAME.sub(lambda bad: quote(bad[0], safe="").replace(".", "%2E"), level.id)
        stem = stem.replace("~", "%7E")
        if len(stem.encode()) > LONGEST_STEM_BYTES or stem.casefold() in stems:
            start = stem.encode()[:LONGEST_STEM_BYTES].decode(errors="ignore")
            stem = f"{start}~{hashlib.sha256(level.id.encode()).hexdigest()[:8]}"
        stems[stem.casefold()] = stem
    return list(stems.values())


def _colour(flag: str, text: str | None) -> Colour | None:
    try:
        return None if text is None else ImageColor.getrgb(text)[:3]
    except ValueError:
        advice = did_you_mean(text or "", ImageColor.colormap)
        raise WorldgraphError(
            f"{flag} takes a colour such as red or #ff8800, not '{text}'.{advice}"
        ) from None


def _box(text: str) -> Box:
    try:
        (x0, x1), (y0, y1), *_ = (map(as_number, pair) for pair in ast.literal_eval(text.strip()))
    except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
        form = '((xmin, xmax), (ymin, ymax)), such as "((-.5, .5), (-.5, .5))"'
        raise WorldgraphError(f"--assets-bbox takes {form}, not '{text}'.") from None
    if x0 >= x1 or y0 >= y1:
        raise WorldgraphError(
            f"In --assets-bbox each pair is a minimum and then a larger maximum; found '{text}'."
        )
    return Box((x0, y0, 0.0), (x1, y1, 0.0))
