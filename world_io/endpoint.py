"""Worlds on a SPARQL 1.1 server: putting them there, and asking them."""

import base64
import os
import re
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request

import pyoxigraph
from pyoxigraph import Literal, NamedNode, QueryResultsFormat, QuerySolutions, RdfFormat, Store, Triple
from SPARQLWrapper import JSON, POST, TURTLE, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

from kg_core.query.dataset import (
    HIERARCHY_GRAPH,
    VOCABULARY_GRAPH,
    hierarchy,
    insertion,
    own_prefixes,
    replacement,
)
from kg_core.query.errors import QUERY_KEYWORDS, QueryError
from kg_core.query.queryable import Answer, Complaints, Queryable, parse_error
from kg_core.query.tokens import code_tokens, keywords, missing_declarations, named_iris
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.namespaces import GEOF, SH, WG, WGF

USER, PASSWORD, TOKEN = (f"WORLDGRAPH_ENDPOINT_{part}" for part in ("USER", "PASSWORD", "TOKEN"))

_ADVICE = {
    401: f"Set {USER} and {PASSWORD}, or {TOKEN}, to what it accepts.",
    403: f"It may be read-only, or want other credentials in {USER} and {PASSWORD}, or {TOKEN}.",
    404: "Is this the URL of its SPARQL service?",
    405: "Is this the URL of its SPARQL service?",
    413: "The request is larger than it allows.",
}


class EndpointError(WorldgraphError):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class _Reply(NamedTuple):
    body: bytes
    media_type: str


class _Client(SPARQLWrapper):
    def _createRequest(self) -> Request:  # noqa: N802
        """SPARQLWrapper's own credentials would follow a redirect to another host."""
        request = super()._createRequest()
        if token := os.environ.get(TOKEN, "").strip():
            request.add_unredirected_header("Authorization", f"Bearer {token}")
        elif user := os.environ.get(USER):
            login = base64.b64encode(os.fsencode(f"{user}:{os.environ.get(PASSWORD, '')}"))
            request.add_unredirected_header("Authorization", f"Basic {login.decode()}")
        return request

    def _parseQueryType(self, query: str) -> str:  # noqa: N802
        """Its own guess trips over comments, and takes long on a large update."""
        if query.startswith("DROP"):
            return "DROP"
        return next((t.keyword for t in code_tokens(query) if t.keyword in QUERY_KEYWORDS), "SELECT")


