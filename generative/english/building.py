"""Which noun of a description names the building as a whole."""

from generative.english.lexicon import lexicon
from generative.english.patterns import after, before
from generative.english.phrases import ADJECTIVES
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import ANY_BUILDING

HOMES = ("house", "apartment")
_REST_OF_NAME = """[BUILDING PREMISES FLOOR HEAD]+
    | ROOM [PREMISES FLOOR]? (?= FILLER* ([WITH COLON STOP COMMA] | [IN OF] NUMBER FLOOR | $))"""
_ATTRIBUTE = "NUMBER [ROOM HEAD OBJECT] COMMA?"


def named_building(tokens: list[Token]) -> Token | None:
    """The first noun that can name one. An `office` may also be one room of several."""
    names, found = lexicon().buildings, None
    for index, token in enumerate(tokens):
        if token.tag is Tag.PREMISES and any(room.said in names for room in after(tokens, index, "ROOM")):
            token.tag = Tag.FILLER  # As in `branch library`.
        is_premises = token.tag is Tag.PREMISES or (token.tag is Tag.FLOOR and _is_whole_floor(tokens, index))
        if token.tag in (Tag.ROOM, Tag.BUILDING) and token.said in names and _is_whole(tokens, index):
            found = token
            token.word = names[token.said]
            # In `hospital ward` and `office building`, the first word tells, but not in `cottage hospital`.
            for rest in after(
                tokens,
                index,
                _REST_OF_NAME,
            ):
                if rest.tag is not Tag.ROOM or rest.said in names or rest.said == "suite":
                    tells = rest.tag is Tag.ROOM or (rest.tag is Tag.BUILDING and token.word in HOMES)
                    token.word = names.get(rest.said, token.word) if tells else token.word
                    rest.tag = Tag.FILLER
        elif is_premises and (not before(tokens, index, "ROOM") or _is_named_after_a_room(tokens, index)):
            found, token.word = token, ANY_BUILDING
        if found:
            for modifier in before(tokens, index, "(?<! NUMBER) [ROOM OBJECT]"):
                modifier.tag = Tag.ADJECTIVE  # As in `ICU ward` and `parcel depot`.
            found.tag = Tag.BUILDING
            use(found)
            return found
    return None


def _is_named_after_a_room(tokens: list[Token], index: int) -> bool:
    """`a radiology department with ...` is the building, if no room came before it."""
    return len(tagged(tokens[:index], Tag.ROOM)) == 1 and bool(
        after(tokens, index, "FILLER* [WITH COLON COMMA] [^STOP]* ROOM")
    )


def _is_whole_floor(tokens: list[Token], index: int) -> bool:
    if before(tokens, index, "^ FILLER* A? ROOM") and after(tokens, index, "[WITH COLON COMMA]"):
        return True  # As in `ICU floor with ...`.
    return bool(before(tokens, index, f"A {ADJECTIVES}") and after(tokens, index, "[WITH OF]"))


def _is_whole(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    if (
        token.tag is Tag.BUILDING
        or (before(tokens, index, "^ FILLER+ COLON UNKNOWN?") and after(tokens, index, "STOP"))
        or after(tokens, index, "PREMISES | FLOOR (?! [NUMBER COLON] ROOM)")
    ):
        return True
    if before(tokens, index, f"A {ADJECTIVES} UNKNOWN+ WITH A {ADJECTIVES}"):
        return False
    attributes = before(tokens, index, f"({_ATTRIBUTE})+ | ROOM | HEAD")
    if token.is_plural or tagged(tokens[: index - len(attributes)], Tag.ROOM, Tag.HEAD):
        return False
    is_counted = before(tokens, index, f"[NUMBER NO EACH] {ADJECTIVES} | LEVEL .* | FLOOR NUMBER .*")
    if is_counted and is_counted[0].numbers == (1,) and after(tokens, index, "COMMA? WITH A? ROOM"):
        use(is_counted[0])
        return True
    is_modifier = after(tokens, index, "[ROOM HEAD] (?! FILLER* [WITH COLON FOR])")
    is_listed = after(
        tokens, index, "FILLER* ([AND NEXT_TO OPENS_ONTO APART] | IN? THE? [LEVEL ORDINAL] (?! WITH))"
    ) or (before(tokens, index, f"A {ADJECTIVES}") and after(tokens, index, f"COMMA A {ADJECTIVES} ROOM"))
    is_alone = tagged(tokens[index:], Tag.OBJECT) and not tagged(tokens[index + 1 :], Tag.ROOM, Tag.HEAD)
    is_sized = before(tokens, index, "SIDES") or after(tokens, index, "[OF COMMA]? SIDES")
    is_one_room = (
        (is_alone or is_sized)
        and not tagged(tokens, Tag.FLOOR)
        and token.word == lexicon().buildings[token.said]
    )
    return not (is_counted or is_modifier or is_listed or is_one_room)
