"""Regular expressions whose letters are tokens, such as `NUMBER SIZE* ROOM`.

A tag in capitals matches a token that has it, and `"to|up to"` one of these phrases. `PLURAL` and `SINGULAR`
take up no token, and say what the next one must be. Everything else is as in `re`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from generative.english.tokens import Tag, Token

# A token is spelt as three letters: its tag, its phrase if the pattern names that, and its number.
_SPELLING = 3
_TAGS = {tag: chr(0x100 + index) for index, tag in enumerate(Tag)}
_FIRST_PHRASE = 0x200
_ANY = "[\u0100-\u01ff].."
_NUMBERS = {"PLURAL": "(?=..p)", "SINGULAR": "(?=..s)"}
_ELEMENT = re.compile(
    r'"(?P<phrases>[^"]+)"|\[(?P<negated>\^?)(?P<tags>[A-Z_\s]+)\]|(?P<tag>[A-Z][A-Z_]*)|\.'
)
_WINDOW = 24


class _Compiled(NamedTuple):
    expression: re.Pattern[str]
    phrases: Mapping[str, str]


@cache
def _compiled(pattern: str) -> _Compiled:
    phrases: dict[str, str] = {}

    def translate(element: re.Match[str]) -> str:
        if element["phrases"]:
            said = (" ".join(phrase.split()) for phrase in element["phrases"].split("|"))
            letters = "".join(phrases.setdefault(one, chr(_FIRST_PHRASE + len(phrases))) for one in said)
            return f"(?:.[{letters}].)"
        if element["tag"] in _NUMBERS:
            return _NUMBERS[element["tag"]]
        if not (names := element["tags"] or element["tag"]):
            return f"(?:{_ANY})"
        letters = "".join(_TAGS[Tag[name]] for name in names.split())
        return f"(?:(?![{letters}]){_ANY})" if element["negated"] else f"(?:[{letters}]..)"

    return _Compiled(re.compile(_ELEMENT.sub(translate, pattern), re.VERBOSE), phrases)


def matches(tokens: Sequence[Token], pattern: str) -> Iterator[list[slice]]:
    """For each match, its span and then those of its groups. A group that took no part is empty."""
    expression, phrases = _compiled(pattern)
    spelt = "".join([_TAGS[t.tag] + phrases.get(t.said or t.word, "-") + "sp"[t.is_plural] for t in tokens])
    for match in expression.finditer(spelt):
        places = map(match.span, range(expression.groups + 1))
        yield [slice(start // _SPELLING, stop // _SPELLING) for start, stop in places]


def spans(tokens: Sequence[Token], pattern: str) -> Iterator[slice]:
    return (groups[0] for groups in matches(tokens, pattern))


def contains(tokens: Sequence[Token], pattern: str) -> bool:
    return any(matches(tokens, pattern))


def before(tokens: Sequence[Token], index: int, pattern: str) -> list[Token]:
    """The longest run that matches and ends just before `index`."""
    near = tokens[max(0, index - _WINDOW) : index]
    return list(near[next(spans(near, f"(?:{pattern})$"), slice(0))])


def after(tokens: Sequence[Token], index: int, pattern: str) -> list[Token]:
    """The run that matches and starts just after `index`."""
    near = tokens[index + 1 : index + 1 + _WINDOW]
    return list(near[next(spans(near, f"^(?:{pattern})"), slice(0))])


def last_first(tokens: Sequence[Token], pattern: str) -> list[slice]:
    """The spans in an order in which each can be replaced without moving the next."""
    return list(spans(tokens, pattern))[::-1]
