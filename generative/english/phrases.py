"""Noun phrases: what may stand before a noun, and what it says of the count."""

import math

from generative.english.patterns import after, before
from generative.english.tokens import Tag, Token, tagged
from ontology.errors import UnmetRequestError

A_FEW = 3
"""What a bare plural comes to."""

ADJECTIVES = "(?: SIZE | ADJECTIVE | FILLER | OWN | ACCESSIBLE | EMPTY | AREA | SIDES )*"
"""What may stand between a count and its noun, while the nouns are still being settled."""
QUALITIES = """(?: [SIZE ADJECTIVE OWN EN_SUITE ACCESSIBLE EMPTY AREA SIDES RESTRICTED UNKNOWN]
    | SHAPE | LENGTH? WIDTH | ROLE ONLY
    | (?<= NUMBER) (?: NEXT_TO | "interconnecting|interconnected|connecting|connected|linked" )
    | (?<= [A NUMBER THE]) NUMBER [OBJECT PEOPLE] | (?<= [SIZE ADJECTIVE]) [COMMA AND] )*"""
LEAD = f"(?: EACH OF? )? THE? [A NUMBER]? {QUALITIES}"
"""All that may stand before a room's name."""
THING = f"{LEAD} OBJECT"
LINK = "[NEXT_TO APART OPENS_ONTO]+"
NO_SUBJECT = """(?! [IT NO]* (?: [NEXT_TO APART OPENS_ONTO WITH ROLE RESTRICTED BARRED ONLY AREA SIDES]
    | FOR ROLE ONLY | SIZE (?! ROOM) ))"""
"""The room before this goes on a list, and starts no clause of its own."""
PLACED = "FILLER* (?: IN? THE? [LEVEL ORDINAL] | [NEXT_TO APART] FILLER* THE? [ROOM ENTRANCE] )"
"""What says where a room is, and so shows that the word before it names one."""
_SUBJECTS = f"""(?: THE NUMBER? | ^ | (?<= STOP) ) {QUALITIES} ROOM [COMMA AND]+
    ({LEAD} ROOM [COMMA AND]+)* (?<= AND) (?: THE NUMBER? )? {QUALITIES} ROOM"""
_NOUN = "[ROOM OBJECT OTHER]"
_NEGATION = f"(?<! ROLE) NO [WITH FOR]? ({LEAD} {_NOUN} COMMA?)* (?: (?<! COMMA) | OR ) (?<! {_NOUN})"


def whole(token: Token) -> int:
    if token.numbers[0] < 0:
        raise UnmetRequestError(f"A count cannot be negative; this asks for {token.numbers[0]:g}.")
    return math.ceil(token.numbers[0])


def is_negated(tokens: list[Token], index: int) -> bool:
    """`index` is where a noun's phrase starts. `no garage, gym or study` negates all three."""
    if before(tokens, index, _NEGATION):
        return True
    is_listed = before(tokens, index, f"(?<! ROLE) NO [WITH FOR]? (?: {LEAD} {_NOUN} COMMA )+")
    return bool(
        is_listed and after(tokens, index - 1, f"{LEAD} {_NOUN} (?: COMMA {LEAD} {_NOUN} )* COMMA? OR")
    )


def subjects(tokens: list[Token], last: Token) -> list[Token]:
    """In `the lab and the pharmacy are ...`, both."""
    index = tokens.index(last)
    run = before(tokens, index + 1, _SUBJECTS)
    is_target = before(tokens, index + 1 - len(run), "[NEXT_TO APART OPENS_ONTO IN]")
    return tagged(run, Tag.ROOM) if run and not is_target else [last]
