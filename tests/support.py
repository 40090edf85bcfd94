"""Small worlds for tests, written as plain data."""

import yaml

from world_io.disk.folder import Folder
from world_io.loading import load

TURTLE_HEAD = """\
@prefix wg: <urn:worldgraph:vocab:> . @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix room: <#room/> . @prefix door: <#door/> . @prefix obj: <#obj/> . @prefix elevator: <#elevator/> .
@prefix floor: <#floor/> . @prefix con: <#con/> . @prefix role: <#role/> . @prefix purpose: <#purpose/> .
"""


def room(name, x, y, width, depth, **keys):
    """A walled rectangular zone with its south-west corner at (x, y)."""
    corners = [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]]
    return {"name": name, "polygon": corners, "walls": "outline", **keys}


def door(name, start, end, **keys):
    return {"name": name, "span": [list(start), list(end)], **keys}


def world(*levels, **keys):
    """Levels without an id are numbered from 0."""
    numbered = [
        level if "from" in level else {"id": str(index), **level} for index, level in enumerate(levels)
    ]
    return {"format": "arena-world/2", **keys, "levels": numbered}


def two_rooms(**lists):
    """Rooms `a` and `b`, 4 m square and side by side, with the door `ab` 1 m wide between them."""
    level = {
        "zones": [room("a", 0, 0, 4, 4), room("b", 4, 0, 4, 4)],
        "doors": [door("ab", (4, 1.5), (4, 2.5))],
    }
    return world(level | lists)


def as_bytes(content):
    if isinstance(content, dict | list):
        content = yaml.dump(
            content, Dumper=yaml.CSafeDumper, sort_keys=False, default_flow_style=None, allow_unicode=True
        )
    return content if isinstance(content, bytes) else content.encode()


def files_of(layout, turtle=None, files=None):
    """`turtle` is the body of kg.ttl, from line 4 on. `files` maps more paths to text or data."""
    graph = {} if turtle is None else {"kg.ttl": TURTLE_HEAD + turtle}
    return {
        name: as_bytes(content) for name, content in {"world.yaml": layout, **graph, **(files or {})}.items()
    }


def model_of(layout, turtle=None, files=None):
    """The model of a world that exists only in memory."""
    return load(Folder(changes=files_of(layout, turtle, files)), "test").model


def write_world(path, layout, turtle=None, files=None):
    for name, content in files_of(layout, turtle, files).items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path
