"""`assets.lock`: which outside assets a folder uses, and how to know them again."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import file_digest, sha256
from typing import Annotated, Final, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, PlainValidator, model_validator

from geometry.layout.asset_names import AssetName, AssetRef
from geometry.layout.record import Record
from geometry.layout.scalars import Integer, Name, Text, describe
from kg_core.findings import Finding, InvalidWorldError
from world_io.assets.writer import object_folder
from world_io.disk.folder import Folder
from world_io.disk.journal import Content
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.validation import validate
from world_io.yaml_files.writer import dump_yaml

LOCK_FILE = "assets.lock"
LOCK_FORMAT: Final = "worldgraph-assets-lock/1"


def as_digest(raw: object) -> str:
    if not isinstance(raw, str) or not re.fullmatch(r"[0-9a-fA-F]{64}", raw):
        raise ValueError(f"A SHA-256 digest is 64 hexadecimal digits; found {describe(raw)}.")
    return raw.lower()


def as_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"An asset comes from an http or https URL; found {describe(text)}.")
    if "@" in parts.netloc:
        raise ValueError("The URL holds a user name or a password, which do not belong in a lock file.")
    return text


Digest = Annotated[str, PlainValidator(as_digest)]


class Pin(Record):
    name: AssetRef
    version: Name
    licence: Name
    url: Annotated[Text, AfterValidator(as_url)]
    size: Integer
    """Of the archive, in bytes."""
    sha256: Digest
    files_sha256: Digest
    """Of what the archive unpacks to, so that the folder can be checked without it."""

    @property
    def directory(self) -> str:
        return object_folder(self.name)


class _Lock(Record):
    format: Literal["worldgraph-assets-lock/1"]
    assets: tuple[Pin, ...] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        for name, count in Counter(pin.name for pin in self.assets).items():
            if count > 1:
                raise ValueError(f"'{name}' is pinned {count} times.")
        return self


def read_lock(folder: Folder) -> dict[AssetName, Pin]:
    """Empty if the folder has no lock file."""
    if not folder.has(LOCK_FILE):
        return {}
    findings: list[Finding] = []
    file = folder.show(LOCK_FILE)
    lock = validate(_Lock, parse_yaml(folder.read(LOCK_FILE), file, findings), file, findings)
    if lock is None or any(finding.severity == "error" for finding in findings):
        raise InvalidWorldError(findings)
    return {pin.name: pin for pin in lock.assets}


def dump_lock(pins: Iterable[Pin]) -> bytes:
    ordered = sorted(pins, key=lambda pin: str(pin.name))
    return dump_yaml({"format": LOCK_FORMAT, "assets": [pin.written() for pin in ordered]})


def files_digest(files: Mapping[str, Content]) -> str:
    listing = "".join(f"{content_digest(files[name])}  {name}\n" for name in sorted(files))
    return sha256(listing.encode(errors="surrogateescape")).hexdigest()


def content_digest(content: Content) -> str:
    if isinstance(content, bytes):
        return sha256(content).hexdigest()
    with content.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
