"""Text that only mentions a building or a room, and asks for none."""

from generative.english.patterns import contains
from generative.english.phrases import ADJECTIVES
from generative.english.tokens import Tag, Token, tagged

_LISTS_ROOMS = f'(?! "have|had") [NUMBER WITH COLON] A? {ADJECTIVES} ROOM'
_ASKS_FOR_ONE = """(?: ^ FILLER* | [A NUMBER COLON STOP] )
    [SIZE ADJECTIVE FILLER UNKNOWN SHAPE EMPTY ACCESSIBLE FLOOR ROLE OTHER OWN AREA SIDES COMMA]{0,4}
    [ROOM BUILDING]"""


def is_off_topic(tokens: list[Token]) -> bool:
    """`What time does the library open?`, `I left my keys in the kitchen`, `book me a table for tonight`."""
    if contains(tokens, _LISTS_ROOMS):
        return False
    if contains(tokens, '^ [FILLER COMMA STOP]* ERRAND | ERRAND "me|us"'):
        return True
    places, strange = tagged(tokens, Tag.ROOM, Tag.BUILDING), tagged(tokens, Tag.UNKNOWN)
    things = tagged(tokens, Tag.OBJECT)
    if not places:
        return len(strange) >= len(things)
    is_described = things or contains(
        tokens, "[SIZE AREA SIDES LENGTH NEXT_TO APART OPENS_ONTO BARRED RESTRICTED] | [NO ONLY] FILLER* ROLE"
    )
    return bool(strange) and len(places) < 3 and not is_described and not contains(tokens, _ASKS_FOR_ONE)
