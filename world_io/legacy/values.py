"""The forms of a pose and of a material that only format 1 has. Any other form is left as it is."""

from collections.abc import Mapping

from geometry.layout.scalars import as_text
from world_io.yaml_files.nodes import Map


def convert_poses(entry: Map, *keys: str) -> None:
    for key in entry.keys() & keys:
        entry[key] = _pose(entry[key])


def _pose(raw: object) -> object:
    if not isinstance(raw, dict) or "position" not in raw or raw.keys() - {"position", "orientation"}:
        return raw
    position, orientation = in_order(raw["position"]), raw.get("orientation") or [0, 0, 0]
    if isinstance(orientation, dict) and orientation.keys() <= {"roll", "pitch", "yaw"}:
        orientation = [orientation.get(key, 0) for key in ("roll", "pitch", "yaw")]
    elif isinstance(orientation, dict) and "w" in orientation and orientation.keys() <= set("wxyz"):
        orientation = [orientation.get(key, 0) for key in "wxyz"]
    return [position, orientation] if isinstance(position, list) and isinstance(orientation, list) else raw


def in_order(raw: object) -> object:
    """`{x, y[, z]}` as a list."""
    if isinstance(raw, dict) and {"x", "y"} <= raw.keys() <= set("xyz"):
        return [raw[key] for key in "xyz" if key in raw]
    return raw


def by_key(raw: object) -> object:
    """`[x, y[, z]]` as a mapping, in which the third number cannot be taken for a yaw."""
    return dict(zip("xyz", raw, strict=False)) if isinstance(raw, list) and len(raw) in (2, 3) else raw


def convert_asset(entry: Map, key: str) -> bool:
    """Rewrites a material or a model. False if it is empty, and then the key is removed."""
    match entry.get(key):
        case {"name": str() | int() | None as name, **rest}:
            domain = rest.get("domain")
            full = f"{domain}/{as_text(name)}" if domain and name else name
            modifiers = rest.get("modifiers") or rest.get("_modifiers")
        case [full] | (str() as full):
            modifiers = None
        case [full, modifiers]:
            pass
        case Mapping() | [] if not entry[key]:
            full = modifiers = None
        case _:
            return True
    if full is None or full == "" or str(full).endswith("/"):
        del entry[key]
        return False
    entry[key] = [full, modifiers] if modifiers else full
    return True
