"""Nouns that no table has, told by the company that they keep."""

from dataclasses import replace

from generative.english.compounds import type_name
from generative.english.lexicon import lexicon
from generative.english.patterns import after, before, last_first, matches, spans
from generative.english.phrases import ADJECTIVES, PLACED
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import ANY_ROOM, room_kind, room_kinds

_ENDINGS_OF_TRADES = ("er", "or", "ist", "ian", "ant", "ent", "ee", "ic", "ff", "man", "ess", "ing", "ance")
_WITH_ITS_OWN_ROOMS = f"""WITH NUMBER {ADJECTIVES} PLURAL "room|patient room|isolation room"
    (?! FILLER* [NEXT_TO AROUND OPENS_ONTO] FILLER* IT)"""
_LIST_OF_ROOMS = f"""(?: COLON STOP? | COMMA [ACCESSIBLE SHAPE EMPTY] COMMA WITH )
    [A NUMBER]? {ADJECTIVES} ROOM [COMMA AND STOP]"""
_MAY_ENTER = '[FILLER WITH]*? (?: "enter|allowed|permitted|access|access to|get in|go in" )'
_SURELY_PEOPLE = (
    f"ONLY (PLURAL UNKNOWN) {_MAY_ENTER}",
    f"(?: PLURAL | (?<= THE) ) (UNKNOWN) FILLER* NO {_MAY_ENTER} (?! [UNKNOWN OBJECT])",
)
_PERHAPS_PEOPLE = (
    "[ONLY RESTRICTED BARRED] [FILLER FOR]* THE? (PLURAL UNKNOWN)",
    "[ONLY RESTRICTED BARRED] [FILLER FOR]* THE (UNKNOWN) (?! [ROOM HEAD OBJECT ROLE UNKNOWN])",
    "(PLURAL UNKNOWN) FILLER* [ONLY BARRED]",
    "[FOR OPEN] (UNKNOWN) ONLY",
    "ROLE [AND OR] (PLURAL UNKNOWN) (?! [ROOM HEAD])",
    "(PLURAL UNKNOWN) [AND OR] ROLE (?! [ROOM HEAD])",
)
_NAME = f"{ADJECTIVES} (UNKNOWN{{1,2}})"
_SAID_OF_A_ROOM = """[OF COLON COMMA OPEN FILLER FOR]*
    (?: AREA | SIDES | (?: ROLE (?: [AND OR] ROLE )? ONLY | [ONLY RESTRICTED BARRED] [FILLER FOR]* ROLE )
    (?! [^COMMA STOP AND]* ROOM) )"""
_ROOMS_BY_WHAT_IS_SAID = (
    f"(?: STOP [A THE]? | [COMMA AND] [A THE NUMBER] ) {_NAME} (?= {_SAID_OF_A_ROOM} )",
    f"STOP [A THE]? {_NAME} (?= [FILLER NO]* [NEXT_TO APART OPENS_ONTO] FILLER* THE ROOM )",
    f"COMMA {_NAME} (?= [AREA SIDES] [COMMA STOP] )",
    f"STOP [A NUMBER] {_NAME} (?= WITH NUMBER {ADJECTIVES} OBJECT )",
    f"ROOM [FILLER IT]* OPENS_ONTO FILLER* [A THE] {_NAME} (?= [COMMA STOP AND] | $ )",
)
_OBJECT_BY_ITS_PLACE = f"""(?<= [WITH COMMA AND STOP COLON FILLER]) [A NUMBER] {_NAME}
    (?= FILLER* (?: (?: "on|on top of|atop" | [NEXT_TO FACING AROUND] ) [EACH THE] {ADJECTIVES} OBJECT
    | CORNER (?! OF) | "against" THE WALL ))"""
_SHORTEST_ROOM_M = 2


def find_plain_rooms(tokens: list[Token]) -> None:
    """Those that `words.yaml` lists without a kind, and any word that ends in `room`."""
    pattern = """(?: (?<= [A NUMBER COMMA]) (?: UNKNOWN | "home" ) | (?<= A) SINGULAR OBJECT )? UNKNOWN
        (?! OTHER? [PREMISES BUILDING] | [FLOOR OBJECT] | ROLE (?! ONLY))"""
    for span in last_first(tokens, pattern):
        word = tokens[span][-1]
        if word.said or (word.word.isascii() and word.word.endswith(ANY_ROOM) and word.word != "groom"):
            tokens[span] = [_as_room([token for token in tokens[span] if token.lemma.isascii()])]


