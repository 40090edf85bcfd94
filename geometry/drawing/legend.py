"""What goes below the plan: the scale bar, the key to its signs and colours, and the list of marks."""

import math
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from geometry.bodies import Assets
from geometry.drawing import fonts, symbols, theme
from geometry.drawing.marks import Mark, badge
from geometry.drawing.panels import Panel
from geometry.drawing.shapes import Area, Pen, Shape, Text, rectangle
from geometry.intervals import Axis
from geometry.pose import XY

SIZE_PX = 13.0
ROW_PX = 28.0
LINE_PX = 18.0
"""From one line of an entry to its next."""
SIGN_PX = 28.0
LONGEST_BAR_PX = 200.0
MOST_TYPES = 24
MOST_MARKS = 30

Sign = Callable[[XY], Sequence[Shape]]
"""Draws itself about a centre."""


class Legend:
    """Rows of entries, written from the top down."""

    def __init__(self, left: float, top: float, right: float) -> None:
        self.left, self.right, self.bottom = left, right, top
        self.shapes: list[Shape] = []

    def add_scale_bar(self, scale: float) -> None:
        longest = LONGEST_BAR_PX / scale
        power = 10.0 ** math.floor(math.log10(longest))
        digit = max(digit for digit in (1, 2, 5) if digit == 1 or digit * power <= longest)
        steps, length, y = 5 if digit != 2 else 4, digit * power * scale, self.bottom + ROW_PX / 2
        for step in range(steps):
            start, end = (self.left + length * edge / steps for edge in (step, step + 1))
            fill = theme.PAPER if step % 2 else theme.INK
            self.shapes.append(Area([rectangle(start, y - 2.5, end, y + 2.5)], fill, Pen(theme.INK)))
        self._write((self.left + length + 9, y), f"{digit * power:g} m", theme.INK)
        self.bottom += ROW_PX

    def add_signs(self, entries: Sequence[tuple[str, Sign]]) -> None:
        x = math.inf
        for caption, sign in entries:
            width = SIGN_PX + 8 + fonts.width(caption, SIZE_PX)
            if x + width > self.right:
                x, self.bottom = self.left, self.bottom + ROW_PX
            y = self.bottom - ROW_PX / 2
            self.shapes += sign((x + SIGN_PX / 2, y))
            self._write((x + SIGN_PX + 8, y), caption, theme.MUTED)
            x += width + 24

    def add_marks(self, numbered: Sequence[tuple[int, Mark]]) -> None:
        for number, mark in numbered[:MOST_MARKS]:
            text = f"{mark.severity.capitalize()}: {mark.text}"[:1000]
            self.add_numbered(number, mark, text, most_lines=3)
        if len(numbered) > MOST_MARKS:
            self.add_note(f"And {len(numbered) - MOST_MARKS} more.")

    def add_numbered(self, number: int, mark: Mark, text: str, most_lines: int | None = None) -> None:
        """A mark's badge, with text wrapped beside it."""
        left, text = self.left + SIGN_PX + 8, fonts.printable(text)
        self.shapes += badge((self.left + SIGN_PX / 2, self.bottom + ROW_PX / 2), number, mark)
        # Lines are broken by their number of letters, so there are fewer until the widest line fits.
        for letters in range(int(2.5 * (self.right - left) / SIZE_PX), 1, -4):
            lines = textwrap.wrap(text, letters, max_lines=most_lines, placeholder="…")
            if all(fonts.width(line, SIZE_PX) <= self.right - left for line in lines):
                break
        for line in lines:
            self._write((left, self.bottom + ROW_PX / 2), line, theme.INK)
            self.bottom += LINE_PX
        self.bottom += ROW_PX - LINE_PX

    def add_note(self, text: str) -> None:
        at = (self.left, self.bottom + ROW_PX / 2)
        self._write(at, fonts.shortened(fonts.printable(text), self.right - self.left, SIZE_PX), theme.MUTED)
        self.bottom += ROW_PX

    def _write(self, at: XY, text: str, colour: str) -> None:
        self.shapes.append(Text((at[0], at[1] + SIZE_PX * fonts.CAP_HEIGHT / 2), text, SIZE_PX, colour))


def type_signs(colours: Mapping[str, str]) -> list[tuple[str, Sign]]:
    """Among very many types a colour tells little, so there is then no key."""
    return [
        (
            fonts.shortened(fonts.printable(kind.replace("_", " ")), 240, SIZE_PX),
            partial(_swatch, colour, Pen(theme.mix(colour, theme.INK, 0.25))),
        )
        for kind, colour in colours.items()
        if len(colours) <= MOST_TYPES
    ]


def used_signs(panels: Sequence[Panel], assets: Assets) -> Iterator[tuple[str, Sign]]:
    levels = [panel.level for panel in panels]
    doors = [door for level in levels for door in level.doors]
    models = {thing.model for level in levels for thing in level.objects}
    for kind, sign in symbols.DOORS.items():
        if any(door.kind == kind for door in doors):
            yield (sign.caption, partial(_door, kind, theme.DOOR))
    if locked := next((door for door in doors if door.starts_locked), None):
        yield ("Locked door", partial(_door, locked.kind, theme.LOCKED))
    if any(level.elevators for level in levels):
        yield (
            "Elevator",
            lambda at: [*_swatch(theme.CABIN, Pen(theme.INK), at), *symbols.up_and_down(at, 4)],
        )
    if any(level.humans for level in levels):
        yield ("Person", lambda at: symbols.person(at, math.pi / 2, 10))
    if any(assets[model].is_place for model in models & assets.keys()):
        yield ("Named place", lambda at: [symbols.named_place(at)])
    if any(assets[model].estimated for model in models & assets.keys()):
        yield ("Size estimated from the model's name", partial(_swatch, None, symbols.ESTIMATE_PEN))
    if models - assets.keys():
        yield ("Object of unknown size", lambda at: [symbols.unknown_object(at, 5)])


def _swatch(fill: str | None, pen: Pen, at: XY) -> list[Shape]:
    x, y = at
    return [Area([rectangle(x - 12, y - 8, x + 12, y + 8)], fill, pen)]


def _door(kind: str, colour: str, at: XY) -> list[Shape]:
    length, drop = (16.0, 8.0) if kind == "hinged" else (SIGN_PX, 0.0)
    axis = Axis.facing((at[0] - length / 2, at[1] + drop), 0.0, length)
    return symbols.DOORS[kind].draw(symbols.Gap(axis, 5.0, colour))
