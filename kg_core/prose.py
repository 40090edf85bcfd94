"""Measurements and lists as a message words them."""

import math
from collections.abc import Collection

from geometry.pose import XY


def show_length(length: float) -> str:
    """With one decimal or two, as in `1.0 m` and `0.62 m`."""
    return f"{length + math.copysign(1e-9, length):z.2f}".removesuffix("0") + " m"


def show_point(point: XY) -> str:
    """To the centimetre, even where a world keeps the coordinates of a national grid."""
    x, y = (f"{value:z.2f}".rstrip("0").rstrip(".") for value in point)
    return f"({x}, {y})"


def show_list(items: Collection[object], most: int = 3, conjunction: str = "and") -> str:
    """As in `a, b, c and 2 more`."""
    names = [str(item) for item in items]
    if len(names) > most:
        names[most:] = [f"{len(names) - most} more"]
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def show_basis(estimated: bool) -> str:
    """The end of a sentence that may rest on an estimate."""
    return ", by an estimated size" if estimated else ""
