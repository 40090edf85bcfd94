"""Gets an archive from its server or from this user's cache, and asks a Gazebo Fuel server about a model."""

import json
import re
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib import request
from urllib.error import HTTPError, URLError
from urllib.parse import quote, unquote, urlsplit

from ontology.errors import UnmetRequestError, WorldgraphError
from world_io.disk.cache import cache_folder
from world_io.disk.output import write_file

MAX_ARCHIVE_BYTES = 512 * 2**20
TIMEOUT_S = 30

_FUEL_MODEL = re.compile(
    r"(?P<model>https?://[^/]+/1\.0/[^/]+/models/(?P<name>[^/?]+))(/(?P<version>\d+))?/?"
)
_FUEL_LICENCES = {
    "Creative Commons Zero v1.0 Universal": "CC0-1.0",
    "Creative Commons Attribution 4.0 International": "CC-BY-4.0",
}


class Offer(NamedTuple):
    """An archive, and what its server tells of it."""

    url: str
    name: str
    version: str | None = None
    licence: str | None = None


def offer_at(url: str, version: str | None) -> Offer:
    """`url` is that of an archive, or of a model on a Fuel server."""
    if not (fuel := _FUEL_MODEL.fullmatch(url)):
        file = unquote(urlsplit(url).path.rpartition("/")[2])
        return Offer(url, re.sub(r"\.(zip|tgz|tar(\.\w+)?)$", "", file, flags=re.I), version)
    try:
        about = json.loads(download(fuel["model"]))
        version, licence = (
            str(version or fuel["version"] or about["version"]),
            str(about.get("license_name") or ""),
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UnmetRequestError(f"{fuel['model']} does not answer as a Fuel model does.") from None
    archive = f"{fuel['model']}/{quote(version, safe='')}/{fuel['name']}.zip"
    return Offer(archive, unquote(fuel["name"]), version, _FUEL_LICENCES.get(licence, licence))


def download(url: str) -> bytes:
    # Without the usual handlers for ftp and file, a redirect cannot lead to either.
    opener = request.OpenerDirector()
    for handler in (
        request.ProxyHandler(),
        request.HTTPHandler(),
        request.HTTPSHandler(),
        request.HTTPRedirectHandler(),
        request.HTTPDefaultErrorHandler(),
        request.HTTPErrorProcessor(),
        request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    try:
        with opener.open(quote(url, safe="%/:=&?~#+!$,;'@()*[]"), timeout=TIMEOUT_S) as response:
            data = bytearray()
            while block := response.read(2**20):
                data += block
                if len(data) > MAX_ARCHIVE_BYTES:
                    raise UnmetRequestError(f"{url} is over the limit of {MAX_ARCHIVE_BYTES // 2**20} MiB.")
            if response.length:
                raise UnmetRequestError(f"Cannot download {url}: it broke off after {len(data)} bytes.")
    except HTTPError as refusal:
        refusal.close()
        raise UnmetRequestError(f"Cannot download {url}: HTTP {refusal.code} {refusal.reason}.") from None
    except (OSError, HTTPException, ValueError) as problem:
        cause = problem.reason if isinstance(problem, URLError) else problem
        raise UnmetRequestError(f"Cannot download {url}: {cause}.") from None
    return bytes(data)


def cached(digest: str) -> bytes | None:
    """None if the cache lacks the archive, or holds a damaged one."""
    with suppress(OSError):
        if sha256(data := _cache_file(digest).read_bytes()).hexdigest() == digest:
            return data
    return None


def keep(archive: bytes) -> None:
    """A cache that cannot be written costs only a later download."""
    with suppress(WorldgraphError):
        write_file(_cache_file(sha256(archive).hexdigest()), archive, force=True)


def _cache_file(digest: str) -> Path:
    return cache_folder("archives") / digest
