"""Finds a font for every character: among the machine's, or else the one built into Pillow."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from PIL import ImageFont

FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
)
FAVOURITES = (
    ("Inter-Regular", "Inter-SemiBold"),
    ("NotoSans-Regular", "NotoSans-Bold"),
    ("segoeui", "segoeuib"),
    ("LiberationSans-Regular", "LiberationSans-Bold"),
    ("Arial", "Arial Bold"),
    ("DejaVuSans", "DejaVuSans-Bold"),
)
"""File names, regular and bold."""
CAP_HEIGHT = 0.72
"""As a share of the size."""

_PROBE_SIZE = 64
_IN_NO_FONT = "\U0010fffe"

Font = Path | None
"""None is Pillow's own, which has little more than ASCII."""


def printable(text: str) -> str:
    """One line, without the characters that XML forbids."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" else c for c in line)


@lru_cache(maxsize=1 << 14)
def runs(text: str, bold: bool) -> tuple[tuple[Font, str], ...]:
    """The text in pieces that one font each can show. What none can show is spelt as closely as may be."""
    letters = [letter for character in text for letter in _letters(character, bold)]
    # Joining and right-to-left order work only within a run, so one font for all is best.
    for font in dict.fromkeys(font for font, _ in letters):
        if all(_shows(font, letter) for _, letter in letters):
            return ((font, "".join(letter for _, letter in letters)),)
    return tuple((font, "".join(c for _, c in run)) for font, run in groupby(letters, lambda pair: pair[0]))


@lru_cache(maxsize=1 << 14)
def width(text: str, size: float, bold: bool = False) -> float:
    return sum(sized(font, _PROBE_SIZE).getlength(run) for font, run in runs(text, bold)) * size / _PROBE_SIZE


def shortened(text: str, room: float, size: float, bold: bool = False) -> str:
    """The text, cut to `room` pixels with an ellipsis if need be."""
    kept = text[: max(1, int(4 * room / size))]
    if kept == text and width(text, size, bold) <= room:
        return text
    while kept and (excess := width(f"{kept}…", size, bold) - room) > 0:
        kept = kept[: -max(1, int(excess / size))]
    return f"{kept.rstrip()}…"


def family() -> str:
    """The name of the font that text is measured in."""
    return sized(_candidates(False)[0], _PROBE_SIZE).getname()[0] or ""


@lru_cache(maxsize=256)
def sized(font: Font, size: float) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(font, size) if font else ImageFont.load_default(size)
    assert isinstance(loaded, ImageFont.FreeTypeFont)
    return loaded


def _letters(character: str, bold: bool) -> Iterator[tuple[Font, str]]:
    for font in _candidates(bold):
        if _shows(font, character):
            yield (font, character)
            return
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    font = _candidates(bold)[0]
    # A box is about as wide as the ideograph that an SVG viewer may still find.
    for letter in plain or ("□" if _shows(font, "□") else "?"):
        yield (font, letter)


@cache
def _candidates(bold: bool) -> tuple[Font, ...]:
    folders = (Path(os.path.expanduser(os.path.expandvars(folder))) for folder in FOLDERS)
    files = [
        f for folder in folders for f in folder.rglob("*") if f.suffix.lower() in (".ttf", ".otf", ".ttc")
    ]
    by_name = {file.stem: file for file in sorted(files)}
    favourites = [by_name[pair[bold]] for pair in FAVOURITES if pair[bold] in by_name]
    # Of a family's files, the plain one tends to have the shortest name.
    others = sorted(by_name.values(), key=lambda file: len(file.stem.removesuffix("-Regular")))
    return (*(font for font in favourites if _shows(font, "a")), None, *others)


@lru_cache(maxsize=1 << 16)
def _shows(font: Font, character: str) -> bool:
    try:
        return character == " " or _glyph(font, character) != _glyph(font, _IN_NO_FONT)
    except OSError:
        return False


@lru_cache(maxsize=1024)
def _glyph(font: Font, character: str) -> tuple[object, bytes]:
    # After a space, a combining mark gets no dotted circle that would pass for a glyph.
    mask = sized(font, 16).getmask(f" {character}")
    return (mask.size, bytes(mask))
