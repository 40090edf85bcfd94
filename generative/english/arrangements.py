"""How objects stand: by a wall, in a corner, or on, beside or facing one another."""

from collections.abc import Sequence
from typing import NamedTuple

from generative.brief import COMPASS, DOOR, Arrangement, ArrangementKind
from generative.english.patterns import after, before
from generative.english.phrases import QUALITIES, THING
from generative.english.reading import Reading
from generative.english.tokens import Tag, Token, tagged, use
from generative.furnishing.sets import is_small

AT_WALL = "[IN NEXT_TO]? [THE A NUMBER EACH]? ADJECTIVE? WALL"
STANCE = f"(?: CORNER | CENTRAL | {AT_WALL} )"
VERBS = "[IN NEXT_TO APART FACING AROUND]"
_TARGET = f"{VERBS} [THE A] {QUALITIES}"
_OWNER = f"OBJECT COMMA? EACH? WITH (?: {THING} [COMMA AND]+ )* [A NUMBER]? {QUALITIES}"
_AND_OTHERS = f"(?: [COMMA AND]+ [A NUMBER]? {QUALITIES} OBJECT )*"

_KINDS: dict[Tag, ArrangementKind] = {
    Tag.NEXT_TO: "next_to",
    Tag.APART: "away_from",
    Tag.FACING: "facing",
    Tag.AROUND: "around",
    Tag.CORNER: "in_corner",
    Tag.CENTRAL: "in_centre",
    Tag.WALL: "against_wall",
}
_BY_WORD: dict[str, ArrangementKind] = {
    "on": "on",
    "on top of": "on",
    "atop": "on",
    "onto": "on",
    "at": "next_to",
}


class Stance(NamedTuple):
    kind: ArrangementKind
    target: Token | None
    """An object, a door, a point of the compass, or a pronoun."""
    words: list[Token]


def stances(tokens: Sequence[Token], index: int) -> list[Stance]:
    """Those that follow the object at `index`, as in `a bed in the corner and facing the door`."""
    found: list[Stance] = []
    target = f"{THING} | [THE A] [DOOR ENTRANCE] | IT | MUTUAL"
    pattern = f"[COMMA OPEN IT EACH]* AND? NO? (?: {STANCE} | {VERBS}+ (?: {target} ) )"
    while (run := after(tokens, index, pattern)) and (stance := _stance(run)):
        is_fronted = tagged(run, Tag.COMMA, Tag.AND) and after(tokens, index + len(run), "[A NUMBER]")
        if is_fronted:
            break
        found.append(stance)
        index += len(run)
        if stance.target and stance.target.tag is Tag.OBJECT and not after(tokens, index, "COMMA | AND"):
            break  # What follows is said of the target.
    return found


def _stance(run: list[Token]) -> Stance | None:
    last = run[-1]
    if last.tag in (Tag.CORNER, Tag.CENTRAL, Tag.WALL):
        side = next((token for token in run if token.said in COMPASS), None)
        stance = Stance(_KINDS[last.tag], side, [t for t in run if t is side or t.tag is not Tag.ADJECTIVE])
    else:
        verbs = tagged(run, Tag.IN, Tag.NEXT_TO, Tag.APART, Tag.FACING, Tag.AROUND)
        kind = _BY_WORD.get(verbs[-1].said) or _KINDS.get(verbs[-1].tag)
        if kind is None or (last.tag in (Tag.DOOR, Tag.ENTRANCE) and kind in ("on", "around")):
            return None
        stance = Stance(kind, last, [*verbs, last, *tagged(run, Tag.NO)])
    if tagged(run, Tag.NO):
        return stance._replace(kind="away_from") if stance.kind == "next_to" else None
    return stance


def read_arrangements(reading: Reading) -> None:
    tokens = reading.tokens
    for token, (word, groups) in reading.things.items():
        index = tokens.index(token)
        if not after(tokens, index, "BETWEEN") or not token.is_plural:
            _read_between(reading, token)
        for kind, target, words in (
            stances(tokens, index) or _fronted(tokens, index) or _shared(tokens, index)
        ):
            other = None if target is None else _other(reading, target, token)
            if target and other is None:
                continue
            for group in groups:
                group.arrangements.append(Arrangement(object=word, kind=kind, other=other))
                use(*words)


def _shared(tokens: list[Token], index: int) -> list[Stance]:
    """In `a bowl and two cups on the table`, the bowl is where the cups are. A sofa would not be."""
    others = after(tokens, index, _AND_OTHERS)
    found = stances(tokens, index + len(others)) if others and not before(tokens, index, _TARGET) else []
    is_listed = before(tokens, index, _OWNER)
    are_small = all(is_small(thing.word) for thing in tagged([tokens[index], *others], Tag.OBJECT))
    return [
        stance
        for stance in found
        if (are_small and stance.kind == "on")
        or (is_listed and stance.target and stance.target.tag is Tag.IT and stance.kind != "on")
    ]


def _fronted(tokens: list[Token], index: int) -> list[Stance]:
    """`in the corner, a plant` and `on the desk is a lamp`."""
    run = before(
        tokens,
        index,
        f"(?<= [STOP COMMA AND]) (?: {STANCE} | {VERBS} THE OBJECT ) COMMA? [A NUMBER] {QUALITIES}",
    )
    ends = [place for place, t in enumerate(run) if t.tag in (Tag.CORNER, Tag.CENTRAL, Tag.WALL, Tag.OBJECT)]
    is_free = ends and (run[ends[0]].tag is Tag.OBJECT or not run[ends[0]].is_used)
    stance = _stance(run[: ends[0] + 1]) if is_free else None
    return [stance] if stance else []


def _other(reading: Reading, target: Token, subject: Token) -> str | None:
    if target.tag is Tag.MUTUAL:
        return reading.things[subject].word
    if target.tag is Tag.IT:
        return _antecedent(reading, subject)
    if target.tag is Tag.OBJECT:
        return reading.things[target].word if target in reading.things else None
    return DOOR if target.tag in (Tag.DOOR, Tag.ENTRANCE) else target.said


def _antecedent(reading: Reading, subject: Token) -> str | None:
    """The last object, unless that was itself placed by `it`: a table, chairs around it and a bowl on it."""
    tokens = reading.tokens
    owner = before(tokens, tokens.index(subject), _OWNER)
    if owner and owner[0] in reading.things:
        return reading.things[owner[0]].word
    for index in reversed(range(tokens.index(subject))):
        token = tokens[index]
        if token in reading.mentions and not before(tokens, index, "OBJECT IN THE"):
            break
        is_placed = after(tokens, index, f"{VERBS}+ IT") or _shared(tokens, index)
        if token in reading.things and not is_placed:
            return reading.things[token].word
    return None


def _read_between(reading: Reading, subject: Token) -> None:
    """`a table between the sofa and the TV`, or `between them`, stands next to both."""
    tokens, index = reading.tokens, reading.tokens.index(subject)
    run = after(tokens, index, f'[COMMA IT]* (?: "between them" | BETWEEN {THING} (?: AND {THING} )? )')
    earlier = [token for token in tokens[:index] if token in reading.things]
    sides = tagged(run, Tag.OBJECT) or (earlier[-1:] if earlier and earlier[-1].is_plural else earlier[-2:])
    word, groups = reading.things[subject]
    for side in (side for side in sides if run and side in reading.things):
        use(*run)
        for group in groups:
            group.arrangements.append(
                Arrangement(object=word, kind="next_to", other=reading.things[side].word)
            )
