"""Which of the two graph files a world has, and reading and rewriting whichever those are."""

from geometry.layout.scalars import as_text
from kg_core.findings import Finding, InvalidWorldError, Source, error
from kg_core.ids import Ids
from kg_core.stated import StatedGraph
from ontology.errors import WorldgraphError
from ontology.vocabulary import DEFAULT_USES, Vocabulary
from world_io.disk.folder import Folder
from world_io.graph_files.kg_ttl import TURTLE_FILE, dump_kg_ttl, read_kg_ttl
from world_io.graph_files.kg_yaml_reader import YAML_FILE, read_kg_yaml
from world_io.graph_files.kg_yaml_writer import ArenaSubset, arena_subset


def read_graph(folder: Folder, ids: Ids, findings: list[Finding]) -> tuple[StatedGraph, Vocabulary]:
    """Where both files exist, `kg.yaml` must be the Arena subset of `kg.ttl`."""
    if not folder.has(TURTLE_FILE):
        if folder.has(YAML_FILE):
            return read_kg_yaml(folder, ids, findings)
        return StatedGraph(DEFAULT_USES, {}), Vocabulary.of(*DEFAULT_USES)
    stated, vocabulary = read_kg_ttl(folder, ids, findings)
    if folder.has(YAML_FILE):
        copy, copy_vocabulary = read_kg_yaml(folder, ids, findings)
        ours, theirs = arena_subset(stated, ids, vocabulary), arena_subset(copy, ids, copy_vocabulary)
        if difference := _difference(ours, theirs):
            message = (
                f"{YAML_FILE} and {TURTLE_FILE} disagree: {difference}. Delete the one that is out of date,"
                f" or choose with 'worldgraph touch --prefer ttl' or '--prefer yaml'."
            )
            raise InvalidWorldError([error("graph-files-disagree", message, Source(folder.show(YAML_FILE)))])
    return stated, vocabulary


def graph_files(folder: Folder, stated: StatedGraph, ids: Ids, vocabulary: Vocabulary) -> dict[str, bytes]:
    """A graph, in the files that the folder already keeps it in. An Arena world stays one."""
    subset = arena_subset(stated, ids, vocabulary)
    if folder.has(TURTLE_FILE):
        copy = {YAML_FILE: subset.dump()} if folder.has(YAML_FILE) else {}
        return {TURTLE_FILE: dump_kg_ttl(stated, ids), **copy}
    if subset.left_out:
        raise WorldgraphError(
            f"{YAML_FILE} cannot express '{ids.show(subset.left_out[0])}'."
            f" Convert the world to {TURTLE_FILE} first, with 'worldgraph touch --rdf'."
        )
    return {YAML_FILE: subset.dump()}


def _difference(ours: ArenaSubset, theirs: ArenaSubset) -> str | None:
    for key in ("facts", "constraints", "entities"):
        in_turtle, in_yaml = _entries(ours, key), _entries(theirs, key)
        for file, these, those in ((TURTLE_FILE, in_turtle, in_yaml), (YAML_FILE, in_yaml, in_turtle)):
            if extra := sorted(these - those):
                return f"only {file} has {extra[0]}"
    return None


def _entries(subset: ArenaSubset, key: str) -> set[str]:
    """An entity without props says nothing that `world.yaml` or a fact does not."""
    entries = subset.data[key]
    assert isinstance(entries, list)
    return {_shown(entry) for entry in entries if len(entry) > 1}


def _shown(value: object) -> str:
    """As flow YAML without quotes. 2 and 2.0 are one number."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_shown(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return as_text(int(value) if isinstance(value, float) and value.is_integer() else value)
