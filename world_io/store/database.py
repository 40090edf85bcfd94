"""A store's folder: its format, an Oxigraph database, and an entry for each world that says where it is from.

A world's graph is replaced in one transaction. Its entry loses its digest before that and gets the new one
after it, so a killed process leaves whole worlds, and none that passes for current when it is not.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from pyoxigraph import NamedNode, Store, Triple

from geometry.layout.record import Record
from kg_core.query.dataset import HIERARCHY_GRAPH, replacement
from ontology.errors import WorldgraphError
from world_io.disk.journal import write_durably
from world_io.disk.locking import locked
from world_io.store.inputs import Inputs

STORE_FORMAT = "worldgraph-store/1"
FORMAT_FILE = "worldgraph-store.json"
TRIPLES_PER_FLUSH = 50_000
"""Until a flush, the database keeps all that is new in memory."""

_REBUILD = "Remove it, and run 'worldgraph index' again."


class Entry(Record):
    name: str
    iri: str
    base: str | None = None
    path: str
    inputs: Inputs
    digest: str = ""
    prefixes: dict[str, str] = {}  # noqa: RUF012
    hierarchy: tuple[str, ...] = ()

    @property
    def folder(self) -> Path:
        return Path(self.path)

    def is_current(self, options: Inputs) -> bool:
        inputs = self.inputs.replace(derive=options.derive, packages=options.packages)
        return self.digest == inputs.digest(self.folder)


class Database:
    """Get one from `reading` or `writing`."""

    def __init__(self, path: Path, store: Store) -> None:
        self.path, self.store = path, store
        self._unflushed = 0
        self._hierarchy: set[str] = set()

    def entries(self) -> Iterator[Entry]:
        """Of the worlds that the database has."""
        graphs = [graph.value for graph in self.store.named_graphs() if isinstance(graph, NamedNode)]
        return filter(None, map(self.entry, sorted(graphs)))

    def entry(self, iri: str) -> Entry | None:
        file = self._file(iri)
        if not file.exists() or not self.store.contains_named_graph(NamedNode(iri)):
            return None
        try:
            return Entry.model_validate(json.loads(file.read_bytes()))
        except ValueError:
            raise WorldgraphError(f"The store {self.path} is damaged, in {file.name}. {_REBUILD}") from None

    def put(self, entry: Entry, triples: Sequence[Triple | str]) -> None:
        self._record(entry.replace(digest=""))
        if not self._hierarchy.issuperset(entry.hierarchy):
            self.renew_hierarchy(entry.hierarchy)
        self.store.update(replacement(NamedNode(entry.iri), triples))
        self._record(entry)
        self._unflushed += len(triples)
        if self._unflushed > TRIPLES_PER_FLUSH:
            self.store.flush()
            self._unflushed = 0

    def drop(self, iri: str) -> None:
        self.store.remove_graph(NamedNode(iri))
        self._file(iri).unlink(missing_ok=True)

    def renew_hierarchy(self, more: Sequence[str] = ()) -> None:
        self._hierarchy = {*more, *(statement for entry in self.entries() for statement in entry.hierarchy)}
        self.store.update(replacement(HIERARCHY_GRAPH, sorted(self._hierarchy)))

    def _record(self, entry: Entry) -> None:
        _write(self._file(entry.iri), entry.model_dump())

    def _file(self, iri: str) -> Path:
        return self.path / "worlds" / f"{hashlib.sha256(iri.encode()).hexdigest()[:32]}.json"


@contextmanager
def reading(path: Path) -> Iterator[Database]:
    """Any number may read at once, while nobody writes."""
    if not os.path.isdir(path):
        raise WorldgraphError(f"There is no store at {path}. Make one with 'worldgraph index'.")
    with _locked(path, exclusive=False):
        _require_format(path)
        with _opening(path):
            store = Store.read_only(str(path / "oxigraph")) if (path / "oxigraph").exists() else Store()
        yield Database(path, store)


@contextmanager
def writing(path: Path) -> Iterator[Database]:
    if os.path.exists(path) and not os.path.isdir(path):
        raise WorldgraphError(f"{path} is a file, and a store is a folder.")
    path.mkdir(parents=True, exist_ok=True)
    with _locked(path, exclusive=True):
        if {entry.name for entry in path.iterdir()} <= {f"{FORMAT_FILE}.new"}:
            _write(path / FORMAT_FILE, {"format": STORE_FORMAT})
        _require_format(path)
        (path / "worlds").mkdir(exist_ok=True)
        with _opening(path):
            database = Database(path, Store(_made(path / "oxigraph")))
        try:
            yield database
            database.renew_hierarchy()
            database.store.flush()
        finally:
            del database.store  # This closes it, which must happen while the lock is held.


def _made(path: Path) -> Path:
    """Made elsewhere and renamed, since a database that is half made cannot be opened."""
    if not path.exists():
        draft = path.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        Store(draft).flush()
        draft.rename(path)
    return path


def _write(file: Path, data: object) -> None:
    draft = file.with_name(f"{file.name}.new")
    write_durably(draft, json.dumps(data).encode())
    draft.replace(file)


def _require_format(path: Path) -> None:
    try:
        found = json.loads((path / FORMAT_FILE).read_bytes())["format"]
    except FileNotFoundError:
        raise WorldgraphError(f"{path} is not a worldgraph store: it has no {FORMAT_FILE}.") from None
    except (ValueError, KeyError, TypeError):
        raise WorldgraphError(f"The store {path} is damaged, in {FORMAT_FILE}. {_REBUILD}") from None
    if found != STORE_FORMAT:
        raise WorldgraphError(
            f"The store {path} has the format {found}, and this version knows {STORE_FORMAT}. {_REBUILD}"
        )


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as problem:
        advice = "Is another program using it?" if "lock" in str(problem).lower() else _REBUILD
        raise WorldgraphError(f"The store {path} cannot be opened: {problem}. {advice}") from None


def _locked(path: Path, *, exclusive: bool) -> AbstractContextManager[None]:
    """Oxigraph does not keep a reader from a writer."""
    user = "another 'index' or a query" if exclusive else "'index'"
    return locked(path, f"The store {path} is in use by {user}.", exclusive=exclusive)
