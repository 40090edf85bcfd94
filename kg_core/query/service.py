"""Tells whether a query calls a SERVICE, without running it and without a second parser.

Oxigraph parses a query only to run it, and cannot be told to stay off the network. Another parser could read
the text differently: to Oxigraph, `?s ?p trueSERVICE:x {}` is a call. So Oxigraph itself is asked, about a
twin of the query in which the word "service" is misspelt wherever it stands. The twin cannot call anything.
In a string, an IRI, a name or a comment the spelling is nothing to the grammar, so the twin parses just if
the query does so without the keyword.
"""

import re
from collections.abc import Mapping
from contextlib import suppress

from pyoxigraph import Store

_WORD = re.compile("(ser)(v)(ice)", re.IGNORECASE)
_ESCAPED_LETTER = re.compile(r"\\\\|\\(?:u|U0000)00([46][1-9a-fA-F]|[57][0-9aA])")
_STAND_INS = "qjzxkwhg"


def require_no_service(text: str, prefixes: Mapping[str, str], base: str | None = None) -> None:
    """Raises `SyntaxError` for a text that has the word, unless it is valid SPARQL without a SERVICE."""
    # The standard lets a keyword be written with escapes, though Oxigraph does not as yet.
    text = _ESCAPED_LETTER.sub(lambda found: chr(int(found[1], 16)) if found[1] else found[0], text)
    if not _WORD.search(text):
        return
    # A spelling that is in use could turn an undeclared prefix into a declared one, and so alter the parse.
    written = " ".join([text, *prefixes]).lower()
    letter = next((letter for letter in _STAND_INS if f"ser{letter}ice" not in written), None)
    if letter is None:
        raise SyntaxError("it cannot be shown to be free of SERVICE")

    def misspelt(words: str) -> str:
        return _WORD.sub(lambda w: w[1] + (letter if w[2] == "v" else letter.upper()) + w[3], words)

    with suppress(RuntimeError):  # It parses, and calls a function that the empty store lacks.
        Store().query(
            misspelt(text), prefixes={misspelt(p): iri for p, iri in prefixes.items()}, base_iri=base
        )
