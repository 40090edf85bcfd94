"""How large rooms are."""

from generative.brief import HALLWAY, Size
from generative.english.patterns import after, before
from generative.english.phrases import LEAD
from generative.english.reading import Group, Reading
from generative.english.tokens import Tag, Token, tagged, use
from ontology.errors import UnmetRequestError

_SIZE_AFTER = """(?: [OF OPEN COMMA COLON IT EACH] | "at|both|all" )* (AREA | SIDES
    | SIZE (?= [COMMA STOP CLOSE AND WITH] | "than|by" | $)) (?! [ROOM BUILDING] | (?<= COMMA .) TOTAL)"""
_SIDE = """(?: LENGTH IN? (?: WIDTH | "long|length|deep" )
    | (?: WIDTH | "long|length|depth" ) [OF COLON]? LENGTH )"""
_SIZES: dict[str, Size] = {"small": "small", "large": "large"}


def read_sizes(reading: Reading) -> None:
    for token, groups in reading.mentions.items():
        if token not in reading.owned:
            _read_size(reading, token)
            _read_length_and_width(reading.tokens, reading.tokens.index(token), groups)


def _read_size(reading: Reading, room: Token) -> None:
    tokens, index = reading.tokens, reading.tokens.index(room)
    trailing = after(tokens, index, _SIZE_AFTER)
    for token in tagged([*before(tokens, index, LEAD), *trailing], Tag.SIZE, Tag.AREA, Tag.SIDES):
        if token.numbers and min(token.numbers) <= 0:
            raise UnmetRequestError("A room's size must be more than 0.")
        groups = reading.groups_of(reading.subjects_of(room) if token in trailing else [room])
        for group in (group for group in groups if group.type != HALLWAY):
            use(token)
            if token.tag is Tag.SIZE:
                group.size = _SIZES[token.word]
            elif token.tag is Tag.AREA:
                group.area = token.numbers[0]
            else:
                group.sides = token.numbers


def _read_length_and_width(tokens: list[Token], index: int, groups: list[Group]) -> None:
    """`6 m long and 4 m wide`."""
    run = after(
        tokens, index, f"[OF OPEN COMMA COLON IT EACH WITH A]* {_SIDE} [COMMA AND NEXT_TO]* A? {_SIDE}"
    )
    sides = tuple(sorted(token.numbers[0] for token in tagged(run, Tag.LENGTH)))
    for group in groups:
        if sides and sides[0] > 0 and group.type != HALLWAY:
            group.sides = sides
            use(*run)
