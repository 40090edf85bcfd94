"""Names, poses and systems as SDF spells them."""

import re
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from geometry.pose import Pose
from kg_core.ids import Id
from world_io.assets.sdf_markup import Value, add

NAMESPACE = "urn:worldgraph:sdf"

_UNSAFE = re.compile(r"[^\w.-]+|^_|^(?=world$)w")
"""A name is also part of topics, which take no spaces. SDF reserves `::`, `__these__` and `world`."""


def escaped(text: str) -> str:
    return _UNSAFE.sub(lambda bad: "".join(map(_encoded, bad[0])), text)


def name_of(owner: Id) -> str:
    return f"{owner.kind}:{escaped(owner.name)}"


def id_of(name: str) -> Id | None:
    return Id.parse(unquote(name, errors="surrogatepass"))


def stamp(model: Element, digest: str) -> None:
    model.attrib |= {"xmlns:worldgraph": NAMESPACE, "worldgraph:digest": digest}


def digest_of(model: Element) -> str | None:
    """Of a model that was stamped here, or that was parsed."""
    return model.get("worldgraph:digest") or model.get(f"{{{NAMESPACE}}}digest")


def placed(pose: Pose) -> Value:
    return (*pose.position, pose.roll, pose.pitch, pose.yaw)


def add_system(parent: Element, system: str, /, **settings: Value) -> Element:
    """One that ships with Gazebo, by the name of its class."""
    library = re.sub(r"(?<=.)(?=[A-Z])", "-", system).lower().replace("nav-sat", "navsat")
    names = {"filename": f"gz-sim-{library}-system", "name": f"gz::sim::systems::{system}"}
    return add(parent, "plugin", names, **settings)


def _encoded(character: str) -> str:
    return f"%{ord(character):02X}" if character.isascii() else quote(character, errors="surrogatepass")