def find_unknown_building(tokens: list[Token]) -> None:
    """In `a fire station with a garage and a kitchen`, the first noun holds the others and is no room."""
    nouns = tagged(tokens, Tag.ROOM, Tag.BUILDING)
    nouns += [tokens[span][-1] for span in spans(tokens, f'NUMBER {ADJECTIVES} PLURAL "room"') if nouns]
    if len(nouns) < 2 or nouns[0].tag is Tag.BUILDING or nouns[0].is_plural:
        return
    first, index = nouns[0], tokens.index(nouns[0])
    is_made_up = first.word not in room_kinds() and not first.word.endswith(f"_{ANY_ROOM}")
    holds_rooms = after(tokens, index, "FILLER* [WITH COLON] [^OBJECT STOP]* [ROOM HEAD]")
    holds_annex_only = all("annex" in room_kind(noun.word).traits for noun in nouns[1:])
    is_made_up = is_made_up or any(noun.word == first.word and noun.is_plural for noun in nouns[1:2])
    is_department = first.said.endswith(("department", "unit")) or after(tokens, index, _WITH_ITS_OWN_ROOMS)
    is_title = after(tokens, index, _LIST_OF_ROOMS) and not before(
        tokens, index, "LEVEL .* | FLOOR NUMBER .*"
    )
    if (is_title or ((is_made_up or is_department) and holds_rooms)) and not holds_annex_only:
        first.tag = Tag.BUILDING
        use(first)


def find_unknown_rooms(tokens: list[Token], *, has_building: bool) -> None:
    """A counted noun among a building's rooms is a room too, though it was never heard of."""
    pattern = f"""[A NUMBER] {ADJECTIVES}
        (UNKNOWN? BUILDING
        | UNKNOWN{{1,3}} (?: PREMISES (?! [OPEN WITH COLON] [A NUMBER]) | (?! PREMISES) ))
        (?! [UNKNOWN OBJECT OTHER ROLE PEOPLE FLOOR BUILDING GIVEN ROOM])"""
    for span in last_first(tokens, pattern):
        words = tagged(tokens[span], Tag.UNKNOWN, Tag.BUILDING, Tag.PREMISES)
        nouns = tagged(tokens[: span.start], Tag.ROOM, Tag.BUILDING, Tag.OBJECT, Tag.WITH, Tag.HEAD)
        is_inside = len(nouns) > 1 and nouns[-1].tag is Tag.WITH and nouns[-2].tag is not Tag.BUILDING
        is_listed = before(tokens, span.start, "[WITH COLON COMMA AND NEXT_TO LEVEL STOP] FILLER*")
        among_rooms = has_building or tagged(tokens, Tag.ROOM)
        if any(word.is_used or not word.word.isascii() or len(words[-1].word) < 2 for word in words) or not (
            is_listed and among_rooms
        ):
            continue
        if lexicon().describes(words[-1].word) and after(tokens, span.stop - 1, "FILLER+ ROOM"):
            continue
        opens_sentence = before(tokens, span.start, "STOP FILLER*")
        if opens_sentence and not (
            span.stop == len(tokens) or after(tokens, span.stop - 1, "[STOP COMMA AND]")
        ):
            continue
        is_among_things = (
            nouns
            and nouns[-1].tag is Tag.OBJECT
            and not before(tokens, span.start, "[EACH CLOSE] [COMMA AND]+")
        )
        is_on_a_thing = after(
            tokens, span.stop - 1, f'(?: AND [A NUMBER] {ADJECTIVES} . )? "on" [A THE] ROOM? OBJECT'
        )
        if is_inside or is_on_a_thing or (is_among_things and words[0].tag is Tag.UNKNOWN):
            continue
        tokens[tokens.index(words[0]) : span.stop] = [_as_room(words)]


def find_described_rooms(tokens: list[Token]) -> None:
    """What has an area, a door to a room or a rule of access is a room: `Bindery, librarians only`."""
    for pattern in _ROOMS_BY_WHAT_IS_SAID:
        for _, span in reversed(list(matches(tokens, pattern))):
            sides = tagged(after(tokens, span.stop - 1, _SAID_OF_A_ROOM), Tag.SIDES)
            if (
                _may_be_a_name(tokens[span])
                and tagged(tokens[: span.start], Tag.ROOM, Tag.BUILDING)
                and all(min(side.numbers) > _SHORTEST_ROOM_M for side in sides)
            ):
                tokens[span] = [_as_room(tokens[span])]


