"""Reads orders out of free text, clause by clause. What a room is called is skipped unread."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from kg_core.routes.follower.orders import (
    LAST,
    LEFT,
    RIGHT,
    Advance,
    DrawLevel,
    GetOut,
    Order,
    PressButton,
    Rotate,
    StopAtThing,
    UseWay,
    WayKind,
    Which,
)
from kg_core.routes.follower.tokens import Token

WAYS: tuple[WayKind, ...] = ("door", "opening", "elevator")
SIDES = {"left": LEFT, "on_left": LEFT, "right": RIGHT, "on_right": RIGHT}
BREAKS = ("end", "pause", "and")
BEFORE_A_NAME = ("place", "leave")
AFTER_A_NAME = (*BREAKS, "place", "past", "until", "next_to", "to_the_end", "distance", "on_left", "on_right")
BEFORE_A_WAY = ("word", "ordinal", "from_left", "from_right", "on_left", "on_right", "nearest")

Clause = Sequence[Token]


def orders_in(tokens: Sequence[Token]) -> Iterator[Order]:
    carried: list[Token] = []
    for clause in _clauses(tokens):
        meanings = {token.meaning for token in clause} - {"word"}
        if meanings and meanings <= {"on_left", "on_right", "ahead"}:
            # As in "On your left, take the second door".
            carried = list(clause)
            continue
        yield from _orders([*clause, *carried])
        carried = []


def _clauses(tokens: Sequence[Token]) -> Iterator[Clause]:
    clause: list[Token] = []
    in_name = in_remark = False
    for index, token in enumerate(tokens):
        if token.meaning in BREAKS:
            yield clause
            clause, in_name = [], False
            in_remark = in_remark and token.meaning != "end" and not _orders_more(tokens[index + 1 :])
        elif token.meaning == "remark" or in_remark:
            in_remark = True
        elif not in_name or token.meaning in AFTER_A_NAME:
            clause.append(token)
            is_new_way = (
                token.meaning == "place" and not _has(clause, *WAYS) and _names_a_way(tokens[index + 1 :])
            )
            in_name = token.meaning in BEFORE_A_NAME and not is_new_way
    yield clause


def _orders_more(rest: Sequence[Token]) -> bool:
    return bool(rest) and rest[0].meaning in ("go", "turn", "around", "leave", "pause", "ride")


def _names_a_way(rest: Sequence[Token]) -> bool:
    first = next(dropwhile(lambda token: token.meaning in BEFORE_A_WAY, rest), None)
    return first is not None and first.meaning in WAYS


def _orders(clause: Clause) -> Iterator[Order]:
    noun = next((n for n, t in enumerate(clause) if t.meaning in WAYS), None)
    if noun is not None and clause[noun].meaning == "elevator" and _has(clause[:noun], "leave", "ride"):
        noun = None
    target = _thing_after(clause, "stop") if noun is None else None
    if _has(clause, "leave") and noun is None:
        yield GetOut()
    turn, rest = _turn(clause, is_pointing=noun is not None or target is not None)
    if _has(clause, "to_the_end") or (_has(clause, "at_the_end") and noun is None and not target):
        # "At the end, turn left", but "turn left and go to the end".
        yield from [Advance(None), *turn] if _has(clause, "at_the_end") else [*turn, Advance(None)]
    else:
        yield from turn
        yield from (Advance(token.value) for token in clause if token.meaning == "distance")
    if landmark := _thing_after(clause, "past", "until"):
        yield DrawLevel(landmark)
    if noun is not None:
        kind = next(kind for kind in WAYS if kind == clause[noun].meaning)
        way = list(takewhile(lambda token: token.meaning not in ("level", "ride"), rest))
        yield UseWay(kind, _which(way, kind), _thing_after(clause, "next_to"), _has(clause[:noun], "stop"))
    elif target:
        yield StopAtThing(target, _which(rest, "thing"))
    if _has(clause, "level", "ground", "ride"):
        yield _button(clause[0 if noun is None else noun :])


def _turn(clause: Clause, is_pointing: bool) -> tuple[list[Order], Clause]:
    """The turn that a clause orders, and the rest of the clause."""
    if _has(clause, "around"):
        return [Rotate(180)], clause
    is_ordered = _has(clause, "turn", "slightly", "sharply")
    for index, token in enumerate(clause):
        is_bare = token.meaning in ("left", "right") and not is_pointing
        if token.meaning in SIDES and (is_ordered or is_bare):
            degrees = 45 if _has(clause, "slightly") else 135 if _has(clause, "sharply") else 90
            return [Rotate(degrees * SIDES[token.meaning])], [*clause[:index], *clause[index + 1 :]]
    return [], clause


def _which(clause: Clause, noun: str) -> Which:
    before = takewhile(lambda token: token.meaning != noun, clause)
    count = next((int(token.value) for token in before if token.meaning == "ordinal"), None)
    side = next((SIDES[token.meaning] for token in reversed(clause) if token.meaning in SIDES), 0)
    counted_from = LEFT if _has(clause, "from_left") else RIGHT if _has(clause, "from_right") else 0
    if side and count is None and _has(clause, "at_the_end"):
        count = LAST
    return Which(side, _has(clause, "ahead", "at_the_end"), count, counted_from, _has(clause, "nearest"))


def _button(clause: Clause) -> PressButton:
    if _has(clause, "ground"):
        return PressButton(("0", "ground"))
    at = next((n for n, token in enumerate(clause) if token.meaning == "level"), len(clause))
    label = tuple(word for token in clause[at + 1 :] for word in token.words)
    number = next((int(token.value) for token in clause[:at] if token.meaning == "ordinal"), None)
    if number and 0 < at < len(clause) and clause[at - 1].meaning == "ordinal":
        return PressButton((str(number), *clause[at - 1].words))
    return PressButton(label, number)


def _thing_after(clause: Clause, *meanings: str) -> str | None:
    """The thing that directly follows a word such as "past", but for articles and ordinals."""
    for index, token in enumerate(clause):
        if token.meaning in meanings:
            rest = dropwhile(
                lambda t: t.meaning in ("word", "number", "ordinal", "nearest"), clause[index + 1 :]
            )
            if (found := next(rest, None)) and found.meaning == "thing":
                return " ".join(found.words)
    return None


def _has(clause: Clause, *meanings: str) -> bool:
    return any(token.meaning in meanings for token in clause)
