"""The public HTTP API. What would break its routes or keys goes under another version."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from kg_core.ids import world_iri
from ontology.errors import WorldgraphError
from worldgraph.checking import CheckOptions
from worldgraph.remote import REMARKS_HEADER, Remarks
from worldgraph.server import shapes
from worldgraph.server.backend import Backend, TheBackend, while_awaited
from worldgraph.server.library import chosen
from worldgraph.server.refusal import RefusalError
from worldgraph.server.responses import Json
from worldgraph.server.work import checking, generating, routing

ZIP = "application/zip"

router = APIRouter(responses=shapes.REFUSALS)


@router.get("/worlds", response_model=shapes.Worlds)
async def worlds(backend: TheBackend) -> Response:
    """The worlds that are served."""
    names = (await backend.shelf()).worlds
    return Json({"worlds": [{"world": name, "graph": world_iri(name)} for name in names]})


@router.get("/check", response_model=shapes.Reports)
async def check(
    asked: Annotated[shapes.CheckRequest, Query()], request: Request, backend: TheBackend
) -> Response:
    """Checks worlds as their files are now. A world with errors is still a 200, with `ok` false."""
    served = (await backend.shelf()).worlds
    wanted = [chosen(served, name) for name in dict.fromkeys(asked.world or served)]
    try:
        options = CheckOptions(asked.strict, asked.fail_on, asked.ignore, robot_radius=asked.robot_radius)
    except WorldgraphError as problem:
        raise RefusalError.of(problem) from None

    async def one_by_one() -> list[object]:
        """So that a large library leaves workers for others."""
        return [(await backend.lookups.call(checking.report, world, options)).to_json() for world in wanted]

    return Json({"worlds": await while_awaited(request, one_by_one())})


@router.get("/route", response_model=shapes.Route)
async def route(asked: Annotated[shapes.RouteRequest, Query()], backend: TheBackend) -> Response:
    """Directions from one place to another, with the path. If there is no route, 422 says what blocks it."""
    world = chosen((await backend.shelf()).worlds, asked.world)
    return Json(await backend.lookups.call(routing.route, world, asked))


@router.post(
    "/generate",
    response_class=Response,
    responses={
        200: {
            "description": "A zip with world.yaml at its root.",
            "content": {ZIP: {"schema": {"type": "string", "format": "binary"}}},
            "headers": {
                REMARKS_HEADER: {
                    "description": "JSON: {planner, unmet, ignored}.",
                    "schema": {"type": "string"},
                }
            },
        }
    },
)
async def generate(asked: shapes.GenerateRequest, request: Request, backend: TheBackend) -> Response:
    """Generates a furnished world from a description. The server keeps nothing of it."""
    archive, remarks = await generated(asked, request, backend)
    return as_download(archive, "world", {REMARKS_HEADER: remarks.as_header()})


async def generated(
    asked: shapes.GenerateRequest, request: Request, backend: Backend
) -> tuple[bytes, Remarks]:
    model = None if asked.offline else backend.settings.model
    return await while_awaited(
        request, backend.jobs.call(generating.generate, asked.prompt, asked.seed, model)
    )


def as_download(archive: bytes, name: str, headers: dict[str, str]) -> Response:
    disposition = {"Content-Disposition": f'attachment; filename="{name}.zip"'}
    return Response(archive, media_type=ZIP, headers=headers | disposition)