def find_placed_objects(tokens: list[Token]) -> None:
    """What stands on a table or in a corner is an object: `a candle on every table`."""
    for _, span in reversed(list(matches(tokens, _OBJECT_BY_ITS_PLACE))):
        is_among_rooms = before(tokens, span.start, f"ROOM [COMMA AND]+ [A NUMBER] {ADJECTIVES}")
        is_a_room = any(word.said for word in tokens[span]) or (
            is_among_rooms and after(tokens, span.stop - 1, "FILLER* CORNER")
        )
        if _may_be_a_name(tokens[span]) and not is_a_room:
            noun = _as_room(tokens[span])
            tokens[span] = [replace(noun, tag=Tag.OBJECT, said=noun.word.replace("_", " "))]


def find_listed_rooms(text: str, tokens: list[Token]) -> None:
    """So is a bare noun in a list of rooms, and a word that is a room elsewhere in the text."""
    item = f"""SIZE? UNKNOWN (?: UNKNOWN | SINGULAR [BUILDING PREMISES] )?
        (?= [COMMA AND STOP OPEN] | $ | {PLACED})"""
    for span in last_first(tokens, f"(?<= [COMMA AND COLON WITH STOP]) {item}"):
        words = tagged(tokens[span], Tag.UNKNOWN, Tag.BUILDING, Tag.PREMISES)
        if _may_be_a_name(words) and _is_among_rooms(text, tokens, span):
            tokens[tokens.index(words[0]) : span.stop] = [_as_room(words)]
    for span in last_first(
        tokens, "(?<= THE) UNKNOWN{1,2} (?= FILLER* NO? FILLER* [NEXT_TO APART] FILLER* (?: THE ROOM | IT ))"
    ):
        if _may_be_a_name(tokens[span]):
            tokens[span] = [_as_room(tokens[span])]
    coined = {token.word for token in tagged(tokens, Tag.ROOM) if not token.said}
    for token in tagged(tokens, Tag.UNKNOWN):
        if token.word in coined:
            token.tag = Tag.ROOM


def find_unknown_roles(tokens: list[Token]) -> None:
    """`only`, `restricted to` and `may not enter` are said of people."""
    for pattern in (*_SURELY_PEOPLE, *_PERHAPS_PEOPLE):
        for _, span in matches(tokens, pattern):
            noun = tokens[span.start]
            if noun.word.isascii() and (pattern in _SURELY_PEOPLE or noun.word.endswith(_ENDINGS_OF_TRADES)):
                noun.tag = Tag.ROLE


def _may_be_a_name(words: list[Token]) -> bool:
    noun = words[-1]
    is_noun = len(noun.word) > 1 and not noun.is_used and not lexicon().describes(noun.word)
    return is_noun and all(word.word.isascii() for word in words)


def _is_among_rooms(text: str, tokens: list[Token], span: slice) -> bool:
    """The list has two rooms or more, and no object stands nearer than they do."""
    is_line = text[tokens[span.start - 1].start] in "\n;"
    if tokens[span.start - 1].tag is Tag.STOP and not is_line:
        return False
    other = f"(?: [A NUMBER]? {ADJECTIVES} (?: ROOM | UNKNOWN{{1,2}} ) (?: OPEN [^CLOSE]* CLOSE )? )"
    joint = "[COMMA AND STOP]+" if is_line else "[COMMA AND]+"
    earlier = before(tokens, span.start, f"(?: {other} {joint} )+")
    later = after(tokens, span.stop - 1, f"(?: {joint} {other} )+")
    opens_list = before(tokens, span.start, "(?: BUILDING FILLER* WITH | COLON ) STOP?")
    has_building = bool(tagged(tokens[: span.start], Tag.BUILDING))
    earlier = earlier or before(
        tokens, span.start, f"ROOM [^ROOM OBJECT WITH STOP COMMA]+ COMMA (?: {other} {joint} )*"
    )
    return bool(earlier or opens_list) and len(tagged([*earlier, *later], Tag.ROOM)) + has_building > 1


def _as_room(words: list[Token]) -> Token:
    name = type_name([word.lemma for word in words])
    return Token(Tag.ROOM, words[0].start, words[-1].end, name, is_plural=words[-1].is_plural)
