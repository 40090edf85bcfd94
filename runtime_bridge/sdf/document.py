"""The whole of `world.sdf`."""

import math
from collections.abc import Mapping
from xml.etree.ElementTree import Element, tostring

from geometry.pose import Pose
from runtime_bridge.robots.base import Robot
from runtime_bridge.scene.elements import APRON_M, Scene
from runtime_bridge.sdf.lights import add_daylight
from runtime_bridge.sdf.markup import NAMESPACE, add_system, escaped, placed
from runtime_bridge.sdf.models import ground_model, new_model, scene_models, stamped
from runtime_bridge.sdf.robot import robot_model
from world_io.assets.sdf_markup import Value, add, as_file

FORMAT = "worldgraph-sdf/1"
SDF_VERSION = "1.11"
STEP_S = 0.001
SPECTATOR_LENS_RAD, SPECTATOR_PIXELS = 1.0, (1280, 720)
SPECTATOR_PITCH_RAD = 1.0

_SYSTEMS: dict[str, dict[str, Value]] = {
    "Physics": {},
    "UserCommands": {},
    "SceneBroadcaster": {},
    "Contact": {},
    "Sensors": {"render_engine": "ogre2"},
    "Imu": {},
    "NavSat": {},
    "WindEffects": {},
}
_ON_EARTH: dict[str, Value] = {
    "surface_model": "EARTH_WGS84",
    "world_frame_orientation": "ENU",
    **dict.fromkeys(("latitude_deg", "longitude_deg", "elevation", "heading_deg"), 0),
}


def world_file(
    scene: Scene,
    frames: Mapping[str, Pose],
    robot: tuple[Robot, Pose] | None = None,
    *,
    spectator: bool = False,
) -> bytes:
    """It needs no other file, and the same scene gives the same bytes. Poses are the scene's."""
    root = new_document()
    about = {"xmlns:worldgraph": NAMESPACE, "worldgraph:format": FORMAT, "worldgraph:iri": scene.iri}
    world = add(root, "world", {"name": escaped(scene.name), **about})
    add_physics(world, STEP_S, real_time_factor=1)
    for system, settings in _SYSTEMS.items():
        add_system(world, system, **settings)
    add(world, "spherical_coordinates", **_ON_EARTH)
    add(world, "wind", linear_velocity=(0, 0, 0))
    add_daylight(world, scene)
    for name, pose in frames.items():
        add(world, "frame", {"name": name}, pose=placed(pose))
    world.extend([stamped(ground_model(scene)), *scene_models(scene)])
    if robot:
        world.append(robot_model(*robot))
    if spectator:
        world.append(_spectator(scene))
    return as_file(root)


def new_document(*content: Element) -> Element:
    root = Element("sdf", version=SDF_VERSION)
    root.extend(content)
    return root


def model_text(model: Element) -> str:
    """As a running server takes it."""
    return tostring(new_document(model), encoding="unicode")


def add_physics(world: Element, step: float, *, real_time_factor: float) -> None:
    """A factor of 0 runs as fast as it can. Among furniture, Bullet finds contacts faster than ODE."""
    names = {"name": "physics", "type": "dart"}
    add(
        world,
        "physics",
        names,
        max_step_size=step,
        real_time_factor=real_time_factor,
        dart={"collision_detector": "bullet"},
    )


def _spectator(scene: Scene) -> Element:
    """From the south and above, far enough to take in the whole world. It renders only when watched."""
    (x, y), (width, height) = scene.centre, SPECTATOR_PIXELS
    sin, cos = math.sin(SPECTATOR_PITCH_RAD), math.cos(SPECTATOR_PITCH_RAD)
    across, along = ((side - APRON_M) / 2 for side in scene.ground_size)
    half_view = max(across, along * sin * width / height)
    distance = along * cos + half_view / math.tan(SPECTATOR_LENS_RAD / 2) + APRON_M
    at = (x, y - distance * cos, distance * sin)
    model = new_model("worldgraph:spectator", Pose(*at, pitch=SPECTATOR_PITCH_RAD, yaw=math.pi / 2))
    camera: dict[str, Value] = {
        "horizontal_fov": SPECTATOR_LENS_RAD,
        "image": {"width": width, "height": height},
        "clip": {"near": distance / 10, "far": 3 * distance},
    }
    link, names = add(model, "link", {"name": "link"}), {"name": "spectator", "type": "camera"}
    sensor = add(link, "sensor", names, topic="/spectator", update_rate=15, camera=camera)
    add_system(sensor, "CameraVideoRecorder", service="/spectator/record_video")
    return model
