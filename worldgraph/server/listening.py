"""Runs the server on a socket until it is told to stop."""

import asyncio
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote

import uvicorn

from ontology.errors import WorldgraphError
from worldgraph.server.app import application
from worldgraph.server.backend import Backend
from worldgraph.server.refusal import RefusalError
from worldgraph.server.settings import Settings


class Server(uvicorn.Server):
    def __init__(self, backend: Backend, on_ready: Callable[[], None]) -> None:
        # There is no log of requests, which would hold the token of the link that signs a browser in.
        options = uvicorn.Config(
            application(backend),
            log_level="warning",
            access_log=False,
            ws="none",
            timeout_graceful_shutdown=5,
        )
        super().__init__(options)
        self._backend, self._on_ready = backend, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()
        self._warming = asyncio.ensure_future(self._warm_up())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Ending the workers first answers every request that waits for one."""
        self._backend.close()
        await super().shutdown(sockets)

    async def _warm_up(self) -> None:
        """The first worker takes a while to start, and the rest do not."""
        with suppress(RefusalError):
            await self._backend.lookups.call(os.getpid)


def listener(host: str, port: int) -> socket.socket:
    try:
        family, *_ = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        return socket.create_server((host, port), family=family)
    except (socket.gaierror, UnicodeError):
        cause = "There is no such address"
    except OSError as problem:
        cause = os.strerror(problem.errno or 0)
    raise WorldgraphError(f"Cannot listen on {host}:{port}: {cause}. See --host and --port.")


def address(settings: Settings, port: int) -> str:
    host = socket.gethostname() if settings.host in ("0.0.0.0", "::") else settings.host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def page_link(settings: Settings, port: int) -> str:
    return f"{address(settings, port)}/" + (
        f"?token={quote(settings.token, safe='')}" if settings.token else ""
    )
