"""The query operation of the SPARQL 1.1 Protocol, over all the worlds that are served."""

from collections.abc import Iterator
from functools import partial
from http import HTTPStatus
from urllib.parse import parse_qsl, quote

import pyoxigraph
from fastapi import APIRouter, Request, Response
from pyoxigraph import BlankNode, NamedNode, Triple
from starlette.datastructures import ImmutableMultiDict

from kg_core.ids import world_iri
from ontology.namespaces import RDF
from worldgraph.server.backend import Backend, TheBackend, while_awaited
from worldgraph.server.negotiation import negotiated
from worldgraph.server.refusal import RefusalError
from worldgraph.server.work import querying
from worldgraph.server.work.formats import GRAPH_FORMATS, TABLE_FORMATS
from worldgraph.server.work.querying import Question

FORM, QUERY, UPDATE = (
    "application/x-www-form-urlencoded",
    "application/sparql-query",
    "application/sparql-update",
)
SD = "http://www.w3.org/ns/sparql-service-description#"
MOST_WARNINGS, LONGEST_WARNING = 5, 500
"""Proxies refuse long headers."""

_TEXT = {"schema": {"type": "string"}}
_GRAPHS = [
    {"name": name, "in": "query", "schema": {"type": "array", "items": {"type": "string"}}}
    for name in ("default-graph-uri", "named-graph-uri")
]
_FORM = {"schema": {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}}

router = APIRouter(
    default_response_class=Response,
    responses={
        200: {"content": dict.fromkeys([*TABLE_FORMATS, *GRAPH_FORMATS], _TEXT)},
        "default": {"description": "Why the query is refused.", "content": {"text/plain": _TEXT}},
    },
)


@router.head("/sparql", include_in_schema=False)
@router.get("/sparql", openapi_extra={"parameters": [{"name": "query", "in": "query", **_TEXT}, *_GRAPHS]})
async def sparql_by_get(request: Request, backend: TheBackend) -> Response:
    """Runs a query. Without parameters, it describes the service."""
    if not request.query_params:
        return await _description(request, backend)
    return await _answer(request, backend, _pairs(request.scope["query_string"]))


@router.post(
    "/sparql", openapi_extra={"parameters": _GRAPHS, "requestBody": {"content": {QUERY: _TEXT, FORM: _FORM}}}
)
async def sparql_by_post(request: Request, backend: TheBackend) -> Response:
    """Runs a query, which is the body or a field of a form."""
    kind, body = (
        request.headers.get("content-type", "").partition(";")[0].strip().lower(),
        await request.body(),
    )
    if kind not in (FORM, QUERY, UPDATE):
        raise RefusalError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, f"Post a query as {QUERY} or as {FORM}.")
    posted = _pairs(body) if kind == FORM else [("query" if kind == QUERY else "update", _text(body))]
    return await _answer(request, backend, [*_pairs(request.scope["query_string"]), *posted])


async def _answer(request: Request, backend: Backend, pairs: list[tuple[str, str]]) -> Response:
    given = ImmutableMultiDict[str, str](pairs)
    if "update" in given:
        raise RefusalError(
            HTTPStatus.FORBIDDEN, "This endpoint is read-only. Edit the world's files instead."
        )
    if len(given.getlist("query")) != 1:
        raise RefusalError(HTTPStatus.BAD_REQUEST, "Give exactly one query.")
    graphs = given.getlist("default-graph-uri"), given.getlist("named-graph-uri")
    question = Question(given["query"], *graphs, _accept(request))
    worlds = tuple((await backend.shelf()).worlds.values())
    task = partial(querying.answer, worlds, question, backend.settings.limits)
    reply = await while_awaited(request, backend.ask(worlds, task))
    response = Response(reply.body, media_type=reply.media_type, headers={"Vary": "Accept"})
    for sentence in reply.warnings[:MOST_WARNINGS]:
        text = quote(sentence, safe=" ,:;?'*/#<>()", errors="replace")[:LONGEST_WARNING]
        response.headers.append("Warning", f'199 worldgraph "{text}"')
    return response


async def _description(request: Request, backend: Backend) -> Response:
    media_type = negotiated(_accept(request), GRAPH_FORMATS)
    graphs = [NamedNode(world_iri(name)) for name in (await backend.shelf()).worlds]
    triples = _service(NamedNode(str(request.url.replace(query=""))), graphs)
    body = pyoxigraph.serialize(triples, format=GRAPH_FORMATS[media_type], prefixes={"sd": SD})
    return Response(body, media_type=media_type, headers={"Vary": "Accept"})


def _service(endpoint: NamedNode, graphs: list[NamedNode]) -> Iterator[Triple]:
    def sd(word: str) -> NamedNode:
        return NamedNode(SD + word)

    service, dataset = BlankNode("service"), BlankNode("dataset")
    yield Triple(service, RDF.type, sd("Service"))
    yield Triple(service, sd("endpoint"), endpoint)
    yield Triple(service, sd("supportedLanguage"), sd("SPARQL11Query"))
    formats = [*(own.iri for own in TABLE_FORMATS.values()), *(own.iri for own in GRAPH_FORMATS.values())]
    for iri in dict.fromkeys(formats):
        yield Triple(service, sd("resultFormat"), NamedNode(iri))
    yield Triple(service, sd("defaultDataset"), dataset)
    yield Triple(dataset, RDF.type, sd("Dataset"))
    yield Triple(dataset, sd("defaultGraph"), BlankNode("union"))
    for index, graph in enumerate(graphs):
        yield Triple(dataset, sd("namedGraph"), BlankNode(f"world{index}"))
        yield Triple(BlankNode(f"world{index}"), sd("name"), graph)


def _accept(request: Request) -> str:
    return ",".join(request.headers.getlist("accept"))


def _pairs(encoded: bytes) -> list[tuple[str, str]]:
    pairs = parse_qsl(encoded.decode("latin-1"), keep_blank_values=True, encoding="latin-1")
    return [(key, _text(value.encode("latin-1"))) for key, value in pairs]


def _text(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise RefusalError(HTTPStatus.BAD_REQUEST, "The request is not UTF-8.") from None
