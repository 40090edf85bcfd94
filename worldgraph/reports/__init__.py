"""The forms in which `check` reports. Each is a module with `render(checked) -> str`."""

from collections.abc import Sequence
from importlib import import_module

from worldgraph.checking import Checked


def render(format: str, checked: Sequence[Checked]) -> str:
    text: str = import_module(f"{__name__}.{format}").render(checked)
    return text
