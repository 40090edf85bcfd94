"""Finds the files that a URI names, among those on this machine. Nothing is ever downloaded."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from kg_core.findings import InvalidWorldError, Source, error
from world_io.assets.sdf_document import SdfDocument
from world_io.disk.limits import MAX_FILE_BYTES

PATH_VARIABLES = ("GZ_SIM_RESOURCE_PATH", "IGN_GAZEBO_RESOURCE_PATH", "GAZEBO_MODEL_PATH", "SDF_PATH")
CLASSIC_MODELS = ".gazebo/models"
FUEL_CACHES = (".gz/fuel", ".ignition/fuel")
"""Where Gazebo keeps what it has downloaded, in the user's home."""
MANIFEST = "model.config"
NOT_FOUND = "which was not found"

_SCHEME = re.compile(r"(\w+)://")
_FUEL = re.compile(r"https?://.*?/models/([^/]+)(?:/(?:\d+|tip))?(?:/files)?(/.*)?", re.I)
_FUEL_OWNER = re.compile(r"https?://([^/]+)/[\d.]+/([^/]+)/models/", re.I)
_PACKAGE = re.compile(r"\$\((?:find|find-pkg-share) ([^)]*)\)")


class Resources:
    def __init__(self, world: Path, folders: Sequence[Path]) -> None:
        listed = (part for name in PATH_VARIABLES for part in os.environ.get(name, "").split(os.pathsep))
        here = world.absolute().parent
        # A package keeps `models` beside `worlds`, and is itself named by `package://`.
        beside = [here, here / "models", here.parent / "models", here.parent, here.parent.parent]
        self._folders = [
            *folders,
            *(Path(part) for part in listed if part),
            *beside,
            _at_home(CLASSIC_MODELS),
        ]
        self._documents: dict[Path, SdfDocument] = {}

    def file(self, uri: str, named_in: Path) -> Path | None:
        return next(filter(os.path.isfile, self._candidates(uri, named_in)), None)

    def model(self, uri: str, named_in: Path) -> Path | None:
        """The SDF file of an included model."""
        for path in self._candidates(uri, named_in):
            if file := (path if os.path.isfile(path) else self._main_file(path)):
                return file.resolve()
        return None

    def document(self, path: Path) -> SdfDocument:
        if path not in self._documents:
            self._documents[path] = SdfDocument(content_of(path), str(path))
        return self._documents[path]

    def _candidates(self, uri: str, named_in: Path) -> Iterator[Path]:
        if not (path := _path_in(uri)):
            return
        if path.startswith("/"):
            yield Path(path)
            return
        # A model's own files are found even if its folder is on no path.
        own = named_in.absolute().parent
        for folder in (*self._folders, own.parent) if "://" in uri else (own, *self._folders):
            yield folder / path
            if _FUEL.fullmatch(uri):
                yield from _as_fuel_keeps(folder, path)
        if owner := _FUEL_OWNER.match(uri):
            for cache in FUEL_CACHES:
                yield from _as_fuel_keeps(
                    _at_home(cache) / owner[1] / unquote(owner[2]).lower() / "models", path
                )

    def _main_file(self, folder: Path) -> Path | None:
        names = ["model.sdf"]
        if os.path.isfile(folder / MANIFEST):
            listed = self.document(folder / MANIFEST).root.findall("sdf")
            listed.sort(key=lambda entry: [int(n) for n in re.findall(r"\d{1,3}", entry.get("version", ""))])
            names[:0] = [(entry.text or "").strip() for entry in reversed(listed)]
        return next(filter(os.path.isfile, (folder / name for name in names)), None)


def model_name(uri: str) -> str:
    """What the model that a URI names is called."""
    path = PurePosixPath(_path_in(uri))
    if path.name.lower() in ("model.sdf", MANIFEST):
        return path.parent.name
    return path.stem if path.suffix[1:].isalpha() else path.name


def content_of(path: Path) -> bytes:
    try:
        if path.stat().st_size <= MAX_FILE_BYTES:
            return path.read_bytes()
        code, message = "limit-exceeded", f"The file is larger than {MAX_FILE_BYTES >> 20} MB."
    except OSError as problem:
        code, message = "unreadable-file", f"The file cannot be read: {problem.strerror}."
    raise InvalidWorldError([error(code, message, Source(str(path)))])


def _at_home(path: str) -> Path:
    return Path(os.path.expanduser("~"), path)


def _path_in(uri: str) -> str:
    if fuel := _FUEL.fullmatch(uri):
        return unquote(fuel[1] + (fuel[2] or "")).rstrip("/")
    return _PACKAGE.sub(r"\1", unquote(_SCHEME.sub("", uri, count=1))).rstrip("/")


def _as_fuel_keeps(folder: Path, path: str) -> Iterator[Path]:
    """Its names ignore case, and its cache has a folder for each version. The latest is taken."""
    name, _, rest = path.partition("/")
    for model in (folder / name.lower(), folder / name.lower().replace(" ", "_")):
        yield model / rest
        versions = [own for own in model.glob("*") if own.name.isdecimal()] if os.path.isdir(model) else []
        yield from (own / rest for own in sorted(versions, key=lambda own: -int(own.name)))
