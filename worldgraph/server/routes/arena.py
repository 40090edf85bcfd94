"""Answers Arena's `generate_world`, which posts a prompt to a server's address and unpacks the reply.

Its path and body are not published, so each usual way to post a prompt is taken.
"""

import json
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from worldgraph.server.backend import TheBackend
from worldgraph.server.refusal import RefusalError
from worldgraph.server.routes import api
from worldgraph.server.shapes import GenerateRequest

router = APIRouter()


@router.post("/")
@router.post("/generate")
async def generate(request: Request, backend: TheBackend) -> Response:
    fields = {**request.query_params, **_fields((await request.body()).decode(errors="replace"))}
    try:
        asked = GenerateRequest.model_validate(
            {k: fields[k] for k in GenerateRequest.model_fields if k in fields}
        )
    except ValidationError:
        message = 'Post the description as text, or as {"prompt": "...", "seed": 0}.'
        raise RefusalError(HTTPStatus.BAD_REQUEST, message) from None
    return await api.generate(asked, request, backend)


def _fields(body: str) -> dict[str, object]:
    """By its looks, since clients such as curl call everything a form."""
    with suppress(ValueError, RecursionError):
        data = json.loads(body)
        return data if isinstance(data, dict) else {"prompt": data}
    form: dict[str, object] = dict(parse_qsl(body))
    return form if "prompt" in form or not body else {"prompt": body}
