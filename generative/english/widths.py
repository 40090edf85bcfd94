"""The widths of corridors and doors, and what else holds for the whole building."""

from generative.brief import HALLWAY
from generative.english.patterns import after, before, spans
from generative.english.reading import Reading
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import building_kind
from generative.limits import CORRIDOR_M, DOOR_M, require_within

FACTORS = {"wide": 1.4, "narrow": 0.7}
NARROWEST_DOOR_M = 0.8
NARROWEST_CORRIDOR_M = 1.2

_WIDTH_AFTER = """(AND THE? [DOOR ROOM])? (?: ADJECTIVE AND WIDTH )?
    [WIDTH OF COLON IT WITH A OPEN COMMA THE EACH ONLY]* LENGTH (?! WIDTH? [DOOR ROOM]) WIDTH?
    | WIDTH (?! [DOOR ROOM])"""


def read_widths(reading: Reading) -> None:
    tokens, usual = reading.tokens, building_kind(reading.building)
    for index, token in enumerate(tokens):
        if token.tag is Tag.DOOR or (token.said == "door to" and after(tokens, index, "LENGTH")):
            width = _width(tokens, index, usual.door, NARROWEST_DOOR_M)
            reading.door_width = reading.door_width if width is None else width
        elif token.tag is Tag.ROOM and token.word == HALLWAY:
            width = _width(tokens, index, usual.corridor, NARROWEST_CORRIDOR_M)
            reading.corridor_width = reading.corridor_width if width is None else width
    require_within("The corridor's width", reading.corridor_width, *CORRIDOR_M, " m")
    require_within("The doors' width", reading.door_width, *DOOR_M, " m")
    for index, token in enumerate(tokens):
        if (
            token.tag is Tag.ACCESSIBLE
            and not token.is_used
            and not before(tokens, index, "NO [WITH FOR A]*")
        ):
            reading.accessible = True
            use(token)


def _width(tokens: list[Token], index: int, usual: float, least: float) -> float | None:
    ahead = before(tokens, index, "LENGTH WIDTH? | WIDTH ADJECTIVE* (DOOR AND | ROOM AND)?")
    behind = after(tokens, index, _WIDTH_AFTER)
    for run in (ahead, behind):
        if lengths := tagged(run, Tag.LENGTH):
            if (
                after(tokens, tokens.index(lengths[0]), "ADJECTIVE")
                and run is behind
                and run[-1] is lengths[0]
            ):
                return None  # It is 30 m long.
            use(tokens[index], *run)
            return lengths[0].numbers[0]
    for word in tagged([*ahead, *behind], Tag.WIDTH):
        use(tokens[index], word)
        return max(least, round(usual * FACTORS[word.word], 1))
    return None


def read_emptiness(reading: Reading) -> None:
    """`unfurnished` holds for the building, unless it is said of one room among several."""
    for span in spans(reading.tokens, "NO [WITH UNKNOWN THE]* GIVEN"):
        if reading.tokens[span][-1].said.startswith("furni"):
            reading.furnished = False
            use(*reading.tokens[span])
    for token in tagged(reading.tokens, Tag.EMPTY):
        is_local = after(reading.tokens, reading.tokens.index(token), "[SIZE SIDES AREA]* ROOM")
        if not is_local or sum(group.type != HALLWAY for group in reading.groups) == 1:
            reading.furnished = False
            use(token)
