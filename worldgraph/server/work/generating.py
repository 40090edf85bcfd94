"""Generates a world, as a zip."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generative.endpoint import Endpoint
from generative.generation import build, read_request
from worldgraph.remote import Remarks


def generate(prompt: str, seed: int, model: Endpoint | None) -> tuple[bytes, Remarks]:
    """The same world gives the same bytes: the entries carry no time of their own."""
    made, archive = build(read_request(prompt, seed, model)[0], seed), BytesIO()
    with ZipFile(archive, "w") as packed:
        for name, content in sorted(made.files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            packed.writestr(entry, content, ZIP_DEFLATED)
    return archive.getvalue(), Remarks(planner=made.planner, unmet=made.unmet, ignored=made.ignored)
