"""Tell from a foreign model's name what kind of object it is."""

from dataclasses import replace

from geometry.assets.asset import Asset
from geometry.assets.kinds import catalogue


def match_kind(model: str) -> str | None:
    """The catalogue kind that a model's name stands for, or None if the name does not tell."""
    name = model.rpartition("/")[2].lower()
    return name if name in catalogue() else None


def estimate(model: str) -> Asset | None:
    """A stand-in for a model whose files are not at hand."""
    kind = match_kind(model)
    return None if kind is None else replace(catalogue()[kind], estimated=True)
