"""Processes that do the server's work. A running query cannot be interrupted, but a process can be ended."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TypeVar, cast

from ontology.errors import WorldgraphError
from worldgraph.server.refusal import RefusalError

T = TypeVar("T")

GRACE_S = 5.0
"""This long after its limit, a worker whose server is gone ends itself."""
CLOSING = "The server is closing."
TOO_MUCH = "The work was stopped: it ran out of memory, or is nested too deeply."

if sys.platform == "win32":
    _processes = multiprocessing.get_context("spawn")
else:
    # Forked from a process that has done the imports, a replacement is ready at once.
    _processes = multiprocessing.get_context("forkserver")
    _processes.set_forkserver_preload(["worldgraph.server.app"])


class Worker:
    """Its process starts with the first call, and anew after one that had to be cut off."""

    def __init__(self, threads: ThreadPoolExecutor, memory_bytes: int | None) -> None:
        self._threads, self._memory_bytes = threads, memory_bytes
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Connection | None = None
        self._is_dismissed = False

    async def call(self, task: Callable[[], T], limit_s: float) -> T:
        """`task` is a module's function, or a `partial` of one."""
        self._is_dismissed = False
        exchange = self._threads.submit(self._exchange, task, limit_s)
        try:
            reply = await asyncio.shield(asyncio.wrap_future(exchange))
        except asyncio.CancelledError:
            self.dismiss()
            await asyncio.wrap_future(exchange)
            raise
        if isinstance(reply, RefusalError):
            raise reply
        return cast(T, reply)

    def dismiss(self) -> None:
        self._is_dismissed = True
        process, self._process = self._process, None
        if process:
            process.kill()

    def _exchange(self, task: Callable[[], object], limit_s: float) -> object:
        process = self._process
        if not (self._pipe and process and process.is_alive()):
            self._pipe = self._start()
        cause = TOO_MUCH
        with suppress(EOFError, OSError):
            if not self._is_dismissed:
                self._pipe.send((task, limit_s))
                if self._pipe.poll(limit_s):
                    return self._pipe.recv()
                cause = f"This took longer than the server's limit of {limit_s:g} s, and was stopped."
        cause = CLOSING if self._is_dismissed else cause
        self.dismiss()
        self._pipe.close()
        return RefusalError(HTTPStatus.SERVICE_UNAVAILABLE, cause)

    def _start(self) -> Connection:
        ours, theirs = _processes.Pipe()
        with theirs:
            process = _processes.Process(target=_work, args=(theirs, self._memory_bytes), daemon=True)
            process.start()
        self._process = process
        return ours


class Pool:
    def __init__(self, size: int, limit_s: float, memory_bytes: int | None = None) -> None:
        self._threads = ThreadPoolExecutor(size)
        self._workers = [Worker(self._threads, memory_bytes) for _ in range(size)]
        # The last one used has the worlds in memory, and the others are not even started until needed.
        self._idle = asyncio.LifoQueue[Worker]()
        self._limit_s, self._is_closed = limit_s, False
        for worker in self._workers:
            self._idle.put_nowait(worker)

    @asynccontextmanager
    async def worker(self) -> AsyncIterator[Worker]:
        worker = await self._idle.get()
        try:
            if self._is_closed:
                raise RefusalError(HTTPStatus.SERVICE_UNAVAILABLE, CLOSING)
            yield worker
        finally:
            self._idle.put_nowait(worker)

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        async with self.worker() as worker:
            return await worker.call(partial(function, *arguments), self._limit_s)

    def close(self) -> None:
        self._is_closed = True
        for worker in self._workers:
            worker.dismiss()


def _work(pipe: Connection, memory_bytes: int | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends its workers.
    if memory_bytes and sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is set already.
            resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))
    with Path(os.devnull).open("w") as nowhere, suppress(EOFError, OSError):
        while True:
            task, limit_s = pipe.recv()
            faulthandler.dump_traceback_later(limit_s + GRACE_S, file=nowhere, exit=True)
            reply = _reply_to(task)
            faulthandler.cancel_dump_traceback_later()
            pipe.send(reply)


def _reply_to(task: Callable[[], object]) -> object:
    try:
        return task()
    except RefusalError as refusal:
        return refusal
    except WorldgraphError as problem:
        return RefusalError.of(problem)
    except MemoryError:
        return RefusalError(HTTPStatus.SERVICE_UNAVAILABLE, TOO_MUCH)
    except Exception:
        traceback.print_exc()
        return RefusalError(HTTPStatus.INTERNAL_SERVER_ERROR, "The server failed. Its log says where.")
