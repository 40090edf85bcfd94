"""The page, and what only it asks for. All below `/_page` may change with any release."""

from dataclasses import asdict
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, get_args

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel

from kg_core.query.catalogue import named_queries
from kg_core.routes.directions.language import languages
from kg_core.routes.router import Style
from worldgraph.server.backend import TheBackend, while_awaited
from worldgraph.server.library import Served, chosen
from worldgraph.server.refusal import RefusalError
from worldgraph.server.responses import Json
from worldgraph.server.routes import api
from worldgraph.server.shapes import GenerateRequest, RouteRequest
from worldgraph.server.work import checking, facts, plans, querying, routing, runs

STATIC = Path(__file__).parents[1] / "static"

router = APIRouter()


class Asking(BaseModel):
    text: str = ""
    named: str | None = None
    params: dict[str, str] = {}


class Running(BaseModel):
    scenario: str | None = None
    seed: int = 0
    duration: float | None = None


async def _world(world: str, backend: TheBackend) -> Served:
    return chosen({**backend.library.drafts, **(await backend.shelf()).worlds}, world)


TheWorld = Annotated[Served, Depends(_world)]


@router.api_route("/", methods=["GET", "HEAD"])
async def page() -> Response:
    return FileResponse(STATIC / "index.html")


@router.get("/_page/choices")
async def choices(backend: TheBackend) -> Response:
    model = backend.settings.model
    return Json(
        {
            "queries": [asdict(query) for query in named_queries().values()],
            "styles": get_args(Style),
            "languages": languages(),
            "model": model and model.model,
        }
    )


@router.get("/_page/library")
async def library(backend: TheBackend) -> Response:
    shelf = await backend.shelf()
    return Json({"revision": shelf.revision, "worlds": [*shelf.worlds], "drafts": [*backend.library.drafts]})


@router.get("/_page/plan")
async def plan(world: TheWorld, backend: TheBackend) -> Response:
    return Json(await backend.lookups.call(plans.plan, world))


@router.get("/_page/findings")
async def findings(world: TheWorld, backend: TheBackend) -> Response:
    return Json(await backend.lookups.call(checking.pins, world))


@router.get("/_page/facts")
async def facts_of(world: TheWorld, entity: str, backend: TheBackend) -> Response:
    return Json(await backend.lookups.call(facts.facts, world, entity))


@router.get("/_page/route")
async def route(asked: Annotated[RouteRequest, Query()], backend: TheBackend) -> Response:
    return Json(await backend.lookups.call(routing.route, await _world(asked.world or "", backend), asked))


@router.post("/_page/query")
async def query(world: TheWorld, asked: Asking, request: Request, backend: TheBackend) -> Response:
    task = partial(querying.table, world, asked.text, asked.named, asked.params, backend.settings.limits)
    return Json(await while_awaited(request, backend.ask((world,), task)))


@router.post("/_page/drafts")
async def draft(asked: GenerateRequest, request: Request, backend: TheBackend) -> Response:
    archive, remarks = await api.generated(asked, request, backend)
    return Json({"world": backend.library.add_draft(archive).name, **remarks.model_dump()})


@router.get("/_page/download")
async def download(world: TheWorld) -> Response:
    if world.archive is None:
        raise RefusalError(HTTPStatus.NOT_FOUND, "Only a generated world can be downloaded.")
    return api.as_download(world.archive, world.name, {})


@router.post("/_page/run")
async def run(world: TheWorld, asked: Running, request: Request, backend: TheBackend) -> Response:
    work = backend.jobs.call(runs.record, world, asked.scenario, asked.seed, asked.duration)
    return Response(await while_awaited(request, work), media_type="application/jsonl")


@router.get("/_page/stage")
async def stage(world: TheWorld, backend: TheBackend, scenario: str | None = None) -> Response:
    return Json(await backend.lookups.call(runs.stage, world, scenario))
