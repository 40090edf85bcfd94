"""The shape of the plan."""

from typing import get_args

from generative.brief import HALLWAY, Family
from generative.english.patterns import after, before
from generative.english.reading import Reading
from generative.english.tokens import Tag, tagged, use

_FAMILIES: dict[str, Family] = {family: family for family in get_args(Family)}
_VAGUE = ("loop", "ring", "circular", "straight", "linear", "looping", "looped")
"""These are shapes only when said of the corridor or of the whole building."""


def read_shape(reading: Reading) -> None:
    tokens = reading.tokens
    for index, token in enumerate(tokens):
        if token.tag is not Tag.SHAPE or before(tokens, index, "NO A?"):
            continue
        noun = after(tokens, index, "[ADJECTIVE SIZE WIDTH COMMA SHAPE OF LENGTH]* [ROOM OBJECT UNKNOWN]")
        is_of_noun = noun and noun[-1].word != HALLWAY and not tagged(noun, Tag.COMMA)
        is_of_building = noun and noun[-1].tag is Tag.UNKNOWN and token.said not in _VAGUE
        if is_of_noun and not is_of_building:
            continue
        if before(tokens, index, "OBJECT IN? A?"):
            continue
        reading.plan = _FAMILIES[token.word]
        use(token)
    if reading.forbids(HALLWAY):
        reading.plan = "no_corridor"
        reading.groups = [group for group in reading.groups if group.type != HALLWAY]
    if any(token.said == "side room" for token in tokens) and not reading.of_type(HALLWAY):
        reading.plan = reading.plan or ("hall" if reading.of_type("hall") else None)
