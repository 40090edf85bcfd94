"""`kg.ttl`: the stated triples, after a header with the format version and the packages in use."""

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from kg_core.findings import Finding, InvalidWorldError, Source, error
from kg_core.ids import Ids
from kg_core.stated import Origin, StatedGraph
from ontology.namespaces import PREFIXES, RDF, WG
from ontology.package import newest_built_ins
from ontology.vocabulary import BASE_PACKAGE, Vocabulary
from world_io.disk.folder import Folder
from world_io.graph_files.packages import load_vocabulary
from world_io.graph_files.turtle_reader import parse_turtle
from world_io.graph_files.turtle_writer import dump_turtle

TURTLE_FILE = "kg.ttl"
TURTLE_FORMAT = "worldgraph-kg/1"


def read_kg_ttl(folder: Folder, ids: Ids, findings: list[Finding]) -> tuple[StatedGraph, Vocabulary]:
    """A file without a header is taken as version 1, using every built-in package."""
    file = folder.show(TURTLE_FILE)
    turtle = parse_turtle(folder.read(TURTLE_FILE), file, ids.base, findings)
    origins: dict[Triple, Origin] = {}
    uses: list[tuple[str, Source]] = []
    for triple, at in turtle.sources.items():
        subject, predicate, value = ids.canonical(triple.subject), triple.predicate, triple.object
        if subject == ids.world and predicate in (WG.format, WG.uses):
            text = value.value if isinstance(value, Literal) else ids.show(value)
            if predicate == WG.uses:
                uses.append((text, at))
            elif text != TURTLE_FORMAT:
                message = f"This version reads the format '{TURTLE_FORMAT}'; the file says '{text}'."
                raise InvalidWorldError([error("unknown-format", message, at)])
        elif triple != Triple(ids.world, RDF.type, WG.World) and isinstance(subject, NamedNode | BlankNode):
            origins.setdefault(Triple(subject, predicate, ids.canonical(value)), Origin(at))
    uses = uses or [(p.id, Source(file)) for p in newest_built_ins() if p.id != BASE_PACKAGE]
    own = {
        p: iri
        for p, iri in turtle.prefixes.items()
        if not iri.startswith(f"{ids.base}#") and p not in PREFIXES
    }
    stated = StatedGraph(tuple(sorted(reference for reference, _ in uses)), origins, own)
    return stated, load_vocabulary(uses, folder, findings)


def dump_kg_ttl(stated: StatedGraph, ids: Ids) -> bytes:
    header = [
        Triple(ids.world, RDF.type, WG.World),
        Triple(ids.world, WG.format, Literal(TURTLE_FORMAT)),
        *(Triple(ids.world, WG.uses, Literal(reference)) for reference in stated.uses),
    ]
    return dump_turtle([*header, *stated.own()], ids, stated.prefixes)
