"""Adds, fetches and checks pinned assets. They lie in `assets/` beside the lock, where a world finds them."""

import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from geometry.layout.asset_names import as_asset_name
from ontology.errors import UnmetRequestError, WorldgraphError
from world_io.assets.pinned.archives import RefusedError, unpack
from world_io.assets.pinned.download import cached, download, keep, offer_at
from world_io.assets.pinned.lock import (
    LOCK_FILE,
    Pin,
    as_digest,
    as_url,
    content_digest,
    dump_lock,
    files_digest,
    read_lock,
)
from world_io.assets.writer import object_folder
from world_io.disk.folder import Folder
from world_io.disk.journal import Content
from world_io.disk.output import write_folder

_RESTRICTIVE = re.compile(r"\b(NC|ND|Non[ -]?Commercial|No[ -]?Deriv\w*)\b", re.I)


class Outcome(NamedTuple):
    pin: Pin
    state: Literal["ok", "fetched", "missing", "changed", "failed"]
    reason: str | None = None

    @property
    def ok(self) -> bool:
        return self.state in ("ok", "fetched")


def add(
    root: Path,
    url: str,
    *,
    name: str | None = None,
    version: str | None = None,
    licence: str | None = None,
    digest: str | None = None,
    force: bool = False,
) -> Pin:
    """Downloads and pins one asset. Its files and the lock are written together, or not at all."""
    folder = Folder.at(root)
    pins = read_lock(folder)
    try:
        expected = None if digest is None else as_digest(digest)
        offer = offer_at(as_url(url), version)
        model = as_asset_name(name or offer.name)
    except ValueError as problem:
        raise WorldgraphError(str(problem)) from None
    version, licence = (offer.version or "").strip(), (licence or offer.licence or "").strip()
    if lacking := [flag for flag, value in (("--version", version), ("--licence", licence)) if not value]:
        raise WorldgraphError(f"Give {' and '.join(lacking)}: the server does not tell.")
    directory = object_folder(model)
    if not force and (model in pins or folder.files(directory)):
        raise WorldgraphError(f"'{model}' is already in {root}. Choose another --name, or use --force.")
    archive = download(offer.url)
    files = _opened(archive, offer.url, expected)
    pins[model] = pin = Pin(
        name=model,
        version=version,
        licence=licence,
        url=offer.url,
        size=len(archive),
        sha256=sha256(archive).hexdigest(),
        files_sha256=files_digest(files),
    )
    _install(root, pin, files, {LOCK_FILE: dump_lock(pins.values())})
    keep(archive)
    return pin


def is_restrictive(licence: str) -> bool:
    """Whether it forbids commercial use or changes."""
    return bool(_RESTRICTIVE.search(licence))


def check(root: Path) -> list[Outcome]:
    """Needs neither a network nor the archives."""
    if not (folder := Folder.at(root)).has(LOCK_FILE):
        raise WorldgraphError(f"There is no {root / LOCK_FILE}. `worldgraph assets add` starts one.")
    return [_checked(folder, pin) for pin in read_lock(folder).values()]


def fetch(root: Path, *, force: bool = False) -> list[Outcome]:
    """One asset that fails does not hold up the others."""
    return [outcome if outcome.ok else _fetched(root, outcome.pin, force) for outcome in check(root)]


def _checked(folder: Folder, pin: Pin) -> Outcome:
    if not (files := _present(folder, pin)):
        return Outcome(pin, "missing", f"There is nothing in {folder.show(pin.directory)}.")
    if files_digest(files) != pin.files_sha256:
        return Outcome(pin, "changed", f"The files in {folder.show(pin.directory)} are not those pinned.")
    return Outcome(pin, "ok")


def _fetched(root: Path, pin: Pin, force: bool) -> Outcome:
    try:
        archive = cached(pin.sha256) or download(pin.url)
        files = _opened(archive, pin.url, pin.sha256)
    except UnmetRequestError as problem:
        return Outcome(pin, "failed", str(problem))
    if files_digest(files) != pin.files_sha256:
        return Outcome(pin, "failed", f"What {pin.url} unpacks to does not have the lock's files_sha256.")
    for name, content in ({} if force else _present(Folder.at(root), pin)).items():
        if name not in files or content_digest(content) != content_digest(files[name]):
            reason = f"{root / pin.directory / name} is not as pinned. Overwrite the folder with --force."
            return Outcome(pin, "changed", reason)
    _install(root, pin, files, {})
    keep(archive)
    return Outcome(pin, "fetched")


def _opened(archive: bytes, url: str, expected: str | None) -> dict[str, bytes]:
    try:
        if expected and (found := sha256(archive).hexdigest()) != expected:
            raise RefusedError(f"Its SHA-256 digest is {found}, not {expected}.")
        return unpack(archive)
    except RefusedError as problem:
        raise RefusedError(f"{url} is refused. {problem}") from None


def _present(folder: Folder, pin: Pin) -> dict[str, Content]:
    files = folder.files(pin.directory)
    return {name.removeprefix(f"{pin.directory}/"): content for name, content in files.items()}


def _install(root: Path, pin: Pin, files: Mapping[str, bytes], others: Mapping[str, bytes]) -> None:
    placed = {f"{pin.directory}/{name}": data for name, data in files.items()}
    write_folder(root, {**placed, **others}, force=True, replaces=[pin.directory])
