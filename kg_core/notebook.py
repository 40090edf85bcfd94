"""HTML for a notebook to show, in which a world's text stays text."""

from collections.abc import Sequence
from html import escape

MOST_ROWS = 100
_NO_MATHS = "tex2jax_ignore mathjax_ignore"
"""Jupyter would typeset whatever stands between two dollar signs."""


def html_text(text: str) -> str:
    return f'<pre class="{_NO_MATHS}" style="white-space: pre-wrap">{escape(text)}</pre>'


def html_table(header: Sequence[str], rows: Sequence[Sequence[str]], notes: Sequence[str] = ()) -> str:
    """`notes` stand below it. With no `header` there are only those."""
    body = "".join(_row("td", row) for row in rows[:MOST_ROWS])
    table = f"<table><thead>{_row('th', header)}</thead><tbody>{body}</tbody></table>" if header else ""
    cut = [f"The first {MOST_ROWS} of {len(rows):,} rows."] if len(rows) > MOST_ROWS else []
    below = "".join(f"<p>{escape(note)}</p>" for note in (*cut, *notes))
    return f'<div class="{_NO_MATHS}">{table}{below}</div>'


def _row(tag: str, cells: Sequence[str]) -> str:
    return "<tr>" + "".join(f'<{tag} style="text-align: left">{escape(c)}</{tag}>' for c in cells) + "</tr>"
