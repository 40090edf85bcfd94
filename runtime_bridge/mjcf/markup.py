"""Names and attributes as MJCF spells them."""

from collections.abc import Iterable
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement

from geometry.pose import Pose
from kg_core.ids import Id

Value = str | float | Iterable[float] | None


def name_of(owner: Id, *parts: str | int) -> str:
    """`door:front`, or `door:front/slab` for a part. Users' names hold no `/` once escaped, so none clash."""
    return "/".join(escaped(str(piece)) for piece in (owner, *parts))


def escaped(text: str) -> str:
    """Percent-encodes `%`, `/`, and what cannot be printed or put in XML."""
    if text.isprintable() and "%" not in text and "/" not in text:
        return text
    return "".join(
        c if c.isprintable() and c not in "%/" else quote(c, safe="", errors="surrogatepass") for c in text
    )


def add(parent: Element, tag: str, **keys: Value) -> Element:
    """A key that is None is left out. Write `class_` for `class`."""
    spelt = {key.rstrip("_"): _spelt(value) for key, value in keys.items() if value is not None}
    return SubElement(parent, tag, spelt)


def placed(pose: Pose) -> dict[str, Value]:
    return {"pos": pose.position, "quat": pose.quaternion if pose.is_turned else None}


def _spelt(value: str | float | Iterable[float]) -> str:
    if isinstance(value, str):
        return value
    numbers = value if isinstance(value, Iterable) else (value,)
    return " ".join(f"{round(number, 6) + 0.0:.15g}" for number in numbers)
