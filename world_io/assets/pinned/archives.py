"""Unpacks a zip or tar archive in memory, so that one which is refused never touches the disk."""

import bz2
import gzip
import lzma
import posixpath
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from io import BufferedIOBase, BytesIO
from pathlib import PurePosixPath, PureWindowsPath
from typing import NamedTuple

from ontology.errors import UnmetRequestError
from world_io.disk.journal import STAGING
from world_io.disk.limits import MAX_LINK_DEPTH, MAX_NESTING

MAX_ENTRIES = 10_000
MAX_UNPACKED_BYTES = 2**30
MAX_EXPANSION = 100
ALWAYS_ALLOWED_BYTES = 16 * 2**20
"""Below this, no ratio is absurd: a small text file packs very well."""
MAX_NAME_BYTES = 255

_SKIPPED = frozenset({".git", STAGING, "__MACOSX"})
_PACKERS: Mapping[bytes, Callable[[BytesIO], BufferedIOBase]] = {
    b"\x1f\x8b": lambda packed: gzip.GzipFile(fileobj=packed),
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)


class RefusedError(UnmetRequestError):
    """What was downloaded is not what was pinned, or is not safe to unpack."""


class _Entry(NamedTuple):
    name: str
    size: int = 0
    read: Callable[[], bytes] | None = None
    """None for a folder or a link."""
    target: str | None = None
    """Where a link leads, from the top of the archive."""


def unpack(archive: bytes) -> dict[str, bytes]:
    """Its files by path, without the folders that wrap them all. A link to one of them becomes a copy."""
    limit = min(MAX_UNPACKED_BYTES, max(ALWAYS_ALLOWED_BYTES, MAX_EXPANSION * len(archive)))
    files: dict[str, bytes] = {}
    links: dict[str, str] = {}
    total = 0
    try:
        entries = _zip_entries(archive) if archive.startswith(b"PK") else _tar_entries(archive, limit)
        for count, entry in enumerate(entries, 1):
            if count > MAX_ENTRIES:
                raise RefusedError(f"The archive has more than {MAX_ENTRIES} entries.")
            _require_within(total := total + entry.size, limit)
            if _SKIPPED.intersection((path := _inside(entry.name)).split("/")):
                continue
            if path in files or path in links:
                raise RefusedError(f"The archive holds {path!r} twice.")
            if entry.target is not None:
                links[path] = entry.target
            elif entry.read:
                files[path] = entry.read()
    except (*_DAMAGE, NotImplementedError) as problem:
        cause = str(problem).partition("\n")[0].rstrip(".:")
        raise RefusedError(f"This is no sound zip or tar archive: {cause}.") from None
    files |= {path: files[_linked_file(path, links, files)] for path in links}
    _require_within(sum(map(len, files.values())), limit)
    return _unwrapped(files)


def _require_within(size: int, limit: int) -> None:
    if size > limit:
        raise RefusedError(f"The archive expands to over {limit // 2**20} MiB, too much for one of its size.")


def _inside(name: str) -> str:
    path = PurePosixPath(name.replace("\\", "/"))
    if path.is_absolute() or PureWindowsPath(name).drive or ".." in path.parts:
        raise RefusedError(f"The archive's entry {name!r} leaves its folder.")
    is_too_long = any(len(step.encode(errors="replace")) > MAX_NAME_BYTES for step in path.parts)
    if is_too_long or len(path.parts) > MAX_NESTING or not name.isprintable():
        raise RefusedError(f"The archive's entry {name[:80]!r} cannot be a file's name.")
    return str(path)


def _linked_file(link: str, links: Mapping[str, str], files: Mapping[str, bytes]) -> str:
    path = link
    for _ in range(MAX_LINK_DEPTH):
        path = posixpath.normpath(links[path])
        if path.startswith("/") or path.split("/")[0] == "..":
            raise RefusedError(f"The archive's link {link!r} leaves its folder.")
        if path not in links:
            break
    if path not in files:
        raise RefusedError(f"The archive's link {link!r} leads to none of its files.")
    return path


def _unwrapped(files: Mapping[str, bytes]) -> dict[str, bytes]:
    if not files:
        raise RefusedError("The archive holds no file.")
    folders = {str(folder) for path in files for folder in PurePosixPath(path).parents} | {"."}
    for path in sorted(folders & files.keys()):
        raise RefusedError(f"The archive holds {path!r} both as a file and as a folder.")
    wrapper = posixpath.commonpath([posixpath.dirname(path) for path in files])
    return {path.removeprefix(f"{wrapper}/"): data for path, data in files.items()}


def _zip_entries(archive: bytes) -> Iterator[_Entry]:
    with zipfile.ZipFile(BytesIO(archive)) as opened:

        def read(info: zipfile.ZipInfo, size: int) -> bytes:
            # For any other method, zipfile inflates a whole block, whatever size the entry claims.
            if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or info.flag_bits & 1:
                raise RefusedError(f"The archive's entry {info.filename!r} is encrypted, or not deflated.")
            with opened.open(info) as member:
                return member.read(size)

        for info in opened.infolist():
            if stat.S_ISLNK(info.external_attr >> 16):
                yield _Entry(info.filename, target=_beside(info.filename, read(info, 4096).decode()))
            else:
                content = None if info.is_dir() else partial(read, info, info.file_size)
                yield _Entry(info.filename, info.file_size, content)


def _tar_entries(archive: bytes, limit: int) -> Iterator[_Entry]:
    # Left to itself, tarfile would inflate a header of any size.
    if packer := next((packer for magic, packer in _PACKERS.items() if archive.startswith(magic)), None):
        _require_within(len(archive := packer(BytesIO(archive)).read(limit + 1)), limit)
    with tarfile.open(fileobj=BytesIO(archive), mode="r:") as opened:
        for info in opened:
            if info.issym() or info.islnk():
                yield _Entry(
                    info.name, target=_beside(info.name, info.linkname) if info.issym() else info.linkname
                )
            elif info.isdir():
                yield _Entry(info.name)
            elif info.isfile() and (member := opened.extractfile(info)):
                yield _Entry(info.name, info.size, member.read)
            else:
                raise RefusedError(f"The archive's entry {info.name!r} is a device or a pipe.")


def _beside(link: str, target: str) -> str:
    return posixpath.join(posixpath.dirname(link), target.replace("\\", "/"))
