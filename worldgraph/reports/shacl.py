"""A W3C SHACL validation report, in Turtle. The geometric findings are results in it too."""

from collections.abc import Iterator, Sequence

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple, serialize

from kg_core.check.shacl.shapes import ShapeFinding
from kg_core.findings import Finding
from kg_core.ids import Id, Ids, world_iri
from ontology.graph import Term
from ontology.namespaces import RDF, SH, WG, XSD, Namespace
from worldgraph.checking import Checked

CHECK = Namespace("urn:worldgraph:check:")

_SEVERITIES = {"error": SH.Violation, "warning": SH.Warning, "note": SH.Info}


def render(checked: Sequence[Checked]) -> str:
    """As SHACL defines it, the report conforms only if it has no result at all, of any severity."""
    report = BlankNode("report")
    results: list[Triple] = []
    triples = [Triple(report, RDF.type, SH.ValidationReport)]
    triples.append(Triple(report, SH.conforms, Literal(not any(each.report.findings for each in checked))))
    for each in checked:
        for finding in each.report:
            node = BlankNode(f"result{len(triples) - 1}")
            triples.append(Triple(report, SH.result, node))
            results += _result(node, finding, Ids(each.iri or world_iri(each.report.world)))
    prefixes = {"sh": SH.iri, "wg": WG.iri, "check": CHECK.iri, "xsd": XSD.iri}
    return (
        (serialize([*triples, *results], format=RdfFormat.TURTLE, prefixes=prefixes) or b"").decode().rstrip()
    )


def _result(node: BlankNode, finding: Finding, ids: Ids) -> Iterator[Triple]:
    entity = Id.parse(finding.entity or "")
    properties: dict[NamedNode, Term] = {
        RDF.type: SH.ValidationResult,
        SH.focusNode: ids.iri(*entity) if entity else ids.world,
        SH.resultSeverity: _SEVERITIES[finding.severity],
        SH.resultMessage: Literal(finding.message),
        SH.sourceConstraintComponent: CHECK[finding.code],
        CHECK.file: Literal(finding.file),
        CHECK.line: Literal(finding.line),
        **(finding.shacl if isinstance(finding, ShapeFinding) else {}),
    }
    return (Triple(node, key, value) for key, value in properties.items())
