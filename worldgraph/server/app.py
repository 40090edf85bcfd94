"""Puts the routes together, behind the gate."""

from collections.abc import Sequence
from http import HTTPStatus
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from worldgraph.server.backend import Backend
from worldgraph.server.gate import Gate
from worldgraph.server.refusal import RefusalError
from worldgraph.server.responses import Json, refused
from worldgraph.server.routes import api, arena, page, sparql

ABOUT = """Query, check and route the worlds that are served, and generate new ones.

A server that has a token wants it as `Authorization: Bearer TOKEN`."""


def application(backend: Backend) -> FastAPI:
    # FastAPI's own pages for the schema load their scripts from a CDN.
    app = FastAPI(
        title="worldgraph",
        version=version("worldgraph"),
        description=ABOUT,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        default_response_class=Json,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.backend = backend
    app.include_router(sparql.router)
    app.include_router(api.router, prefix="/api/v1")
    app.include_router(arena.router, include_in_schema=False)
    app.include_router(page.router, include_in_schema=False)
    app.mount("/_page/static", StaticFiles(directory=page.STATIC))
    for kind in (RefusalError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _answer_to)
    app.add_middleware(Gate, backend.settings)
    return app


async def _answer_to(request: Request, problem: Exception) -> Response:
    if isinstance(problem, RefusalError):
        return refused(request, problem)
    if isinstance(problem, HTTPException):
        response = refused(request, RefusalError(HTTPStatus(problem.status_code), f"{problem.detail}."))
        response.headers.update(problem.headers or {})
        return response
    mistakes = problem.errors() if isinstance(problem, RequestValidationError) else []
    sentences = (_sentence(mistake["loc"], mistake["msg"]) for mistake in mistakes)
    return refused(request, RefusalError(HTTPStatus.BAD_REQUEST, " ".join(sentences)))


def _sentence(place: Sequence[str | int], cause: str) -> str:
    key = next(part for part in reversed(place) if isinstance(part, str))
    return (
        "The body must be a JSON object, sent as application/json." if key == "body" else f"{key}: {cause}."
    )
