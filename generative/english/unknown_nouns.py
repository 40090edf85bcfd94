"""Nouns that no table has, told by the company that they keep."""

from generative.english.compounds import type_name
from generative.english.patterns import after, before, spans
from generative.english.phrases import ADJECTIVES
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import ANY_ROOM, room_kind, room_kinds


def find_unknown_building(tokens: list[Token]) -> None:
    """In `a fire station with a garage and a kitchen`, the first noun holds the others and is no room."""
    nouns = tagged(tokens, Tag.ROOM, Tag.BUILDING)
    if len(nouns) < 2 or nouns[0].tag is Tag.BUILDING or nouns[0].is_plural:
        return
    first, index = nouns[0], tokens.index(nouns[0])
    is_made_up = first.word not in room_kinds() and not first.word.endswith(ANY_ROOM)
    holds_rooms = after(tokens, index, "FILLER* [WITH COLON] [^OBJECT STOP]* ROOM")
    holds_annex_only = all("annex" in room_kind(noun.word).traits for noun in nouns[1:])
    if (is_made_up or first.said.endswith(("department", "unit"))) and holds_rooms and not holds_annex_only:
        first.tag = Tag.BUILDING
        use(first)


def find_unknown_rooms(tokens: list[Token], *, has_building: bool) -> None:
    """A counted noun among a building's rooms is a room too, though it was never heard of."""
    pattern = f"""[A NUMBER] {ADJECTIVES} (UNKNOWN{{1,2}} PREMISES? | BUILDING)
        (?! [UNKNOWN OBJECT OTHER ROLE PEOPLE FLOOR BUILDING GIVEN ROOM])"""
    for span in reversed(list(spans(tokens, pattern))):
        words = tagged(tokens[span], Tag.UNKNOWN, Tag.BUILDING, Tag.PREMISES)
        nouns = tagged(tokens[: span.start], Tag.ROOM, Tag.BUILDING, Tag.OBJECT, Tag.WITH, Tag.HEAD)
        is_inside = len(nouns) > 1 and nouns[-1].tag is Tag.WITH and nouns[-2].tag is not Tag.BUILDING
        is_listed = before(tokens, span.start, "[WITH COLON COMMA AND NEXT_TO LEVEL STOP] FILLER*")
        among_rooms = has_building or tagged(tokens, Tag.ROOM)
        if any(word.is_used or not word.word.isascii() for word in words) or not (is_listed and among_rooms):
            continue
        opens_sentence = before(tokens, span.start, "STOP FILLER*")
        if opens_sentence and not (
            span.stop == len(tokens) or after(tokens, span.stop - 1, "[STOP COMMA AND]")
        ):
            continue
        if is_inside or (nouns and nouns[-1].tag is Tag.OBJECT and words[0].tag is Tag.UNKNOWN):
            continue
        name = type_name([word.lemma for word in words])
        room = Token(Tag.ROOM, words[0].start, words[-1].end, name, is_plural=words[-1].is_plural)
        tokens[tokens.index(words[0]) : span.stop] = [room]
