"""Counts that follow from other counts: `an office for each lab`, `twice as many bedrooms`."""

import math

from generative.english.patterns import matches
from generative.english.phrases import QUALITIES
from generative.english.reading import Reading
from generative.english.tokens import Tag, Token, tagged, use

_FOR_EACH = f"""([A NUMBER]) {QUALITIES} (ROOM) [FOR NEXT_TO OPENS_ONTO]? EACH
    (NUMBER?) (?: OF? THE )? {QUALITIES} (ROOM)"""
_AS_MANY = f"(RATIO) {QUALITIES} (ROOM) (ROOM?)"


def read_ratios(reading: Reading) -> None:
    tokens = reading.tokens
    for _, each, room, per, base in matches(tokens, _FOR_EACH):
        ratio = _value(tokens[each]) / max(1, _value(tokens[per]))
        if _scale(reading, tokens[room][0], tokens[base][0], ratio):
            use(*tokens[per])
    for whole, factor, room, base in matches(tokens, _AS_MANY):
        other = tokens[base] or reading.rooms_in(0, whole.start)[-1:]
        if other and _scale(reading, tokens[room][0], other[0], tokens[factor][0].numbers[0]):
            use(*tokens[factor])


def _value(run: list[Token]) -> float:
    return next((token.numbers[0] for token in tagged(run, Tag.NUMBER)), 1)


def _scale(reading: Reading, room: Token, base: Token, ratio: float) -> bool:
    groups, bases = reading.mentions.get(room, []), reading.mentions.get(base, [])
    if len(groups) != 1 or not bases or groups[0] in bases:
        return False
    groups[0].count, groups[0].is_counted = math.ceil(ratio * sum(group.count for group in bases)), True
    return True
