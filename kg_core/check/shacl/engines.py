"""The two SHACL engines. Each takes data and shapes, and gives the triples of a W3C validation report."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

import pyoxigraph
from pyoxigraph import RdfFormat, Triple

from ontology.errors import WorldgraphError

EngineName = Literal["shifty", "pyshacl"]
Engine = Callable[[Sequence[Triple], Sequence[Triple]], list[Triple]]


class ShapesError(WorldgraphError):
    """The engine refused the shapes."""


def _shifty(data: Sequence[Triple], shapes: Sequence[Triple]) -> list[Triple]:
    import shifty

    text = _n_triples(data)
    try:
        validator = shifty.PreparedValidator(_n_triples(shapes))
        # The algebra is the quickest way to a yes. It merges shapes that are alike, so it cannot name them.
        if validator.validate_algebra(text, infer=False, on_unsupported="error").conforms:
            return []
        import rdflib

        from kg_core.rdflib_terms import from_rdflib, to_rdflib

        _, report, _ = validator.validate(text, infer=False, on_unsupported="error")
        # Blank nodes keep their identity only by way of rdflib, which is slower.
        if any(
            isinstance(node, rdflib.BNode)
            for node in report.objects(None, rdflib.SH.focusNode | rdflib.SH.value)
        ):
            _, report, _ = validator.validate(to_rdflib(data), infer=False, on_unsupported="error")
    except (ValueError, RuntimeError) as problem:
        raise ShapesError(str(problem)) from None
    return from_rdflib(report)


def _pyshacl(data: Sequence[Triple], shapes: Sequence[Triple]) -> list[Triple]:
    import pyshacl
    import rdflib
    from pyshacl.errors import ReportableRuntimeError

    from kg_core.rdflib_terms import from_rdflib, to_rdflib

    try:
        _, report, text = pyshacl.validate(to_rdflib(data), shacl_graph=to_rdflib(shapes), inplace=True)
    except ReportableRuntimeError as problem:
        raise ShapesError(problem.message) from None
    if not isinstance(report, rdflib.Graph):
        raise ShapesError(text)
    return from_rdflib(report)


def _n_triples(triples: Sequence[Triple]) -> bytes:
    return pyoxigraph.serialize(triples, format=RdfFormat.N_TRIPLES) or b""


ENGINES: Mapping[EngineName, Engine] = {"shifty": _shifty, "pyshacl": _pyshacl}
