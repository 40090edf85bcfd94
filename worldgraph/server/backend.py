"""What the routes work with: the library, and a pool of workers for each kind of work."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache, partial
from http import HTTPStatus
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from worldgraph.server.library import Library, Served, Shelf
from worldgraph.server.refusal import RefusalError
from worldgraph.server.settings import Settings
from worldgraph.server.work import querying, snapshots
from worldgraph.server.workers import Pool

T = TypeVar("T")

LOOKUP_WORKERS = 3
JOB_WORKERS = 2
READING_WORKERS = 2
SNAPSHOTS_KEPT = 4


class Backend:
    """With a pool each, neither slow queries nor long jobs can keep the page from showing a world."""

    def __init__(self, library: Library, settings: Settings) -> None:
        self.library, self.settings, limits = library, settings, settings.limits
        self.queries = Pool(limits.workers, limits.work_s, limits.query_memory_bytes)
        self.lookups = Pool(LOOKUP_WORKERS, limits.work_s)
        self.jobs = Pool(JOB_WORKERS, limits.work_s)
        self._readers = Pool(READING_WORKERS, limits.work_s)
        self._reading = lru_cache(SNAPSHOTS_KEPT)(self._read)

    async def shelf(self) -> Shelf:
        return await asyncio.to_thread(self.library.shelf)

    async def ask(self, worlds: tuple[Served, ...], question: Callable[[], T]) -> T:
        """The time that the worlds take to load does not count against the query."""
        limits = self.settings.limits
        async with self.queries.worker() as worker:
            if not await worker.call(partial(querying.holds, worlds), limits.work_s):
                snapshot = await self._snapshot(worlds)
                await worker.call(partial(querying.hold, worlds, snapshot), limits.work_s)
            return await worker.call(question, limits.query_s)

    def close(self) -> None:
        for pool in (self.queries, self.lookups, self.jobs, self._readers):
            pool.close()

    async def _snapshot(self, worlds: tuple[Served, ...]) -> snapshots.Snapshot:
        """All who ask share one reading, which goes on if they hang up."""
        try:
            return await asyncio.shield(self._reading(worlds))
        except RefusalError:
            self._reading.cache_clear()  # Its worker may only have died.
            raise

    def _read(self, worlds: tuple[Served, ...]) -> asyncio.Future[snapshots.Snapshot]:
        return asyncio.ensure_future(self._readers.call(snapshots.snapshot, worlds))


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
