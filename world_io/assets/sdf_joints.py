"""The doors and drawers of an SDF model: its revolute and prismatic joints that have limits."""

import math
from typing import Literal
from xml.etree.ElementTree import Element

from geometry.assets.asset import Joint, Vector
from geometry.layout.record import NUMBER_DECIMALS
from geometry.pose import Pose
from world_io.assets.sdf_document import SdfDocument

_TYPES: dict[str | None, Literal["slide", "hinge"]] = {"revolute": "hinge", "prismatic": "slide"}
_UNLIMITED = 1e6


def moving_links(document: SdfDocument) -> dict[Element, Joint]:
    """The joint that moves each link. What hangs on a moving link, such as a handle, rides along with it."""
    links = {link.get("name"): link for link in document.model.findall("link")}
    holders = {joint.findtext("child", "").strip(): joint for joint in document.model.findall("joint")}
    moving = {}
    for name, link in links.items():
        passed = set()
        while name in holders and name in links and name not in passed:
            passed.add(name)
            if joint := _joint(document, holders[name], links[name]):
                moving[link] = joint
            name = holders[name].findtext("parent", "").strip()
    return moving


def _joint(document: SdfDocument, element: Element, child: Element) -> Joint | None:
    kind, axis, name = _TYPES.get(element.get("type")), element.find("axis/xyz"), element.get("name")
    if kind is None or axis is None or not name:
        return None
    lower, upper = (_limit(element, end) for end in ("lower", "upper"))
    reach, direction = max(upper, lower, key=abs), document.numbers(axis, 3)
    if not (0 < abs(reach) < _UNLIMITED and any(direction)):
        return None
    frame = document.placed(element, child, document.model)
    turn = Pose() if axis.get("expressed_in") == "__model__" else frame._replace(x=0.0, y=0.0, z=0.0)
    x, y, z = (value / math.copysign(math.hypot(*direction), reach) for value in direction)
    return Joint(name, kind, _rounded(turn.apply((x, y, z))), abs(reach), _rounded(frame.position))


def _limit(joint: Element, end: str) -> float:
    try:
        return float(joint.findtext(f"axis/limit/{end}", "0"))
    except ValueError:
        return math.inf


def _rounded(vector: Vector) -> Vector:
    x, y, z = (round(value, NUMBER_DECIMALS) + 0.0 for value in vector)
    return (x, y, z)
