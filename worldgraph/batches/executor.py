"""Where tasks are worked on. Commands know only `Executor`."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Protocol, TypeVar

from worldgraph.batches.task import Failure, Outcome, Task, attempt
from worldgraph.extras import require_extra

T = TypeVar("T", bound=Task)

POLL_S = 1.0
"""How soon a worker that joins a cluster gets work."""


class Executor(Protocol):
    def outcomes(self, tasks: Iterable[T]) -> Iterator[tuple[T, Outcome]]:
        """In the order in which they end. Only a few are under way, or kept in memory, at a time."""

    def close(self) -> None:
        """Gives up whatever is under way."""


class InProcess:
    def outcomes(self, tasks: Iterable[T]) -> Iterator[tuple[T, Outcome]]:
        return ((task, attempt(task)) for task in tasks)

    def close(self) -> None:
        pass


class Pool(ABC):
    """Workers in other processes, which may die. A task fails if it loses its worker twice."""

    @abstractmethod
    def _capacity(self) -> int: ...

    @abstractmethod
    def _submit(self, task: Task) -> Future[Outcome]: ...

    @abstractmethod
    def _collect(self, future: Future[Outcome]) -> Outcome | None:
        """None if its worker died."""

    def outcomes(self, tasks: Iterable[T]) -> Iterator[tuple[T, Outcome]]:
        waiting, retried = deque(tasks), set[str]()
        running: dict[Future[Outcome], T] = {}
        while waiting or running:
            ended = []
            for future in wait(running, POLL_S, FIRST_COMPLETED).done:
                task, outcome = running.pop(future), self._collect(future)
                if outcome is None and task.name not in retried:
                    retried.add(task.name)
                    waiting.appendleft(task)
                else:
                    ended.append((task, outcome or Failure("Its worker died, and so did the next.")))
            # The workers get more before the caller takes its time over the results.
            for _ in range(min(len(waiting), self._capacity() - len(running))):
                running[self._submit(waiting[0])] = waiting[0]
                waiting.popleft()
            yield from ended


def open_executor(
    jobs: int | None, scheduler: str | None = None, tell: Callable[[str], None] = print
) -> Executor:
    if scheduler is not None:
        require_extra("cluster", "--scheduler")
        from worldgraph.batches.cluster import Cluster

        return Cluster(scheduler, tell)
    if jobs is not None and jobs > 1:
        from worldgraph.batches.processes import Processes

        return Processes(jobs)
    return InProcess()
