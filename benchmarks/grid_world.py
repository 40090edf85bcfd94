"""A large world of a known size: rows of furnished rooms along hallways, off one spine."""

from pathlib import Path

from kg_core.builder import GraphBuilder
from kg_core.ids import Id, Ids, world_iri
from ontology.vocabulary import Vocabulary
from world_io.disk.output import write_folder
from world_io.graph_files.kg_ttl import dump_kg_ttl
from world_io.yaml_files.writer import dump_yaml

ROOMS_PER_ROW = 39
ROOM_M, HALLWAY_M = 6.0, 2.5
TYPES = ("office", "patient_room", "lab", "meeting_room", "storage", "restroom")
MODELS = ("chair", "side_table", "plant", "trash_can", "stool")
USES = ("access@1", "core@2", "social@1", "space@1")


def write_grid_world(path: Path, rooms: int, objects: int) -> Path:
    """Exactly that many zones, hallways included, and that many objects."""
    ids = Ids(world_iri(path.name))
    graph = GraphBuilder(ids, Vocabulary.of(*USES))
    rows = -(-(rooms - 1) // (ROOMS_PER_ROW + 1))
    halls = [f"hallway_{row}" for row in range(rows)]
    zones = [_zone("spine", -HALLWAY_M, 0, HALLWAY_M, rows * (ROOM_M + HALLWAY_M), open_to=halls)]
    doors, corners = [], []
    for row, hall in enumerate(halls):
        y = row * (ROOM_M + HALLWAY_M)
        zones.append(_zone(hall, 0, y, ROOMS_PER_ROW * ROOM_M, HALLWAY_M, open_to=["spine"]))
    for name in ("spine", *halls):
        graph.entity(Id("room", name), {"type": "hallway"})
    for index in range(rooms - len(zones)):
        row, column = divmod(index, ROOMS_PER_ROW)
        x, y, name = column * ROOM_M, row * (ROOM_M + HALLWAY_M) + HALLWAY_M, f"room_{index}"
        zones.append(_zone(name, x, y, ROOM_M, ROOM_M))
        doors.append({"name": f"door_{index}", "span": [[x + 1, y], [x + 1.8 + index % 5 / 10, y]]})
        corners.append((x, y))
        kind = TYPES[index % len(TYPES)]
        graph.entity(Id("room", name), {"type": kind, "description": f"Room {index}"})
        if kind == "lab":
            graph.fact(Id("room", name), "restricted_to", Id("role", "staff"))
    things = []
    for index in range(objects):
        slot, room = divmod(index, len(corners))
        (x, y), (row, column) = corners[room], divmod(slot, 4)
        pose = [round(x + 1 + 1.3 * column, 2), round(y + 2.5 + 1.3 * row, 2), index % 4 * 1.5708]
        things.append({"name": f"thing_{index}", "model": MODELS[index % len(MODELS)], "pose": pose})
    layout = {
        "format": "arena-world/2",
        "levels": [{"id": "0", "zones": zones, "doors": doors, "objects": things}],
    }
    write_folder(path, {"world.yaml": dump_yaml(layout), "kg.ttl": dump_kg_ttl(graph.graph(USES), ids)})
    return path


def _zone(name: str, x: float, y: float, width: float, depth: float, **walls: object) -> dict[str, object]:
    polygon = [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]]
    return {"name": name, "polygon": polygon, "walls": {"outline": True, **walls} if walls else "outline"}
