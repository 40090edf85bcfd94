"""Counts that follow from other counts: `an office for each lab`, `twice as many bedrooms`."""

import math

from generative.english.patterns import matches, spans
from generative.english.phrases import QUALITIES, whole
from generative.english.reading import Reading
from generative.english.tokens import Tag, Token, tagged, use

_FOR_EACH = f"""([A NUMBER]) {QUALITIES} (ROOM) [FOR NEXT_TO OPENS_ONTO]? EACH
    (NUMBER?) (?: OF? THE )? {QUALITIES} (ROOM)"""
_AS_MANY = f"(RATIO) {QUALITIES} (ROOM) (ROOM?)"
_ITEM = f"[A NUMBER] {QUALITIES} ROOM"
_ROOMS = f"{_ITEM} (?: (?: COMMA {_ITEM} )* AND {_ITEM} )?"
_IN_EACH_WING = f"""(?: ^ COMMA? EACH | EACH PREMISES ) WITH {_ROOMS} | ^ OF NUMBER {QUALITIES} ROOM
    | ^ [COMMA WITH]+ {_ROOMS} IN? EACH (?! [FLOOR LEVEL ROOM]) | {_ROOMS} IN? EACH PREMISES"""
_IN_EACH_ROOM = f"(ROOM) COMMA? EACH WITH NUMBER {QUALITIES} (PLURAL ROOM)"


def read_ratios(reading: Reading) -> None:
    tokens = reading.tokens
    for _, each, room, per, base in matches(tokens, _FOR_EACH):
        ratio = _value(tokens[each]) / max(1, _value(tokens[per]))
        if _scale(reading, tokens[room][0], tokens[base][0], ratio):
            use(*tokens[per])
    for span, factor, room, base in matches(tokens, _AS_MANY):
        other = tokens[base] or reading.rooms_in(0, span.start)[-1:]
        if other and _scale(reading, tokens[room][0], other[0], tokens[factor][0].numbers[0]):
            use(*tokens[factor])
    for _, base, room in matches(tokens, _IN_EACH_ROOM):
        count = sum(group.count for group in reading.mentions.get(tokens[room][0], ()))
        _scale(reading, tokens[room][0], tokens[base][0], count)
    _read_wings(reading)


def _read_wings(reading: Reading) -> None:
    """`two wings with 10 rooms each` have twenty."""
    tokens = reading.tokens
    for span in spans(tokens, "NUMBER [SIZE ADJECTIVE]* PLURAL [PREMISES BUILDING]"):
        rest = tokens[span.stop :]
        counted = [rest[found] for found in spans(rest, _IN_EACH_WING)]
        for room in (room for run in counted for room in tagged(run, Tag.ROOM)):
            for group in reading.mentions.get(room, ()):
                group.count *= whole(tokens[span.start])
                use(tokens[span.start])


def _value(run: list[Token]) -> float:
    return next((token.numbers[0] for token in tagged(run, Tag.NUMBER)), 1)


def _scale(reading: Reading, room: Token, base: Token, ratio: float) -> bool:
    groups, bases = reading.mentions.get(room, []), reading.mentions.get(base, [])
    if len(groups) != 1 or not bases or groups[0] in bases:
        return False
    groups[0].count, groups[0].is_counted = math.ceil(ratio * sum(group.count for group in bases)), True
    return True
