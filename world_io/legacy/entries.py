"""Turns one entry of a format 1 world or scenario into its format 2 form, in place."""

from collections.abc import Callable, Mapping

from geometry.layout.scalars import as_text
from geometry.layout.things import Affordance
from kg_core.findings import Finding, warning
from kg_core.scenario.document import ScenarioHuman
from kg_core.scenario.mentions import word_at
from world_io.legacy.editing import drop_empty, line_of, maps_at, nest, rename
from world_io.legacy.values import by_key, convert_asset, convert_poses, in_order
from world_io.yaml_files.nodes import Map, Seq
from world_io.yaml_files.scalars import FLOAT

_PLACEMENT = {"pos": "pose", "level_id": "level"}
_EMITTER = {"entity_ref": "attach", "level_id": "level"}


def convert_object(entry: Map, findings: list[Finding]) -> None:
    _convert_placed(entry)
    drop_empty(entry, "scale", *Affordance.model_fields)
    nest(entry, [key for key in entry if key in Affordance.model_fields], under="humansim")
    if isinstance(scale := entry.get("scale"), int | float):
        entry["scale"] = [scale] * 3
    elif scale:
        entry["scale"] = in_order(scale)


def convert_human(entry: Map, findings: list[Finding]) -> None:
    _convert_placed(entry)
    if FLOAT.match(mode := word_at(entry, "waypoint_mode")):
        message = f"waypoint_mode: Format 2 has no mode {mode}, so the waypoints repeat."
        findings.append(warning("invalid-value", message, line_of(entry, "waypoint_mode")))
        del entry["waypoint_mode"]
    nest(entry, [key for key in entry if key not in ScenarioHuman.model_fields], under="hunav")
    for waypoint in maps_at(entry, "waypoints.*"):
        rename(waypoint, {"level_id": "level"})
        drop_empty(waypoint, "level")
        if "position" in waypoint:
            position = by_key(waypoint.pop("position"))
            waypoint.update(position if isinstance(position, dict) else {"zone": position})


def _convert_placed(entry: Map) -> None:
    rename(entry, _PLACEMENT)
    drop_empty(entry, "level")
    convert_poses(entry, "pose")
    convert_asset(entry, "model")


def convert_light(entry: Map, findings: list[Finding]) -> None:
    if "position" in entry:
        entry["position"] = by_key(entry["position"])
    if "level_id" in entry or isinstance(entry.get("level"), float):
        rename(entry, {"level": "dim"})
    rename(entry, {"pos": "pose", "position": "pose", **_EMITTER})
    drop_empty(entry, "attach", "frame", "level")
    convert_poses(entry, "pose", "offset")


def convert_sound(entry: Map, findings: list[Finding]) -> None:
    rename(entry, {"pos": "position", **_EMITTER})
    drop_empty(entry, "attach", "frame", "level")


def convert_door(entry: Map, findings: list[Finding]) -> None:
    join_ends(entry, "span")
    convert_asset(entry, "material")


def convert_elevator(entry: Map, findings: list[Finding]) -> None:
    """Destinations stay `<level>.<name>` until every cabin has its final name."""
    rename(entry, {"destination": "destinations"})
    if isinstance(listed := entry.get("destinations"), str | int | float):
        entry["destinations"] = [name.strip() for name in as_text(listed).split(",") if name.strip()]
    if entry.get("door_side") == "+x":  # Format 1 wrote it wherever no side was chosen.
        del entry["door_side"]
    if "size" in entry:
        entry["size"] = in_order(entry["size"])
    convert_asset(entry, "material")


def join_ends(entry: Map, key: str) -> None:
    """`start` and `end` as one list. With only one of them, the list is reported as too short."""
    if key not in entry and (ends := [end for end in ("start", "end") if end in entry]):
        points = Seq(entry.file, line_of(entry, ends[0]).line)
        points.lines = [line_of(entry, end).line for end in ends]
        points += [entry.pop(end) for end in ends]
        entry[key] = points


CONVERTERS: Mapping[str, Callable[[Map, list[Finding]], None]] = {
    "doors": convert_door,
    "elevators": convert_elevator,
    "objects": convert_object,
    "humans": convert_human,
    "lights": convert_light,
    "sounds": convert_sound,
}
"""By the format 2 list that the entry goes to."""
