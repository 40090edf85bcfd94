from types import SimpleNamespace

import pytest

from geometry.bodies import Body
from world_io.importing.original import Original
from world_io.importing.sdf.resources import PATH_VARIABLES
from worldgraph.importing import imported


@pytest.fixture(autouse=True)
def no_gazebo_install(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in PATH_VARIABLES:
        monkeypatch.delenv(name, raising=False)


def _summary(made):
    model = made.loaded.model
    [level] = model.layout.levels
    topology = model.topology[level.id]
    contacts = [*topology.openings, *(contact for way in topology.doorways for contact in way.contacts)]
    return SimpleNamespace(
        made=made,
        level=level,
        rooms={zone.name: zone for zone in level.zones},
        room_at=lambda *xy: topology.zones_at([xy])[0][0],
        ways={frozenset((contact.left, contact.right)) for contact in contacts},
        things={thing.name: Body(thing, model.assets[thing.model]) for thing in level.objects},
        remarks="\n".join((*made.left_out, *made.assumed)),
    )


@pytest.fixture(scope="session")
def read_file():
    return lambda path, *folders: _summary(imported(Original(path, folders)))


@pytest.fixture
def write(tmp_path):
    def written(name, text):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return written


@pytest.fixture
def read(write, read_file):
    """Imports a world of the given elements, from `pkg/worlds`."""

    def world(*content, folders=()):
        text = "\n".join(['<sdf version="1.9"><world name="w">', *content, "</world></sdf>"])
        return read_file(write("pkg/worlds/w.sdf", text), *folders)

    return world


class Markup:
    """Short ways to write SDF."""

    @staticmethod
    def link(name, geometry, pose="0 0 0 0 0 0", role="collision"):
        solid = f'<{role} name="c"><geometry>{geometry}</geometry></{role}>'
        return f'<link name="{name}"><pose>{pose}</pose>{solid}</link>'

    def box(self, name, low, high, role="collision"):
        size = " ".join(str(b - a) for a, b in zip(low, high, strict=True))
        middle = " ".join(str((a + b) / 2) for a, b in zip(low, high, strict=True))
        return self.link(name, f"<box><size>{size}</size></box>", f"{middle} 0 0 0", role)

    @staticmethod
    def model(name, *content, static=True):
        return f'<model name="{name}"><static>{static}</static>{"".join(content)}</model>'

    @staticmethod
    def flat(height=2.5, floor=0.0):
        """The corners of the walls of two rooms, with a gap from (4, 1) to (4, 2)."""
        lines = [(0, 0, 8, 0), (0, 4, 8, 4), (0, 0, 0, 4), (8, 0, 8, 4), (4, 0, 4, 0.925), (4, 2.075, 4, 4)]
        return [
            ((a - 0.075, b - 0.075, floor), (c + 0.075, d + 0.075, floor + height)) for a, b, c, d in lines
        ]

    def walls(self, **sizes):
        return self.model("m", *(self.box(f"l{n}", *corners) for n, corners in enumerate(self.flat(**sizes))))


@pytest.fixture(scope="session")
def sdf():
    return Markup()
