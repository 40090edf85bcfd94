"""From a prompt to tagged phrases, with numbers, times and rates worked out."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import product
from pathlib import Path

from generative.brief import snake_case
from generative.crowds.knowledge import presets, roles
from generative.english.tagging import tokens_of
from generative.english.tokens import Tag
from generative.knowledge.tables import phrases
from kg_core.room_types import room_types
from ontology.tables import read_table

LONGEST_PHRASE = 5
SHORTEST_TYPO = 5
LARGEST_NUMBER = 1e12
MISSPELT = ("ROLE", "PRESET", "INCIDENT", "UNIT", "ROBOT", "PLACE", "ACTIVITY", "PACE")
NIGHT_HOURS = (22, 23, 0, 1, 2, 3, 4, 5)

_WORD = re.compile(
    r"""(?P<bullet> ^[ \t]* (?: [-*•] | \d{1,2}[.)] ) [ \t] )
      | (?P<clock> \d{1,2} (?: [:.]\d\d )? \ ? (?: [ap]m\b | [ap]\.m\. | o'clock )
          | (?: \d\d | [6-9] ) :\d\d )
      | (?P<minutes> \d ) : (?P<seconds> \d\d )
      | (?P<number> (?: (?<![\w.)]) - )? (?: \d{1,3} (?: ,\d{3} )+ (?!\d) | \d+ (?: \.\d+ )? ) )
      | m/s | km/h | w/ | [^\W\d_]+ (?: ['\u2019][^\W\d_]+ )?
      | (?P<comma> [,)\u2014] | \ [-\u2013]\  ) | (?P<stop> [.;!?\n] )
      | [:=(&+/%*>\u00d7\u2192]""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_SAME_AS = {"\u00d7": "x", "\u2192": ">"}
_PLURALS = (("", ""), ("'s", ""), ("ies", "y"), ("s", ""), ("es", ""))

Meaning = tuple[str, str | float]
Lexicon = Mapping[tuple[str, ...], Meaning]


@dataclass(eq=False)
class Token:
    tag: str
    start: int
    end: int
    word: str = ""
    number: float = 0.0
    is_used: bool = False


def tokens(text: str, places: Collection[str] = (), own_roles: Iterable[str] = ()) -> list[Token]:
    """`places` and `own_roles` are the names that the world adds."""
    known = _lexicon() | {_key(name): ("ROLE", snake_case(name)) for name in own_roles if _is_new(name)}
    known |= {_key(name): ("PLACE", name) for name in places if _is_new(name)}
    found = list(_phrases(text, known))
    _read_short_names(text, found, {word for name in places for word in _key(name)})
    for pattern, merge in _MERGES:
        for span in reversed(spans(found, pattern)):
            run = found[span]
            tag, value = merge(run) if merge else ("PLACE", text[run[0].start : run[-1].end])
            found[span] = [_token(tag, value, run[0].start, run[-1].end)]
    return found


def spans(run: Sequence[Token], pattern: str) -> list[slice]:
    """`pattern` is a regular expression whose letters are tags, such as `NUMBER UNIT`."""
    letters: dict[str, str] = {}

    def letter(tag: str) -> str:
        return letters.setdefault(tag, chr(0x100 + len(letters)))

    expression = re.sub(r"[A-Z][A-Z_]*", lambda name: letter(name[0]), pattern).replace(" ", "")
    spelt = "".join(letters.get(token.tag, "-") for token in run)
    return [slice(*match.span()) for match in re.finditer(expression, spelt)]


def _read_short_names(text: str, found: Sequence[Token], in_names: Collection[str]) -> None:
    """One word of a room's name will do: `at the checkpoint`, `from security`."""
    for span in spans(found, "(IN | TO | FROM) (THE? UNKNOWN | ROLE) (?! ROLE | HEAD | PLACE | UNKNOWN)"):
        last = found[span][-1]
        word = text[last.start : last.end].casefold()
        if word in in_names or (last.tag == "UNKNOWN" and word.removesuffix("s") in in_names):
            last.tag, last.word = "PLACE", word


def _phrases(text: str, known: Lexicon) -> Iterator[Token]:
    matches = [match for match in _WORD.finditer(text) if not match["bullet"]]
    forms = [_forms(match[0]) for match in matches]
    spelt_out = {t.start: t for t in tokens_of(text) if t.tag == Tag.NUMBER and text[t.start].isalpha()}
    done = 0
    for index, match in enumerate(matches):
        if match.start() < done:
            continue
        runs = (run for n in range(LONGEST_PHRASE, 0, -1) for run in product(*forms[index : index + n]))
        run = next((run for run in runs if run in known), ())
        done = matches[index + max(len(run), 1) - 1].end()
        if (number := spelt_out.get(match.start())) and (not run or number.end > done):
            is_group = any(
                known.get((word.lower().removesuffix("s"),)) == ("GROUP", 2)
                for word in text[number.start : number.end].split()
            )
            if not is_group or "couple of" in text[number.start : number.end]:
                done = number.end
                yield _token("NUMBER", number.numbers[0], match.start(), done)
                continue
        yield _token(*(known[run] if run else _unlisted(match, forms[index], known)), match.start(), done)


def _unlisted(match: re.Match[str], forms: Sequence[str], known: Lexicon) -> Meaning:
    if match["number"]:
        return "NUMBER", min(float(match["number"].replace(",", "")), LARGEST_NUMBER)
    if match["clock"] and _hour(match["clock"]) in NIGHT_HOURS:
        return "PRESET", "night"
    if match["seconds"]:
        return "TIME", 60.0 * int(match["minutes"]) + int(match["seconds"])
    if match["comma"] or match["stop"]:
        return "COMMA" if match["comma"] else "STOP", ""
    for word in (form for form in reversed(forms) if len(form) >= SHORTEST_TYPO):
        words = (key[0] for key, (tag, _) in known.items() if len(key) == 1 and tag in MISSPELT)
        alike = [other for other in words if other[0] == word[0] and abs(len(other) - len(word)) <= 1]
        for meant in get_close_matches(word, alike, n=1, cutoff=0.8):
            # Leading is no slip for leaving, nor an officer for an office.
            is_changed = len(meant) == len(word) and sorted(meant) != sorted(word)
            is_trade = known[meant,][0] == "PLACE" and word.endswith(
                ("er", "ers", "ian", "ians", "ist", "ists")
            )
            if not (is_changed and word.endswith("ing")) and not is_trade:
                return known[meant,]
    return "UNKNOWN", match[0].lower()


def _hour(clock: str) -> int | None:
    """From 0 to 23, if the words tell."""
    hour, half = int(re.split(r"\D", clock)[0]), re.search("[ap]", clock.lower())
    if half:
        return hour % 12 + 12 * (half[0] == "p")
    return hour if ":" in clock else None


def _token(tag: str, value: str | float, start: int, end: int) -> Token:
    return (
        Token(tag, start, end, word=value) if isinstance(value, str) else Token(tag, start, end, number=value)
    )


def _forms(word: str) -> list[str]:
    plain = _SAME_AS.get(word) or word.casefold().replace("\u2019", "'")
    endings = (pair for pair in _PLURALS if plain.endswith(pair[0]) and (not pair[0] or len(plain) > 3))
    return [plain.removesuffix(ending) + instead for ending, instead in endings]


def _key(phrase: str) -> tuple[str, ...]:
    return tuple(match[0] for match in _WORD.finditer(phrase.casefold()))


def _is_new(name: str) -> bool:
    """A world's name does not take a word from the language, though it may narrow a type of room."""
    return bool(re.search("[a-zA-Z]", name)) and _lexicon().get(_key(name), ("PLACE",))[0] == "PLACE"


@cache
def _lexicon() -> dict[tuple[str, ...], Meaning]:
    """Where a phrase has several meanings, the one entered last holds."""
    data = read_table(Path(__file__).with_name("words.yaml"))
    rooms = [*(" ".join(words) for kind in room_types() for words in kind.phrases), *phrases(data["storeys"])]
    entries: list[tuple[Iterable[str], Meaning]] = [
        *(([name], ("PLACE", name)) for name in rooms),
        *((phrases(text), (tag, "")) for tag, text in data["plain"].items()),
        *(
            (phrases(text), (tag, value))
            for tag, own in data["valued"].items()
            for value, text in own.items()
        ),
        *(([name, *role.names], ("ROLE", name)) for name, role in roles().items()),
        *(([name, *p.names], ("PRESET", name)) for name, p in presets().items() if p.alarm_at is None),
    ]
    return {_key(phrase): meaning for names, meaning in entries for phrase in names}


def _duration(run: Sequence[Token]) -> Meaning:
    """`90 s`, `half a minute`, `a minute and a half`, `two and a half minutes`."""
    unit = next(token.number for token in run if token.tag == "UNIT")
    whole = next((token.number for token in run if token.tag == "NUMBER"), float(run[0].tag != "HALF"))
    return "TIME", unit * (whole + 0.5 * any(token.tag == "HALF" for token in run))


def _period(run: Sequence[Token]) -> Meaning:
    return "PERIOD", run[-1].number


_NAMELESS = "(ROLE | ACTIVITY | PRESET | INCIDENT | UNKNOWN | PLACE)"
_MERGES: tuple[tuple[str, Callable[[Sequence[Token]], Meaning] | None], ...] = (
    (
        "BETWEEN NUMBER AND NUMBER | (?<! PLACE | HEAD | COLON | TIMES) NUMBER TO? NUMBER",
        lambda run: ("NUMBER", next(token.number for token in run if token.tag == "NUMBER")),
    ),
    ("(?<= ROLE | ACTIVITY | NUMBER) A UNIT (?! IN | FILLER)", _period),
    ("HALF A? UNIT | (NUMBER | A) AND A HALF UNIT | (A? NUMBER | A) UNIT (AND A HALF)?", _duration),
    ("TIME AND? TIME", lambda run: ("TIME", run[0].number + run[-1].number)),
    ("PER (UNIT | TIME)", _period),
    ("(OVER THE? | IN THE) FILLER? (UNIT | TIME)", lambda run: ("SPAN", run[-1].number)),
    ("OVER", lambda _: ("FILLER", "")),
    ("NUMBER PERIOD", lambda run: ("RATE", run[0].number * 60 / (run[1].number or 1))),
    ("NUMBER SPEED_UNIT", lambda run: ("SPEED", round(run[0].number * run[1].number, 2))),
    ("NUMBER PERCENT", lambda run: ("SHARE", run[0].number / 100)),
    ("HALF", lambda _: ("SHARE", 0.5)),
    ("GROUP OF NUMBER", lambda run: ("GROUP", run[-1].number)),
    (f"({_NAMELESS} HEAD | PLACE PLACE?) (NUMBER (?= COMMA | STOP | AND | TO | $))?", None),
    ("HEAD NUMBER (?! ROLE)", None),
    ("PER (?= PLACE)", lambda _: ("EACH", "")),
    ("PER (?= HEAD)", lambda _: ("UNKNOWN", "")),
)
