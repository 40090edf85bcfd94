"""The namespaces that every query and every written file can rely on."""

import re
from urllib.parse import quote

from pyoxigraph import NamedNode


class Namespace:
    """`WG.contains` or `WG["contains"]` is the term of that name."""

    def __init__(self, iri: str) -> None:
        self.iri = iri

    def __getitem__(self, name: str) -> NamedNode:
        return NamedNode(self.iri + name)

    def __getattr__(self, name: str) -> NamedNode:
        if name.startswith("__"):
            raise AttributeError(name)
        term = self.__dict__[name] = self[name]
        return term

    def __contains__(self, term: object) -> bool:
        return isinstance(term, NamedNode) and term.value.startswith(self.iri)

    def local(self, term: NamedNode) -> str:
        return term.value.removeprefix(self.iri)


WG = Namespace("urn:worldgraph:vocab:")
WGF = Namespace("urn:worldgraph:function:")
PARAM = Namespace("urn:worldgraph:param:")
"""For the free param names of facts, which no package defines."""
BOT = Namespace("https://w3id.org/bot#")
GEO = Namespace("http://www.opengis.net/ont/geosparql#")
GEOF = Namespace("http://www.opengis.net/def/function/geosparql/")
OWL = Namespace("http://www.w3.org/2002/07/owl#")
RDF = Namespace("http://www.w3.org/1999/02/22-rdf-syntax-ns#")
RDFS = Namespace("http://www.w3.org/2000/01/rdf-schema#")
SH = Namespace("http://www.w3.org/ns/shacl#")
UOM = Namespace("http://www.opengis.net/def/uom/OGC/1.0/")
XSD = Namespace("http://www.w3.org/2001/XMLSchema#")

PREFIXES = {
    "wg": WG.iri,
    "wgf": WGF.iri,
    "param": PARAM.iri,
    "bot": BOT.iri,
    "dcterms": "http://purl.org/dc/terms/",
    "geo": GEO.iri,
    "geof": GEOF.iri,
    "owl": OWL.iri,
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": RDF.iri,
    "rdfs": RDFS.iri,
    "sh": SH.iri,
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "uom": UOM.iri,
    "xsd": XSD.iri,
}


def word_term(name: str) -> NamedNode:
    """The term for a word as `kg.yaml` spells it, whether or not a package defines it."""
    return WG[quote(_camel_case(name), safe="")]


def free_param(name: str) -> NamedNode:
    return PARAM[quote(name, safe="")]


def _camel_case(word: str) -> str:
    first, *rest = word.split("_")
    return first + "".join(part[:1].upper() + part[1:] for part in rest)


def snake_case(word: str) -> str:
    return re.sub(r"(?<=[a-z0-9])([A-Z])", r"_\1", word).lower()


def local_name(term: NamedNode) -> str:
    return re.split(r"[:/#]", term.value)[-1]
