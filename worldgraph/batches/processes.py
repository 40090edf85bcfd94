"""Workers on this machine."""

import gc
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait

from worldgraph.batches.executor import Pool
from worldgraph.batches.task import Outcome, Task, attempt


class Processes(Pool):
    """Each worker is a pool of its own, because one death breaks a whole `ProcessPoolExecutor`."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._idle: list[ProcessPoolExecutor] = []
        self._busy: dict[Future[Outcome], ProcessPoolExecutor] = {}
        self._lifeline, self._our_end = multiprocessing.Pipe(duplex=False)

    def close(self) -> None:
        self._our_end.close()
        for worker in (*self._idle, *self._busy.values()):
            worker.shutdown()
        self._lifeline.close()

    def _capacity(self) -> int:
        return self._jobs

    def _submit(self, task: Task) -> Future[Outcome]:
        worker = self._idle.pop() if self._idle else self._hire()
        try:
            future = worker.submit(attempt, task)
        except BrokenExecutor:
            return self._submit(task)
        self._busy[future] = worker
        return future

    def _collect(self, future: Future[Outcome]) -> Outcome | None:
        worker = self._busy.pop(future)
        if isinstance(future.exception(), BrokenExecutor):
            return None
        self._idle.append(worker)
        return future.result()

    def _hire(self) -> ProcessPoolExecutor:
        # A fork would copy the locks of the store's and MuJoCo's threads.
        worker = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start, (self._lifeline,))
        # Ctrl-C is for us. A process that is born ignoring it does so even while it imports.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            worker.submit(int)
        finally:
            signal.signal(signal.SIGINT, usual)
        return worker


def _start(lifeline: Connection) -> None:
    gc.set_threshold(100_000)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    """Its other end closes when the batch is over, and also when the parent is killed."""
    wait([lifeline])
    os._exit(0)
