"""From text to tagged phrases, with numbers and measures worked out."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from generative.english.lexicon import lexicon
from generative.english.patterns import last_first
from generative.english.tokens import Tag, Token, tagged

LONGEST_PHRASE = 5
LARGEST_NUMBER = 1e15

_WORD = re.compile(
    r"""(?P<bullet> ^[ \t]* (?: [-*•] | \d{1,2}[.)] ) [ \t] )
      | (?P<ordinal> \d{1,3} ) (?: st|nd|rd|th ) \b
      | (?P<number> (?: (?<![\w.)]) - )? (?: \d{1,3} (?: ,\d{3} )+ (?!\d)
          | \d+,\d\d? (?= \ ?m\b ) | \d+ (?: \.\d+ )? ) )
      | (?<=\d) ["'\u2032\u2033] (?= \ ?[^\W\d_] ) (?! s\b )
      | (?P<dash> (?<=\d) [-\u2013] (?=\d) )
      | m\^?[2²] (?!\d) | w/o\b | w/ | [^\W\d_]+ (?: ['\u2019][^\W\d_]+ )?
      | (?<!\bsq) (?<!approx) (?<!\bea) (?<!\bca) (?<!\bmin) (?<!\bmax) (?<!\bincl) (?<!\be) (?<!\be\.g)
        (?<!\badj) (?<!\bnr) (?<!\bbtw) (?<!\bexcl) (?<!\bi) (?<!\bi\.e)
        (?! (?: (?<=sq\.\ ft) | (?<=sq\.\ m) ) \.\ (?-i:[a-z]) ) \.
      | [|,:=()\[\];!?&+/\u00d7\n\u2014] | (?<=\ ) [-\u2013\u2022\u00b7] (?=\ ) | -> | --(?!-) | \u2192""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_WIDTH_WITHOUT_UNIT = """(?: (?<= WIDTH) | (?<= WIDTH [COLON OF]) ) NUMBER (?= [COMMA STOP AND] | $)
    | NUMBER (?= WIDTH (?! [ROOM DOOR]))"""
_FRACTION_OF_A_WAY = '(?: (?<= "corridor|hallway|door") | (?<= "corridor|hallway|door" [COLON OF]) ) NUMBER'
_SAME_AS = {
    "\n": ";",
    "\u00d7": "x",
    "m^2": "m2",
    "'": "ft",
    "\u2032": "ft",
    '"': "inch",
    "\u2032\u2032": "inch",
} | dict.fromkeys(("-", "--", "->", *"|\u2013\u2014\u2022\u00b7\u2192"), ",")


def tokens_of(text: str) -> list[Token]:
    tokens = list(_phrases([match for match in _WORD.finditer(text) if not match["bullet"]]))
    for pattern, merge in _MERGES:
        for span in last_first(tokens, pattern):
            run = tokens[span]
            if merged := merge(run):
                tokens[span] = [Token(merged[0], run[0].start, run[-1].end, numbers=merged[1])]
    return tokens


def _plain(word: str) -> str:
    folded = unicodedata.normalize("NFKD", word.lower().replace("\u2019", "'"))
    plain = "".join(letter for letter in folded if not unicodedata.combining(letter))
    return _SAME_AS.get(plain) or (plain if plain in lexicon().words else plain.removesuffix("'s"))


def _phrases(matches: Sequence[re.Match[str]]) -> Iterator[Token]:
    """The longest known phrase at each place."""
    words = ["to" if match["dash"] else _plain(match[0]) for match in matches]
    spellings = [lexicon().spellings(word) for word in words]
    index = 0
    while index < len(matches):
        match, length = matches[index], 1
        token = Token(Tag.UNKNOWN, *match.span(), word=lexicon().alone(words[index]))
        if match["ordinal"]:
            token = Token(Tag.ORDINAL, *match.span(), numbers=(int(match["ordinal"]),))
        elif match["number"]:
            token = Token(Tag.NUMBER, *match.span(), numbers=(_number(match["number"]),))
        elif known := next(_known(spellings[index : index + LONGEST_PHRASE]), None):
            length, said = known
            tag, word, numbers = lexicon().meanings[said]
            token = Token(tag, match.start(), matches[index + length - 1].end(), word, numbers, said)
        if token.said == "it staff" and match[0] == "it":  # As in `keep it staff only`.
            token.word = "staff"
        index += length
        written, last = words[index - 1], token.lemma.rpartition(" ")[2]
        token.is_plural = written.endswith("s") and not last.endswith("s") and not last.startswith(written)
        yield token


def _known(spellings: Sequence[Sequence[str]]) -> Iterator[tuple[int, str]]:
    """Each phrase that starts here, after the number of words that it takes."""
    for length in range(len(spellings), 0, -1):
        yield from (
            (length, said) for words in product(*spellings[:length]) if (said := lexicon().phrase(words))
        )


def _number(text: str) -> float:
    is_decimal_comma = re.fullmatch(r"-?\d+,\d\d?", text)
    value = float(text.replace(",", "." if is_decimal_comma else ""))
    return max(-LARGEST_NUMBER, min(value, LARGEST_NUMBER))


Merged = tuple[Tag, tuple[float, ...]] | None


def _multiplied(run: Sequence[Token]) -> Merged:
    """`two hundred and six`, `a dozen`."""
    last = run.index(tagged(run, Tag.MULTIPLIER)[-1])
    value = math.prod(number for token in run[: last + 1] for number in token.numbers)
    value += sum(number for token in run[last + 1 :] for number in token.numbers)
    return Tag.NUMBER, (min(value, LARGEST_NUMBER),)


def _tens_and_units(run: Sequence[Token]) -> Merged:
    (tens,), (units,) = run[0].numbers, run[1].numbers
    return (
        (Tag.NUMBER, (tens + units,)) if run[0].said.endswith("ty") and run[1].said and units < 10 else None
    )


def _range(run: Sequence[Token]) -> Merged:
    """Of `3 or 4`, `3 to 4` and `3-4`, the first will do."""
    is_range = run[1].lemma in ("to", "or", "through", "thru")
    return (Tag.NUMBER, (*run[0].numbers, *run[-1].numbers)) if is_range else None


def _vague(run: Sequence[Token]) -> Merged:
    """`a few`, `a couple of`."""
    return (Tag.NUMBER, run[1].numbers) if run[1].said.endswith((" of", "few", "dozen")) else None


def _sides(run: Sequence[Token]) -> Merged:
    if any(token.said != "by" for token in tagged(run, Tag.NEXT_TO)):
        return None
    unit = next((token.numbers[0] for token in tagged(run, Tag.LENGTH_UNIT)), 1.0)
    return Tag.SIDES, tuple(round(token.numbers[0] * unit, 2) for token in tagged(run, Tag.NUMBER))


def _measure(tag: Tag) -> Callable[[Sequence[Token]], Merged]:
    return lambda run: (tag, (round(run[0].numbers[0] * run[1].numbers[0], 3),))


def _and_a_half(run: Sequence[Token]) -> Merged:
    """`a metre and a half`."""
    return Tag.LENGTH, (round((next(iter(run[0].numbers), 1) + 0.5) * run[1].numbers[0], 3),)


def _bare_width(run: Sequence[Token]) -> Merged:
    """Without a unit, 2.5 is in metres, 90 in centimetres and 900 in millimetres."""
    width = run[0].numbers[0]
    return Tag.LENGTH, (width if width < 20 else width / 100 if width < 500 else width / 1000,)


_MERGES: tuple[tuple[str, Callable[[Sequence[Token]], Merged]], ...] = (
    ("NUMBER NUMBER", _tens_and_units),
    ("(A | NUMBER)? MULTIPLIER+ (AND? NUMBER (?! FLOOR))?", _multiplied),
    ("A NUMBER", _vague),
    ("NUMBER AND A HALF", lambda run: (Tag.NUMBER, (run[0].numbers[0] + 0.5,))),
    (
        "NUMBER OPEN NUMBER CLOSE",
        lambda run: (Tag.NUMBER, run[0].numbers) if run[0].numbers == run[2].numbers else None,
    ),
    (
        "NUMBER LENGTH_UNIT? (TIMES | NEXT_TO) NUMBER (?! AREA_UNIT | [OBJECT PEOPLE] ROOM) LENGTH_UNIT?",
        _sides,
    ),
    ('NUMBER LENGTH_UNIT "long|wide" [AND COMMA] NUMBER "wide|long|deep"', _sides),
    ('NUMBER (OR | FILLER | "through|thru") NUMBER', _range),
    ('NUMBER LENGTH_UNIT "square"', lambda run: _sides([*run[:2], run[0]])),
    ("[A NUMBER] LENGTH_UNIT AND A HALF", _and_a_half),
    ("A LENGTH_UNIT", lambda run: (Tag.LENGTH, run[1].numbers)),
    ("NUMBER AREA_UNIT", _measure(Tag.AREA)),
    ("NUMBER LENGTH_UNIT", _measure(Tag.LENGTH)),
    (_WIDTH_WITHOUT_UNIT, _bare_width),
    (_FRACTION_OF_A_WAY, lambda run: _bare_width(run) if run[0].numbers[0] % 1 else None),
    ("NUMBER TIMES", lambda run: (Tag.NUMBER, run[0].numbers)),
)
