"""A query's result in the media type that a client accepts."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from xml.parsers import expat

import pyoxigraph
from pyoxigraph import QueryResultsFormat, RdfFormat

from kg_core.query.results import QueryResult, as_triples, as_turtle
from worldgraph.server.negotiation import negotiated
from worldgraph.server.refusal import RefusalError

TABLE_FORMATS = {
    "application/sparql-results+json": QueryResultsFormat.JSON,
    "application/sparql-results+xml": QueryResultsFormat.XML,
    "text/csv": QueryResultsFormat.CSV,
    "text/tab-separated-values": QueryResultsFormat.TSV,
    "application/json": QueryResultsFormat.JSON,
    "application/xml": QueryResultsFormat.XML,
}
GRAPH_FORMATS = {
    "text/turtle": RdfFormat.TURTLE,
    "application/n-triples": RdfFormat.N_TRIPLES,
    "application/rdf+xml": RdfFormat.RDF_XML,
    "application/ld+json": RdfFormat.JSON_LD,
    "application/json": RdfFormat.JSON_LD,
    "text/plain": RdfFormat.N_TRIPLES,
}


def serialized(result: QueryResult, prefixes: Mapping[str, str], accept: str) -> tuple[str, bytes]:
    triples = as_triples(result)
    media_type = negotiated(accept, TABLE_FORMATS if triples is None else GRAPH_FORMATS)
    try:
        if triples is None:
            body = _table(result, TABLE_FORMATS[media_type])
        elif GRAPH_FORMATS[media_type] == RdfFormat.TURTLE:
            body = (as_turtle(result, prefixes) or "").encode()
        else:
            body = pyoxigraph.serialize(triples, format=GRAPH_FORMATS[media_type]) or b""
        if media_type.endswith("xml"):
            # Oxigraph writes control characters and predicates that XML has no way to say.
            expat.ParserCreate(namespace_separator=" ").Parse(body, True)
    except (OSError, expat.ExpatError):
        message = f"The result has a term that {media_type} cannot hold. Accept another type."
        raise RefusalError(HTTPStatus.NOT_ACCEPTABLE, message) from None
    return media_type, body


def _table(result: QueryResult, format: QueryResultsFormat) -> bytes:
    if format == QueryResultsFormat.CSV:
        return result.to_csv().encode()
    body = json.dumps(result.to_json(), ensure_ascii=False).encode()
    if format == QueryResultsFormat.JSON:
        return body
    return pyoxigraph.parse_query_results(body, QueryResultsFormat.JSON).serialize(format=format) or b""
