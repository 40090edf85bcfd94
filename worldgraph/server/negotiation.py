"""Chooses a media type by an Accept header, as RFC 9110 has it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus

from worldgraph.server.refusal import RefusalError


def negotiated(accept: str, offers: Collection[str]) -> str:
    """The offer with the highest q. Among equals a named one wins, and then the first."""
    ranges = dict(_ranges(accept.strip() or "*/*"))
    best = max(offers, key=lambda offer: _merit(offer, ranges))
    if not _merit(best, ranges)[0]:
        raise RefusalError(HTTPStatus.NOT_ACCEPTABLE, f"This result comes as one of: {', '.join(offers)}.")
    return best


def _merit(offer: str, ranges: Mapping[str, float]) -> tuple[float, int]:
    """The most specific range that covers it decides."""
    covering: Sequence[str] = (offer, f"{offer.partition('/')[0]}/*", "*/*")
    return next(((ranges[name], -rank) for rank, name in enumerate(covering) if name in ranges), (0.0, 0))


def _ranges(accept: str) -> Iterator[tuple[str, float]]:
    for item in accept.lower().split(","):
        name, *parameters = (part.strip() for part in item.split(";"))
        with suppress(ValueError):  # A range with a q that is no number says nothing.
            quality = next((float(part[2:]) for part in parameters if part.startswith("q=")), 1.0)
            if 0 <= quality <= 1:
                yield name, quality
