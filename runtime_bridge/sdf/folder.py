"""The files of an export. None names another by more than its place in the folder."""

from geometry.raster import RESOLUTION_M
from kg_core.view import View
from ontology.errors import UnmetRequestError
from runtime_bridge.episode.backdrop import Backdrop
from runtime_bridge.episode.stage import Stage
from runtime_bridge.robots.base import Robot
from runtime_bridge.scene import build_scene
from runtime_bridge.sdf.document import world_file
from runtime_bridge.sdf.keepout import keepout_files, restricted_places
from runtime_bridge.sdf.places import SPAWN, named_frames
from runtime_bridge.sdf.robot import bridge_configuration
from world_io.arena.maps import map_files

MAIN_FILE = "world.sdf"
BRIDGE_FILE = "ros_gz_bridge.yaml"


def sdf_files(
    view: View,
    stage: Stage | None = None,
    robot: Robot | None = None,
    *,
    spectator: bool = False,
    resolution: float = RESOLUTION_M,
) -> dict[str, bytes]:
    """A `stage` adds its scenario's objects and people, and a `robot` brings what ROS needs to drive it."""
    model = stage.furnished if stage else view.model
    scene = Backdrop(stage).scene if stage else build_scene(model)
    frames = named_frames(model, scene, robot or Robot(), stage.file.name if stage else None)
    if robot and SPAWN not in frames:
        raise UnmetRequestError(f"{model.name} has no room for a robot of radius {robot.radius:g} m.")
    files = {
        MAIN_FILE: world_file(scene, frames, (robot, frames[SPAWN]) if robot else None, spectator=spectator)
    }
    if robot:
        files[BRIDGE_FILE] = bridge_configuration()
    if (closed := restricted_places(view)) or robot:
        files |= _within("maps", map_files(view.model, resolution=resolution))
        files |= _within("keepout", keepout_files(view.model.layout.levels, closed, resolution))
    return files


def _within(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}
