"""Pictures and the viewer. Only these need OpenGL, and it is loaded when one is first asked for."""

import os
import sys
import time
import warnings
from importlib import import_module
from typing import Any

import mujoco
import numpy as np
from numpy.typing import NDArray

from geometry.pose import XY
from ontology.errors import WorldgraphError

ELEVATION_DEG = -58.0
CLOSING_S = 0.5


class Screens:
    def __init__(self) -> None:
        self._gl: Any = None
        self._context: mujoco.MjrContext | None = None
        self._drawn: mujoco.MjModel | None = None
        self._window: Any = None
        self._shown: mujoco.MjData | None = None

    def photograph(
        self, model: mujoco.MjModel, data: mujoco.MjData, centre: XY, distance: float, size: tuple[int, int]
    ) -> NDArray[np.uint8]:
        self._gl = self._gl or _open_gl(*size)
        self._gl.make_current()
        if model is not self._drawn:
            self._free_context()
            self._drawn, self._context = model, mujoco.MjrContext(model, mujoco.mjtFontScale.mjFONTSCALE_100)
            self._scene = mujoco.MjvScene(model, maxgeom=model.ngeom + model.nsite + 100)
            self._scene.flags[mujoco.mjtRndFlag.mjRND_SHADOW] = False
            mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, self._context)
        camera = mujoco.MjvCamera()
        camera.lookat, camera.distance, camera.azimuth, camera.elevation = (
            (*centre, 0.5),
            distance,
            90,
            ELEVATION_DEG,
        )
        mujoco.mj_kinematics(model, data)
        mujoco.mj_camlight(model, data)
        mujoco.mjv_updateScene(
            model, data, mujoco.MjvOption(), None, camera, mujoco.mjtCatBit.mjCAT_ALL, self._scene
        )
        pixels, frame = np.empty((size[1], size[0], 3), dtype=np.uint8), mujoco.MjrRect(0, 0, *size)
        mujoco.mjr_render(frame, self._scene, self._context)
        mujoco.mjr_readPixels(pixels, None, frame, self._context)
        return pixels[::-1]

    def show(self, model: mujoco.MjModel, data: mujoco.MjData) -> bool:
        if self._window and not self._window.is_running():
            return False
        if data is not self._shown:
            # A viewer is tied to its model.
            self._close_window()
            self._window, self._shown = _open_window(model, data), data
        self._window.sync()
        return True

    def close(self) -> None:
        self._close_window()
        if self._gl:
            self._gl.make_current()
            self._free_context()
            self._gl.free()
        self._gl = None

    def _free_context(self) -> None:
        if self._context:
            self._context.free()
        self._context = self._drawn = None

    def _close_window(self) -> None:
        if self._window:
            self._window.close()
            # The viewer's thread cannot be joined, and crashes if GLFW ends under it.
            time.sleep(CLOSING_S)
        self._window = self._shown = None


def _has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def _open_gl(width: int, height: int) -> Any:
    try:
        home = mujoco if os.environ.get("MUJOCO_GL") or _has_display() else import_module("mujoco.egl")
        return home.GLContext(width, height)
    except Exception as problem:  # Each way to OpenGL fails with errors of its own.
        raise WorldgraphError(
            f"A film in 3D needs OpenGL, which did not start ({problem}). Install EGL, or install OSMesa and"
            " set MUJOCO_GL=osmesa. A film from above needs neither."
        ) from None


def _open_window(model: mujoco.MjModel, data: mujoco.MjData) -> Any:
    with warnings.catch_warnings(action="ignore"):
        # Without this test the viewer would wait for ever.
        if not (_has_display() and import_module("glfw").init()):
            raise WorldgraphError("The viewer needs a display, and there is none. Write a film with --video.")
    try:
        return import_module("mujoco.viewer").launch_passive(model, data)
    except RuntimeError as problem:
        raise WorldgraphError(f"The viewer did not open: {problem}.") from None
