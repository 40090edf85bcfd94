"""A picture as SVG. Text stays text, and names show as tooltips."""

from collections.abc import Sequence
from html import escape

from geometry.drawing import fonts
from geometry.drawing.shapes import Area, Disc, Line, Pen, Picture, Shape, Text
from geometry.pose import XY


def as_svg(picture: Picture) -> bytes:
    size = f'width="{picture.width}" height="{picture.height}"'
    families = escape(f"'{fonts.family()}', Helvetica, Arial, sans-serif")
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {picture.width} {picture.height}"'
        f' font-family="{families}" fill-rule="evenodd" stroke-linejoin="round">',
        _title(picture.title or "Floor plan"),
        f'<rect {size} fill="{picture.background}"/>',
        *map(_element, picture.shapes),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _element(shape: Shape) -> str:
    match shape:
        case Area(rings, fill, pen, tooltip):
            path = "".join(f"{_path(ring)}Z" for ring in rings)
            return _tag("path", f'd="{path}"{_paint(fill, pen)}', tooltip)
        case Line(points, pen):
            return _tag("path", f'd="{_path(points)}"{_paint(None, pen)}', "")
        case Disc((x, y), radius, fill, pen, tooltip):
            return _tag("circle", f'cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"{_paint(fill, pen)}', tooltip)
        case Text():
            return _text(shape)


def _text(text: Text) -> str:
    x, y = text.at
    keys = f'x="{x:.1f}" y="{y:.1f}" font-size="{text.size:g}" fill="{text.colour}"'
    if text.bold:
        keys += ' font-weight="bold"'
    if text.centred:
        keys += ' text-anchor="middle"'
    if text.angle:
        keys += f' transform="rotate({text.angle:.1f} {x:.1f} {y:.1f})"'
    if text.halo:
        keys += f' stroke="{text.halo}" stroke-width="4" paint-order="stroke"'
    return f"<text {keys}>{escape(text.text, quote=False)}</text>"


def _tag(name: str, keys: str, tooltip: str) -> str:
    return f"<{name} {keys}>{_title(tooltip)}</{name}>" if tooltip else f"<{name} {keys}/>"


def _title(text: str) -> str:
    return f"<title>{escape(fonts.printable(text), quote=False)}</title>"


def _path(points: Sequence[XY]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _paint(fill: str | None, pen: Pen | None) -> str:
    keys = f' fill="{fill or "none"}"'
    if pen:
        keys += f' stroke="{pen.colour}" stroke-width="{pen.width:.3g}"'
    if pen and pen.dash:
        keys += f' stroke-dasharray="{pen.dash[0]:.3g} {pen.dash[1]:.3g}"'
    return keys
