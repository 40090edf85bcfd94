"""Keeps a store in step with a folder of worlds."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from kg_core.check.stated_words import graph_mistakes
from kg_core.findings import InvalidWorldError
from kg_core.ids import world_iri
from kg_core.model import DeriveMode
from kg_core.query.dataset import hierarchy, own_prefixes
from kg_core.view import View
from ontology.errors import WorldgraphError
from world_io.discovery import require_room_for, worlds_below
from world_io.resolution import is_world
from world_io.store.database import Database, Entry, writing
from world_io.store.inputs import Inputs
from worldgraph.batches.executor import open_executor
from worldgraph.batches.task import Failure, Product, Task
from worldgraph.stores import load_entry

Outcome = Literal["loaded", "unchanged", "dropped", "failed"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


class Indexed(NamedTuple):
    name: str
    outcome: Outcome
    remarks: Sequence[str] = ()


def index_folder(
    folder: Path,
    store: Path,
    derive: DeriveMode,
    base: str | None,
    packages: Sequence[Path],
    jobs: int | None = None,
) -> Iterator[Indexed]:
    """Worlds that came from other folders stay in the store for as long as they exist."""
    if not os.path.isdir(folder):
        raise WorldgraphError(f"There is no folder {folder}.")
    top = Path(os.path.abspath(folder))  # noqa: PTH100
    paths = {(top / p.relative_to(folder)): p for p in worlds_below(folder)}
    found = {(p.relative_to(top).as_posix() if p != top else top.name): p for p in paths}
    require_room_for(len(found), base)
    iris = {name: world_iri(name, base) for name in found}
    if missing := [package for package in packages if not os.path.isfile(package)]:
        raise WorldgraphError(f"There is no package file {missing[0]}.")
    if not found and not os.path.exists(store):
        raise WorldgraphError(f"There are no worlds below {folder}.")
    options = Inputs(derive=derive, packages=tuple(str(package.resolve()) for package in packages))
    with writing(store) as database:
        current = set(iris.values())
        for entry in database.entries():
            if entry.iri not in current and (entry.folder.is_relative_to(top) or not is_world(entry.folder)):
                database.drop(entry.iri)
                yield Indexed(entry.name, "dropped")
        tasks = []
        for name, path in found.items():
            wanted = Entry(name=name, iri=iris[name], base=base, path=str(path), inputs=options)
            if settled := _settled(database, wanted, paths[path]):
                yield settled
            else:
                tasks.append(_Read(wanted, paths[path]))
        with closing(open_executor(jobs)) as executor:
            yield from (_stored(database, task, outcome) for task, outcome in executor.outcomes(tasks))


@dataclass(frozen=True)
class _Read(Task):
    """All of indexing a world but the writing, which only one process can do."""

    wanted: Entry
    shown: Path

    @property
    def name(self) -> str:
        return self.wanted.name

    def run(self) -> Product:
        wanted = self.wanted
        try:
            before = wanted.inputs.digest(wanted.folder)
            loaded = load_entry(wanted, self.shown)
        except InvalidWorldError as refusal:
            return Product({"remarks": [str(refusal)]})
        model, inputs = loaded.model, wanted.inputs.of(loaded)
        # A world that was edited while it was read gets no digest, and so is read again next time.
        digest = inputs.digest(wanted.folder) if before == wanted.inputs.digest(wanted.folder) else ""
        entry = wanted.replace(
            inputs=inputs, digest=digest, prefixes=own_prefixes(model), hierarchy=tuple(hierarchy(model))
        )
        remarks = [*map(str, (*model.findings, *graph_mistakes(model)))]
        statements = [*map(str, View(model, inputs.derive).triples)]
        return Product({"remarks": remarks, "entry": entry, "statements": statements})


def _settled(database: Database, wanted: Entry, shown: Path) -> Indexed | None:
    """What becomes of a world that need not be read."""
    if (known := database.entry(wanted.iri)) is None:
        return None
    if known.folder.resolve() != wanted.folder.resolve() and is_world(known.folder):
        cause = f"{shown}: error: The store has a world of this name already, from {known.path}."
        return Indexed(wanted.name, "failed", [cause])
    with suppress(WorldgraphError, OSError):  # Reading it will tell.
        if known.path == wanted.path and known.is_current(wanted.inputs):
            return Indexed(wanted.name, "unchanged")
    return None


def _stored(database: Database, task: _Read, outcome: Product | Failure) -> Indexed:
    if isinstance(outcome, Failure):
        outcome = Product({"remarks": [f"{task.shown}: error: {outcome.cause}"]})
    if "entry" not in outcome.result:
        database.drop(task.wanted.iri)
        return Indexed(task.name, "failed", outcome.result["remarks"])
    database.put(outcome.result["entry"], outcome.result["statements"])
    return Indexed(task.name, "loaded", outcome.result["remarks"])
