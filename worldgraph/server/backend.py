"""What the routes work with: the library, and a pool of workers for each kind of work."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from http import HTTPStatus
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from worldgraph.server.library import Library, Served, Shelf
from worldgraph.server.refusal import RefusalError
from worldgraph.server.settings import Settings
from worldgraph.server.work import querying
from worldgraph.server.workers import Pool

T = TypeVar("T")

LOOKUP_WORKERS = 3
JOB_WORKERS = 2


class Backend:
    """With a pool each, neither slow queries nor long jobs can keep the page from showing a world."""

    def __init__(self, library: Library, settings: Settings) -> None:
        self.library, self.settings, limits = library, settings, settings.limits
        self.queries = Pool(limits.workers, limits.work_s, limits.query_memory_bytes)
        self.lookups = Pool(LOOKUP_WORKERS, limits.work_s)
        self.jobs = Pool(JOB_WORKERS, limits.work_s)

    async def shelf(self) -> Shelf:
        return await asyncio.to_thread(self.library.shelf)

    async def ask(self, worlds: Sequence[Served], question: Callable[[], T]) -> T:
        """The time that the worlds take to load does not count against the query."""
        limits = self.settings.limits
        async with self.queries.worker() as worker:
            await worker.call(partial(querying.prepare, tuple(worlds)), limits.work_s, is_for_all=True)
            return await worker.call(question, limits.query_s)

    def close(self) -> None:
        for pool in (self.queries, self.lookups, self.jobs):
            pool.close()


async def _backend(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


TheBackend = Annotated[Backend, Depends(_backend)]


async def while_awaited(request: Request, work: Awaitable[T]) -> T:
    """Stops the work if the client hangs up. The request's body must have been read."""

    async def hanging_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    task, watch = asyncio.ensure_future(work), asyncio.ensure_future(hanging_up())
    try:
        await asyncio.wait([task, watch], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise RefusalError(HTTPStatus.REQUEST_TIMEOUT, "The client did not wait.")
        return task.result()
    finally:
        task.cancel()
        watch.cancel()