class Endpoint:
    """Many servers take queries at `/query` and updates at `/update`. Either URL will do, or their parent."""

    def __init__(self, url: str, timeout: float) -> None:
        try:
            parts = urlsplit(url)
            is_web = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        except ValueError:
            is_web = False
        if re.match(r"([^/]*//)?[^/]*@", url):
            raise EndpointError(f"Keep credentials out of the URL. Set {USER} and {PASSWORD} instead.")
        if not is_web or not url.isascii():
            raise EndpointError(f"'{url}' is not a URL such as http://localhost:7878/query.")
        if not re.fullmatch(r"[ -~]*", os.environ.get(TOKEN, "").strip()):
            raise EndpointError(f"{TOKEN} holds a character that a token cannot have.")
        self.url, self._parts, self._timeout = url, parts._replace(fragment=""), timeout

    def publish(self, view: View) -> None:
        model = view.model
        prefixes = [Triple(NamedNode(iri), SH.prefix, Literal(p)) for p, iri in own_prefixes(model).items()]
        steps = [replacement(model.ids.world, view.triples), insertion(HIERARCHY_GRAPH, hierarchy(model))]
        if prefixes:
            steps.append(insertion(VOCABULARY_GRAPH, prefixes))
        reply = self._send("update", " ;\n".join(steps))
        # Some servers report success with a web page, but so does one that knows no SPARQL.
        if "html" in reply.media_type and not self.ask(f"ASK {{ GRAPH {model.ids.world} {{ ?s ?p ?o }} }}"):
            raise EndpointError(f"{self.url} accepted the update, but does not have the world.")

    def ask(self, text: str, graphs: Sequence[str] = ()) -> Answer:
        """`graphs` together are the default graph, and each is a named one."""
        body, media_type = self._send("query", text, graphs)
        try:
            if not keywords(text) & {"CONSTRUCT", "DESCRIBE"}:
                syntax = QueryResultsFormat.from_media_type(media_type) or QueryResultsFormat.JSON
                return pyoxigraph.parse_query_results(body, syntax)
            store = Store()
            store.load(body, RdfFormat.from_media_type(media_type) or RdfFormat.TURTLE)
            return store.query("CONSTRUCT WHERE { ?s ?p ?o }")
        except (SyntaxError, ValueError):
            raise EndpointError(f"{self.url} sent {media_type}, not SPARQL results. {_ADVICE[404]}") from None

    def _send(self, service: str, text: str, graphs: Sequence[str] = ()) -> _Reply:
        path = self._parts.path
        parent, _, last = path.rstrip("/").rpartition("/")
        if last in ("query", "update"):
            return self._post(f"{parent}/{service}", text, graphs)
        try:
            return self._post(path, text, graphs)
        except EndpointError as refusal:
            if refusal.status not in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
                raise
        return self._post(f"{path.rstrip('/')}/{service}", text, graphs)

    def _post(self, path: str, text: str, graphs: Sequence[str]) -> _Reply:
        url = self._parts._replace(path=path).geturl()
        client = _Client(url, agent="worldgraph")
        client.setQuery(text)
        client.setMethod(POST)
        client.setOnlyConneg(True)
        client.setReturnFormat(TURTLE if client.queryType in ("CONSTRUCT", "DESCRIBE") else JSON)
        client.timeout = self._timeout  # type: ignore[assignment]  # Its setter drops fractions.
        for graph in graphs:
            client.addParameter("default-graph-uri", graph)
            client.addParameter("named-graph-uri", graph)
        try:
            with client.query().response as response:
                if response.geturl() != url:  # The request's body was lost on the way.
                    raise EndpointError(
                        f"{url} redirects to {response.geturl()}. Use that URL, if it is right."
                    )
                return _Reply(response.read(), response.headers.get_content_type())
        except (SPARQLWrapperException, OSError, HTTPException, UnicodeError) as problem:
            raise self._explained(url, problem) from None

    def _explained(self, url: str, problem: Exception) -> EndpointError:
        refusal = problem.__context__ if isinstance(problem, SPARQLWrapperException) else problem
        if isinstance(refusal, HTTPError):
            # SPARQLWrapper has read the body of the refusals that it knows, and keeps only its repr.
            body = refusal.read(2000).decode(errors="replace") or str(problem).partition("Response:")[2]
            said = " ".join(re.sub(r"<[/!a-zA-Z][^>:]*>|\\n|^\s*b['\"]|['\"]\s*$", " ", body).split())[:300]
            parts = (f"{url} answered {refusal.code} {refusal.reason}.", _ADVICE.get(refusal.code))
            return EndpointError(
                " ".join(filter(None, (*parts, said and f"It says: {said!r}"))), refusal.code
            )
        cause = problem.reason if isinstance(problem, URLError) else problem
        if isinstance(cause, TimeoutError):
            return EndpointError(f"{url} did not answer within {self._timeout:g} s. See --timeout.")
        return EndpointError(f"Cannot reach {url}: {getattr(cause, 'strerror', None) or cause}.")


class PublishedWorlds(Queryable):
    """The graphs on a server that describe themselves as a `wg:World`."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        worlds = self._pairs(f"GRAPH ?key {{ ?key a {WG.World} ; {WG.name} ?value }}")
        namespaces = self._pairs(f"GRAPH {VOCABULARY_GRAPH} {{ ?value {SH.prefix} ?key }}")
        super().__init__(worlds, namespaces)

    def _pairs(self, pattern: str) -> dict[str, str]:
        try:
            answer = self._endpoint.ask(f"SELECT ?key ?value {{ {pattern} }} ORDER BY ?key ?value")
            rows = (
                [(row["key"], row["value"]) for row in answer] if isinstance(answer, QuerySolutions) else []
            )
        except SyntaxError as problem:
            raise EndpointError(f"{self._endpoint.url} sent broken results: {problem}") from None
        return {key.value: value.value for key, value in rows if key and value}

    def _run(self, text: str, complaints: Complaints) -> Answer:
        for iri, written in named_iris(text, self.prefixes).items():
            if iri.startswith(WGF.iri):
                raise QueryError(f"A server does not have {written}. Ask the worlds' folders, or a --store.")
        graphs = [*self.worlds, HIERARCHY_GRAPH.value] if self.worlds and "FROM" not in keywords(text) else []
        try:
            return self._endpoint.ask(self._prologue(text) + text, graphs)
        except EndpointError as refusal:
            # The server judges first, since it may know more than standard SPARQL. We only say it better.
            if refusal.status == HTTPStatus.BAD_REQUEST and (
                own := parse_error(text, self.prefixes, self.base)
            ):
                raise own from None
            raise

    def _prologue(self, text: str) -> str:
        """On one line, so that the server's line numbers hold."""
        base = f"BASE <{self.base}> " if self.base and "BASE" not in keywords(text) else ""
        return base + "".join(f"{each} " for each in missing_declarations(text, self.prefixes))

    def _remarks(self, text: str) -> Iterator[str]:
        if not self.worlds:
            yield f"{self._endpoint.url} has no worlds. Put some there with 'worldgraph publish'."
            return
        yield from super()._remarks(text)
        if any(iri.startswith(GEOF.iri) for iri in named_iris(text, self.prefixes)):
            yield "The server runs its own geof: functions, which may read metres as degrees."
