"""Simulators behind one interface. Adding one means a module and a line in `BACKENDS`."""

from importlib import import_module

from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from runtime_bridge.backends.interface import Backend

BACKENDS = {
    "mujoco": ("runtime_bridge.backends.mujoco.backend", "MujocoBackend"),
    "gazebo": ("runtime_bridge.backends.gazebo.backend", "GazeboBackend"),
}
"""The module and the class, which are imported only when asked for."""


def open_backend(name: str) -> Backend:
    if name not in BACKENDS:
        raise WorldgraphError(f"There is no simulator '{name}'.{spelling_or_choices(str(name), BACKENDS)}")
    module, kind = BACKENDS[name]
    backend: Backend = getattr(import_module(module), kind)()
    return backend
