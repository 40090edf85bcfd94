"""Workers on a Dask cluster. They share no disk with us, so each task carries its world."""

import logging
import pickle
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from importlib.metadata import version

from distributed import Client, KilledWorker

from ontology.errors import WorldgraphError
from worldgraph.batches.executor import Pool
from worldgraph.batches.task import Outcome, Task, attempt, release

CONNECT_S = 10
TASKS_PER_WORKER = 2
"""One to work on, and one that travels meanwhile."""

_one_at_a_time = threading.Lock()


class Cluster(Pool):
    def __init__(self, address: str, tell: Callable[[str], None]) -> None:
        self._address, self._tell, self._has_told = address, tell, False
        # All that goes wrong reaches us as an exception too, and is put in one sentence.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = Client(address, timeout=CONNECT_S, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as problem:
            raise WorldgraphError(f"No Dask scheduler answers at '{address}': {problem}.") from None
        self._executor = self._client.get_executor(pure=False)
        try:
            self._require_our_release()
        except WorldgraphError:
            self.close()
            raise

    def close(self) -> None:
        self._client.close()

    def _require_our_release(self) -> None:
        found = self._client.run(version, "worldgraph", on_error="return")
        try:
            found["the scheduler"] = self._client.run_on_scheduler(version, "worldgraph")
        except ImportError as problem:
            found["the scheduler"] = problem
        for machine, own in found.items():
            if own != release():
                has = f"has {own}" if isinstance(own, str) else "does not have it"
                raise WorldgraphError(f"The whole cluster needs worldgraph {release()}, and {machine} {has}.")

    def _capacity(self) -> int:
        try:
            workers = len(self._client.nthreads())
        except Exception as problem:  # Dask raises plain ones for a client that has lost its scheduler.
            raise self._lost(problem) from None
        if not workers and not self._has_told:
            self._tell(f"Waiting for a worker to join {self._address}.")
        self._has_told = not workers
        return TASKS_PER_WORKER * max(workers, 1)

    def _submit(self, task: Task) -> Future[Outcome]:
        # As bytes, so that the scheduler need not import and rebuild what it only hands on.
        future: Future[Outcome] = self._executor.submit(_work, pickle.dumps(task.detached()))
        return future

    def _collect(self, future: Future[Outcome]) -> Outcome | None:
        try:
            return future.result()
        except KilledWorker:
            return None
        except Exception as problem:
            raise self._lost(problem) from None

    def _lost(self, problem: Exception) -> WorldgraphError:
        cause = str(problem).partition("\n")[0] or type(problem).__name__
        if isinstance(problem, OSError | CancelledError):
            cause = "its scheduler no longer answers. The same command goes on once it does."
        return WorldgraphError(f"The cluster at {self._address} broke off: {cause}")


def _work(packed: bytes) -> Outcome:
    """A worker's threads would share its caches, and gain nothing under Python's own lock."""
    with _one_at_a_time:
        return attempt(pickle.loads(packed))
