"""Sees tasks through: skips what is done, writes what they make, and hands the results on in order."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from world_io.disk.output import discard_drafts
from worldgraph.batches.executor import Executor
from worldgraph.batches.manifest import Entry, Manifest
from worldgraph.batches.task import Failure, Outcome, Task

T = TypeVar("T", bound=Task)


class Batch:
    def __init__(
        self, executor: Executor, manifest: Manifest, watch: Callable[["Batch"], None], *, force: bool
    ) -> None:
        """`watch` is called whenever the counts change."""
        self.manifest = manifest
        self.items: list[str] = []
        self.listed: Sequence[str] = ()
        """What the manifest is to list in the end, if that is more than `items`."""
        self.failures: dict[str, str] = {}
        self.ended = self.resumed = 0
        self._executor, self._watch, self._force = executor, watch, force

    def run(self, tasks: Sequence[T]) -> Iterator[tuple[T, Entry]]:
        """Every result is read back from the manifest, so it cannot tell where or when it was made."""
        to_do = [task for task in tasks if not self._is_done(task)]
        for task in to_do:
            was_cut_short = (entry := self._entry(task)) is not None and entry.status == "writing"
            task.require_free(force=self._force or was_cut_short)
            for path in task.outputs if was_cut_short else ():
                discard_drafts(path)
        self.items += [task.name for task in tasks]
        self.resumed += len(tasks) - len(to_do)
        self.ended += len(tasks) - len(to_do)
        self._watch(self)

        line, unfinished = deque(tasks), {task.name for task in to_do}
        for task, outcome in self._executor.outcomes(to_do):
            self._record(task, outcome)
            unfinished.remove(task.name)
            yield from self._leaving(line, unfinished)
        yield from self._leaving(line, unfinished)

    def finish(self) -> None:
        self.manifest.finish(self.listed or self.items, is_whole=not self.failures)

    def _leaving(self, line: deque[T], unfinished: set[str]) -> Iterator[tuple[T, Entry]]:
        while line and line[0].name not in unfinished:
            if entry := self.manifest.get((task := line.popleft()).name):
                yield task, entry

    def _entry(self, task: Task) -> Entry | None:
        entry = self.manifest.get(task.name)
        return entry if entry and entry.task == task.digest else None

    def _is_done(self, task: Task) -> bool:
        if (entry := self._entry(task)) is None or entry.status != "done":
            return False
        return all(path.exists() for path in task.outputs) and task.is_current(entry.read)

    def _record(self, task: Task, outcome: Outcome) -> None:
        entry = Entry(item=task.name, status="writing", task=task.digest)
        ending: dict[str, object]
        if isinstance(outcome, Failure):
            self.failures[task.name] = outcome.cause
            ending = {"status": "failed", "error": outcome.cause}
        else:
            if task.outputs:
                self.manifest.add(entry)
                task.deliver(outcome.files)
            ending = {"status": "done", "result": outcome.result, "read": outcome.stamp}
        self.manifest.add(entry.model_copy(update=ending))
        self.ended += 1
        self._watch(self)
