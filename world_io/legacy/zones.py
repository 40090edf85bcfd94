"""A format 1 zone's own keys, and the walls that it lists."""

from collections.abc import Iterable

from geometry.layout.coordinates import as_position
from geometry.layout.zones import Zone
from kg_core.findings import Finding, warning
from world_io.legacy.editing import drop_empty, line_of, move, rename
from world_io.legacy.entries import join_ends
from world_io.legacy.values import convert_asset
from world_io.yaml_files.nodes import Map, Seq

_RENAMES = {"corners": "polygon", "mat": "floor", "material": "floor", "ceiling_mat": "ceiling_material"}
_CEILING_KEYS = {f"ceiling_{key}": key for key in ("height", "material", "cast_shadows", "lights")}

ZONE_KEYS = tuple(Zone.model_fields)
OLD_ZONE_KEYS = (*_RENAMES, *_CEILING_KEYS, "description", "wall_material")


def convert_surfaces(zone: Map) -> None:
    """An empty material stands for no floor, or no ceiling."""
    rename(zone, _RENAMES)
    if not convert_asset(zone, "floor"):
        zone["floor"] = False
    is_open = not convert_asset(zone, "ceiling_material") or _is_off(zone.get("ceiling"))
    drop_empty(zone, "ceiling", *_CEILING_KEYS)
    ceiling = Map(*line_of(zone, "ceiling"))
    for old in zone.keys() & _CEILING_KEYS:
        move(zone, old, ceiling, _CEILING_KEYS[old])
    if is_open:
        zone["ceiling"] = False
    elif isinstance(stated := zone.get("ceiling"), dict):
        stated.update(ceiling)
    elif ceiling:
        zone["ceiling"] = ceiling


def _is_off(raw: object) -> bool:
    return getattr(raw, "value", raw) is False


def take_wall_material(zone: Map) -> object:
    """None if the zone states none, and False if it states an empty one."""
    rename(zone, {"wall_mat": "wall_material"})
    return convert_asset(zone, "wall_material") and zone.pop("wall_material", None)


def convert_walls(walls: Iterable[Map], material: object, findings: list[Finding]) -> list[Map]:
    """Walls without a style take `material`. Those that follow on in one style become one path."""
    paths: list[Map] = []
    for wall in walls:
        join_ends(wall, "path")
        convert_asset(wall, "kind")
        drop_empty(wall, "kind")
        if not convert_asset(wall, "material") and "kind" not in wall:
            continue
        drop_empty(wall, "material")
        if "kind" in wall and "material" in wall:
            message = "A wall takes kind or material, not both. The material is dropped."
            findings.append(warning("invalid-value", message, line_of(wall, "material")))
            del wall["material"]
        if material and "kind" not in wall:
            wall.setdefault("material", material)
        if not paths or not _extend(paths[-1], wall):
            paths.append(wall)
    return paths


def _extend(wall: Map, following: Map) -> bool:
    path, more = wall.get("path"), following.get("path")
    if not isinstance(path, Seq) or not isinstance(more, Seq) or len(path) < 2 or len(more) < 2:
        return False
    if {**wall, "path": None} != {**following, "path": None} or wall.get("closed"):
        return False
    try:
        follows_on = as_position(path[-1]) == as_position(more[0])
    except ValueError:
        return False
    if follows_on:
        path += more[1:]
        path.lines += more.lines[1:]
    return follows_on
