"""Answers in JSON, and refusals in the form that each client expects."""

import json
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from kg_core.check.report import Report
from worldgraph.server.refusal import RefusalError


class Json(JSONResponse):
    def render(self, content: object) -> bytes:
        """In ASCII, since a file's name or a client's text need not be valid Unicode."""
        return json.dumps(content, separators=(",", ":")).encode()


def refused(request: Request, refusal: RefusalError) -> Response:
    """SPARQL clients and people are shown the body as it is. Programs get JSON."""
    needs_token = refusal.status == HTTPStatus.UNAUTHORIZED
    headers = {"WWW-Authenticate": 'Bearer realm="worldgraph"'} if needs_token else {}
    if request.scope["path"] in ("/", "/sparql"):
        return PlainTextResponse(f"{refusal.message}\n".encode(errors="replace"), refusal.status, headers)
    findings = Report("", refusal.findings).to_json()["findings"]
    return Json({"error": refusal.message, "findings": findings}, refusal.status, headers)
