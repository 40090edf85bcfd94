"""Our packages have ordinary names, so a user's own `geometry.py` can hide one. This says which file does."""

from importlib.util import find_spec
from pathlib import Path

PACKAGES = ("generative", "runtime_bridge", "world_io", "kg_core", "geometry", "ontology", "worlds")


def refuse_shadowed_packages() -> None:
    home = Path(__file__).resolve().parents[1]
    for package in PACKAGES:
        spec = find_spec(package)
        if spec and spec.origin and Path(spec.origin).resolve() != home / package / "__init__.py":
            raise ImportError(
                f"{spec.origin} hides worldgraph's own package '{package}'. Rename or move it.",
                name=package,
                path=spec.origin,
            )
