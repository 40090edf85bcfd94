"""The colours of a plan."""

import re
import zlib
from collections.abc import Iterable
from functools import lru_cache

PAPER = "#ffffff"
INK = "#2b3440"
MUTED = "#6b7684"
FAINT = "#c5ccd4"
DOOR = "#1f7f94"
LOCKED = "#c2362f"
CABIN = "#dfe3ea"
ESTIMATE = "#b0691a"
PERSON = "#7a4bc2"
PLACE = "#1a6fd4"
SEVERITIES = {"error": "#d12f2f", "warning": "#d67d00", "note": "#2f6fd1"}

PASSAGE = "#f3f2ee"
PASSAGE_WORDS = frozenset({"aisle", "corridor", "hall", "hallway", "landing", "passage"})
ROOMS = (
    "#dbe9f8", "#fbe4d3", "#dcefd9", "#e9e0f5", "#fbf2cb", "#d3eeec", "#f9dfe5",
    "#ebf1cf", "#dee0f8", "#efe3d2", "#d2ecf7", "#f5e0f2", "#dbe5e1", "#fad9d2",
)  # fmt: skip


def room_colours(types: Iterable[str]) -> dict[str, str]:
    """Types differ while the colours last, and mostly keep their colour from one world to the next."""
    colours: dict[str, str] = {}
    free: list[str] = []
    for kind in sorted(set(types)):
        if PASSAGE_WORDS.intersection(re.findall(r"[a-z]+", kind.lower())[-1:]):
            colours[kind] = PASSAGE
            continue
        free = free or list(ROOMS)
        first = zlib.crc32(kind.encode(errors="replace")) % len(ROOMS)
        colours[kind] = next(colour for colour in ROOMS[first:] + ROOMS[:first] if colour in free)
        free.remove(colours[kind])
    return colours


def as_hex(colour: Iterable[float]) -> str:
    """From red, green and blue between 0 and 1."""
    return "#" + bytes(round(255 * min(1.0, max(0.0, channel))) for channel in colour).hex()


@lru_cache(maxsize=4096)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a `share` of `other` in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return as_hex((a + (b - a) * share) / 255 for a, b in pairs)
