"""What is installed only on request, and what to say when it is missing."""

from importlib.util import find_spec

from ontology.errors import WorldgraphError

EXTRAS = {
    "usd": {"pxr": "usd-core"},
    "serve": {"fastapi": "fastapi", "uvicorn": "uvicorn"},
    "cluster": {"distributed": "distributed"},
}
"""For each extra, the modules that it brings and the distributions that hold them."""


def require_extra(extra: str, feature: str) -> None:
    """The advice names the distributions, which is right however worldgraph itself was installed."""
    if missing := [name for module, name in EXTRAS[extra].items() if find_spec(module) is None]:
        raise WorldgraphError(f"{feature} needs the extra '{extra}'. Run: pip install {' '.join(missing)}")
