"""What the commands that work in batches share: their flags, their manifest and their progress."""

import hashlib
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli.common import EXIT_NO, EXIT_UNUSABLE, tell

if TYPE_CHECKING:
    from worldgraph.batches.batch import Batch
    from worldgraph.batches.manifest import Manifest

MOST_JOBS = 1024
EXIT_INTERRUPTED = 130
LINES_OF_PROGRESS = 10

JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", "-j", metavar="N", min=1, max=MOST_JOBS, help="Work in N processes."),
]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Work on this Dask cluster, such as tcp://head:8786.")
]
ManifestOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Record each item here, to resume from. [default: beside the output]"),
]


@dataclass(frozen=True)
class Spread:
    """How the user wants a batch done."""

    jobs: int | None
    scheduler: str | None
    manifest: Path | None

    def __post_init__(self) -> None:
        if self.jobs is not None and self.scheduler is not None:
            raise WorldgraphError("Give either --jobs or --scheduler. A cluster has the workers that it has.")

    @property
    def flag(self) -> str | None:
        """One of those that were given."""
        return next((f"--{name}" for name, value in vars(self).items() if value is not None), None)

    def manifest_beside(self, output: Path | None) -> Path | None:
        if self.manifest and output and self.manifest.resolve() == output.resolve():
            raise WorldgraphError(f"Two outputs would be written to {output}. Give each a name of its own.")
        return self.manifest or (output and output.with_name(f"{output.name}.manifest"))

    @contextmanager
    def batch(self, manifest: Path | None, about: object, *, force: bool) -> Iterator["Batch"]:
        """With no `manifest`, one is kept in the cache until the batch is whole, and found by `about`."""
        from worldgraph.batches.batch import Batch
        from worldgraph.batches.executor import open_executor

        with ExitStack() as stack:
            executor = stack.enter_context(closing(open_executor(self.jobs, self.scheduler, tell)))
            record = stack.enter_context(_manifest(manifest, about, force))
            batch = Batch(executor, record, stack.enter_context(_progress()), force=force)
            try:
                yield batch
            except KeyboardInterrupt:
                tell(f"Interrupted at {batch.ended} of {len(batch.items)}. The same command goes on.")
                raise typer.Exit(EXIT_INTERRUPTED) from None
            batch.finish()
            if batch.resumed and sys.stderr.isatty():  # The bar goes, and the output does not tell.
                tell(_state(batch))
            if manifest is None and not batch.failures:
                record.path.unlink()


def stop_for_failures(batch: "Batch", output: Path | None = None) -> None:
    """If nothing at all could be done, the call itself is unusable."""
    if not batch.failures:
        return
    for item in filter(batch.failures.__contains__, batch.items):
        cause = batch.failures[item]  # A finding already says where it is and that it is an error.
        tell(cause if ": error: " in cause else f"error: {item}: {cause}")
    failed, total = len(batch.failures), len(batch.items)
    again = "With --force, the" if output and output.exists() else "The"
    tell(f"{failed} of {total} failed. {again} same command tries only those again.")
    raise typer.Exit(EXIT_UNUSABLE if failed == total else EXIT_NO)


@contextmanager
def _manifest(path: Path | None, about: object, force: bool) -> Iterator["Manifest"]:
    from tempfile import TemporaryDirectory

    from world_io.disk.cache import cache_folder
    from worldgraph.batches.manifest import open_manifest

    key = hashlib.sha256(ascii((Path.cwd(), about)).encode()).hexdigest()[:32]
    with ExitStack() as stack:
        try:
            manifest = stack.enter_context(open_manifest(path or cache_folder("batches") / key, force=force))
        except WorldgraphError:
            if path:
                raise
            # A cache that is read-only, or that the same command is using, costs only the resuming.
            spare = Path(stack.enter_context(TemporaryDirectory()), key)
            manifest = stack.enter_context(open_manifest(spare, force=force))
        yield manifest


@contextmanager
def _progress() -> Iterator[Callable[["Batch"], None]]:
    """A bar on a terminal, and a few lines in a log."""
    if not sys.stderr.isatty():
        yield _Log()
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (BarColumn(), TextColumn("{task.description}"), TimeRemainingColumn())
    console, shares_screen = Console(stderr=True, soft_wrap=True), sys.stdout.isatty()
    with Progress(*columns, console=console, transient=True, redirect_stdout=shares_screen) as progress:
        bar = progress.add_task("", total=None)
        yield lambda batch: progress.update(
            bar, completed=batch.ended, total=len(batch.items), description=_state(batch)
        )


class _Log:
    def __init__(self) -> None:
        self._step = 0

    def __call__(self, batch: "Batch") -> None:
        step, self._step = self._step, LINES_OF_PROGRESS * batch.ended // max(1, len(batch.items))
        if self._step > step and len(batch.items) > 1:
            tell(_state(batch))


def _state(batch: "Batch") -> str:
    counts = {"from an earlier run": batch.resumed, "failed": len(batch.failures)}
    return f"{batch.ended} of {len(batch.items)} done" + "".join(
        f", {count} {words}" for words, count in counts.items() if count
    )
