"""`brief.yaml`: what a world was built from, to be edited and built again without a model."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import Field, ValidationError

from generative.brief import Brief, Quote
from generative.limits import require_buildable
from kg_core.findings import Finding, InvalidWorldError, Source, error, has_errors
from ontology.errors import UnmetRequestError
from world_io.disk.folder import Folder
from world_io.yaml_files.nodes import at_path, locate
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.validation import validate
from world_io.yaml_files.writer import dump_yaml

BRIEF_FILE = "brief.yaml"
BRIEF_FORMAT: Final = "worldgraph-brief/1"
BY_HAND = "brief"
"""The planner of a brief whose file names none."""
LARGEST_SEED = 2**53
DIGEST_LETTERS = 12


@dataclass(frozen=True)
class Request:
    """A brief, and where it came from. Any number of worlds can be built from it."""

    prompt: str
    planner: str
    brief: Brief
    edits: tuple[str, ...] = ()
    """The instructions that have changed the brief since the prompt."""
    written: tuple[str, ...] = ()
    """The digests of the world's files as the generator wrote them. Any other has been changed by hand."""


class _Document(Brief):
    format: Literal["worldgraph-brief/1"]
    prompt: str = ""
    planner: Quote = BY_HAND
    seed: Annotated[int, Field(ge=0, lt=LARGEST_SEED)] = 0
    edits: tuple[str, ...] = ()
    written: tuple[str, ...] = ()


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:DIGEST_LETTERS]


def dump_brief(request: Request, seed: int) -> bytes:
    """What has its default is left out, but for the counts."""
    head = {"format": BRIEF_FORMAT, "prompt": request.prompt, "edits": request.edits}
    head = {key: value for key, value in head.items() if value}
    body = request.brief.model_dump(exclude_defaults=True)
    body["rooms"] = [{"type": room["type"], "count": 1} | room for room in body["rooms"]]
    tail = {"written": request.written} if request.written else {}
    return dump_yaml(head | {"planner": request.planner, "seed": seed} | body | tail)


def read_brief_file(path: Path) -> tuple[Request, int]:
    """`path` is the file, or the folder of a world that has one."""
    folder, name = (Folder.at(path), BRIEF_FILE) if path.is_dir() else (Folder(path.parent), path.name)
    return parse_brief(folder.read(name), folder.show(name))


def parse_brief(content: bytes, file: str) -> tuple[Request, int]:
    """With its seed. Raises `InvalidWorldError` with every mistake, or `UnmetRequestError` past a limit."""
    findings: list[Finding] = []
    data = parse_yaml(content, file, findings)
    version = data.get("format") if isinstance(data, dict) else None
    if version not in (None, BRIEF_FORMAT):
        message = f"This is no brief that this version reads: its format is '{version}', not {BRIEF_FORMAT}."
        raise InvalidWorldError([error("invalid-value", message, locate(data, ["format"], file))])
    mistakes: list[Finding] = []
    document = validate(_Document, data, file, mistakes)
    if document is None or has_errors(findings):
        raise InvalidWorldError([*findings, *(list(_contradictions(data, file)) or mistakes)])
    brief = Brief(**{key: getattr(document, key) for key in Brief.model_fields})
    if not brief.types:
        message = "rooms: A building needs at least one room."
        raise InvalidWorldError([error("invalid-value", message, locate(data, ["rooms"], file))])
    try:
        require_buildable(brief)
    except UnmetRequestError as problem:
        raise UnmetRequestError(f"{Source(file)}: {problem}") from None
    return Request(document.prompt, document.planner, brief, document.edits, document.written), document.seed


def _contradictions(data: object, file: str) -> Iterator[Finding]:
    """A brief's own check blames the whole of it, so each entry is tried alone to find its line."""
    if not isinstance(data, dict) or not _objection(data):
        return
    for key, rest in (("rooms", {"relations": []}), ("relations", {"floors": LARGEST_SEED})):
        for index, entry in enumerate(data.get(key, ())):
            if message := _objection({**data, **rest, key: [entry]}):
                yield error("invalid-value", at_path([key, index], message), locate(data, [key, index], file))


def _objection(data: dict[str, object]) -> str | None:
    try:
        _Document.model_validate(data)
    except ValidationError as failure:
        return next((str(found["ctx"]["error"]) for found in failure.errors() if not found["loc"]), None)
    return None
