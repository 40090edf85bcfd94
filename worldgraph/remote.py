"""Asks a generation server for a world: `worldgraph serve`, or any other that answers a prompt with a zip."""

import json
import os
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPException
from urllib import request
from urllib.error import URLError
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from generative.brief import one_line
from generative.generation import Generation
from ontology.errors import UnmetRequestError, WorldgraphError
from world_io.arena.world_yaml import WORLD_FILE
from world_io.assets.pinned.archives import RefusedError, unpack
from world_io.assets.pinned.download import MAX_ARCHIVE_BYTES
from world_io.disk.folder import Folder
from world_io.endpoint import TOKEN
from world_io.resolution import legacy_levels

REMARKS_HEADER = "Worldgraph-Remarks"
LONGEST_HEADER = 4000
"""Proxies refuse much more."""
TIMEOUT_S = 660
PATHS = ("/api/v1/generate", "/generate", "/")
"""Where a server may take a prompt, if its URL does not say."""


class Remarks(BaseModel):
    """What a zip cannot say of its world. Another maker's server says nothing."""

    planner: str = "remote"
    unmet: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()

    def as_header(self) -> str:
        for most in range(max(len(self.unmet), len(self.ignored)), -1, -1):
            lists = {"unmet": _first(self.unmet, most), "ignored": _first(self.ignored, most)}
            if len(header := json.dumps({"planner": self.planner, **lists})) <= LONGEST_HEADER:
                break
        return header


def generated_by(url: str, prompt: str, seed: int | None = None, *, offline: bool = False) -> Generation:
    """The zip is unpacked in memory, so nothing of one that is refused gets to the disk."""
    fields = (
        {"prompt": prompt} | ({} if seed is None else {"seed": seed}) | ({"offline": True} if offline else {})
    )
    for address in _addresses(url):
        status, header, body = _post(address, json.dumps(fields).encode())
        if status not in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
            break
    if status != HTTPStatus.OK:
        raise _refusal(url, status, body)
    remarks = Remarks()
    with suppress(ValidationError):
        remarks = Remarks.model_validate_json(header)
    unmet, ignored = (tuple(map(_printable, lines)) for lines in (remarks.unmet, remarks.ignored))
    return Generation(_world_in(body, url), _printable(remarks.planner), unmet, ignored)


def _addresses(url: str) -> list[str]:
    with suppress(ValueError):
        parts = urlsplit(url)
        if "@" in parts.netloc:
            raise WorldgraphError(f"Keep credentials out of the URL. Set {TOKEN} instead.")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isascii():
            return [url] if parts.path.strip("/") else [parts._replace(path=p).geturl() for p in PATHS]
    raise WorldgraphError(f"'{url}' is not a URL such as http://localhost:5501.")


def _post(url: str, body: bytes) -> tuple[int, str, bytes]:
    # With only these handlers, no redirect takes the prompt or the token elsewhere.
    opener = request.OpenerDirector()
    for handler in (request.ProxyHandler(), request.HTTPHandler(), request.HTTPSHandler()):
        opener.add_handler(handler)
    headers = {
        "Content-Type": "application/json",
        "Accept": "application/zip, */*",
        "User-Agent": "worldgraph",
    }
    if token := os.environ.get(TOKEN, "").strip():
        if not (token.isascii() and token.isprintable()):
            raise WorldgraphError(f"{TOKEN} holds a character that a token cannot have.")
        headers["Authorization"] = f"Bearer {token}"
    try:
        with opener.open(request.Request(url, body, headers), timeout=TIMEOUT_S) as reply:
            if len(data := reply.read(MAX_ARCHIVE_BYTES + 1)) > MAX_ARCHIVE_BYTES:
                raise WorldgraphError(f"{url} sent over the limit of {MAX_ARCHIVE_BYTES // 2**20} MiB.")
            return reply.status, reply.headers.get(REMARKS_HEADER, ""), data
    except (OSError, HTTPException, ValueError) as problem:
        cause = problem.reason if isinstance(problem, URLError) else problem
        raise WorldgraphError(f"Cannot reach {url}: {getattr(cause, 'strerror', None) or cause}.") from None


def _refusal(url: str, status: int, body: bytes) -> WorldgraphError:
    said = body[:10_000].decode(errors="replace")
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        said = str(json.loads(said)["error"])
        if status == HTTPStatus.UNPROCESSABLE_ENTITY:
            return UnmetRequestError(_printable(said))
    advice = f" Set {TOKEN} to its token." if status == HTTPStatus.UNAUTHORIZED else ""
    return WorldgraphError(f"{url} answered {status}: {one_line(said) or 'no reason given.'}{advice}")


def _world_in(archive: bytes, url: str) -> dict[str, bytes]:
    try:
        files = unpack(archive)
    except RefusedError as problem:
        raise WorldgraphError(f"What {url} sent is refused. {problem}") from None
    if WORLD_FILE not in files and not legacy_levels(Folder(changes=files)):
        raise WorldgraphError(f"What {url} sent is refused. The archive has no {WORLD_FILE} at its root.")
    return files


def _first(sentences: tuple[str, ...], most: int) -> list[str]:
    return [*sentences[:most], *([f"And {len(sentences) - most} more."] if len(sentences) > most else [])]


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)
