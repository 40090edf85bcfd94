"""Settles which words name the building, which its rooms and which their furniture."""

from dataclasses import replace

from generative.brief import HALLWAY
from generative.english.asides import set_aside
from generative.english.building import HOMES, named_building
from generative.english.compounds import (
    count_beds_by_occupancy,
    count_beds_in_front,
    join_compounds,
    join_hyphenated,
    join_purposes,
    local_room,
    name_each_of_a_count,
    share_heads,
    type_name,
)
from generative.english.patterns import after, before, last_first, spans
from generative.english.phrases import ADJECTIVES
from generative.english.tokens import Tag, Token, tagged
from generative.english.unknown_nouns import (
    find_described_rooms,
    find_listed_rooms,
    find_placed_objects,
    find_plain_rooms,
    find_unknown_building,
    find_unknown_roles,
    find_unknown_rooms,
)
from generative.knowledge.kinds import ANY_BUILDING, ANY_ROOM, building_kind, room_kinds
from geometry.assets.kinds import catalogue

_ONE = f"[A NUMBER]? {ADJECTIVES} ROOM"
_ROOM_OF = {
    "reception_desk": "reception",
    "checkout_counter": "checkout_area",
    "shower": "shower_room",
    "xray_machine": "x_ray_room",
}
_AS_A_ROOM = {"surgery": "operating_room"}
_SHORT_IN_HOMES = {"bed": "bedroom"}
"""As in `3 bed 2 bath house`."""


def settle_nouns(text: str, tokens: list[Token]) -> tuple[str, bool]:
    """Gives the kind of building, and whether the text names one."""
    join_hyphenated(text, tokens)
    set_aside(tokens)
    find_unknown_roles(tokens)
    named = named_building(tokens)
    building = named.word if named else ANY_BUILDING
    join_purposes(tokens)
    count_beds_in_front(tokens)
    _recall_names(tokens)
    join_compounds(text, tokens, building)
    name_each_of_a_count(tokens)
    share_heads(text, tokens)
    find_plain_rooms(tokens)
    find_unknown_building(tokens)
    find_placed_objects(tokens)
    find_unknown_rooms(tokens, has_building=named is not None)
    find_described_rooms(tokens)
    find_listed_rooms(text, tokens)
    _sums(tokens)
    _recall_by_a_part(tokens)
    _loose_words(tokens, building)
    count_beds_by_occupancy(tokens)
    _rooms_in_general(tokens)
    return building, named is not None


def settle_parts(text: str, tokens: list[Token], building: str, *, coins_words: bool) -> None:
    """The same for an edit, which speaks only of what is inside the building.

    With `coins_words`, an unknown noun is taken for a room, or for an object if it is put in one.
    """
    set_aside(tokens)
    join_compounds(text, tokens, building)
    for span in last_first(
        tokens,
        f"[A NUMBER THE] {ADJECTIVES} [UNKNOWN BUILDING]{{1,2}} (?! [OBJECT ROOM HEAD FLOOR ROLE])",
    ):
        words = tagged(tokens[span], Tag.UNKNOWN, Tag.BUILDING)
        if (
            coins_words
            and all(word.word.isascii() for word in words)
            and not tagged(tokens[: span.start], Tag.OBJECT, Tag.ROOM)
        ):
            is_inside = after(tokens, span.stop - 1, f"(FILLER | IN) [THE EACH]? {ADJECTIVES} [ROOM HEAD]")
            name = type_name([word.lemma for word in words])
            noun = Token(
                Tag.OBJECT if is_inside else Tag.ROOM,
                words[0].start,
                words[-1].end,
                name,
                said=name.replace("_", " "),
                is_plural=words[-1].is_plural,
            )
            tokens[tokens.index(words[0]) : span.stop] = [noun]
    _loose_words(tokens, building)


def _sums(tokens: list[Token]) -> None:
    """In `three rooms: a kitchen and two bedrooms`, the first three are no rooms of their own."""
    for span in spans(
        tokens,
        f"NUMBER HEAD (?= (COLON | COMMA? WITH | OPEN) STOP? {_ONE} [COMMA AND STOP]+ {_ONE})",
    ):
        number, head = tokens[span]
        stop = next((i for i in range(span.stop + 2, len(tokens)) if tokens[i].tag is Tag.STOP), len(tokens))
        rooms = [i for i in range(span.stop, stop) if tokens[i].tag is Tag.ROOM]
        counts = (before(tokens, i, f"NUMBER {ADJECTIVES}") for i in rooms)
        if (
            head.word == ANY_ROOM
            and sum(lead[0].numbers[0] if lead else 1 for lead in counts) == number.numbers[0]
        ):
            number.tag = head.tag = Tag.FILLER


def _rooms_in_general(tokens: list[Token]) -> None:
    """`a library where every room is accessible` lists no rooms."""
    vague = [tokens[span][-1] for span in spans(tokens, '[EACH THE] "room"')]
    is_all = all(room in vague or room.word == HALLWAY for room in tagged(tokens, Tag.ROOM))
    if is_all and tagged(tokens, Tag.BUILDING) and not tagged(tokens, Tag.OBJECT, Tag.SIZE, Tag.AREA):
        for room in vague:
            room.tag = Tag.FILLER


def _loose_words(tokens: list[Token], building: str) -> None:
    """A bare `room` is the building's usual one, and a toilet or a bed may be a room or a thing."""
    for index, token in enumerate(tokens):
        if token.tag in (Tag.ROOM, Tag.HEAD) and (local := local_room(token, building)):
            token.tag, token.word = Tag.ROOM, local
        elif token.tag is Tag.HEAD and token.word in catalogue() and tagged(tokens[:index], Tag.ROOM):
            token.tag = Tag.OBJECT
        elif token.tag is Tag.HEAD and (full := _named_in_full(tokens, index)):
            token.tag, token.word = Tag.ROOM, full.word
        elif token.tag is Tag.HEAD and (
            token.word == ANY_ROOM or before(tokens, index, f"[A NUMBER] {ADJECTIVES} OBJECT?")
        ):
            token.tag = Tag.ROOM
            is_main = (
                token.word == ANY_ROOM
                and building_kind(building).programme[building_kind(building).main_room] > 1
            )
            token.word = building_kind(building).main_room if is_main else token.word
        elif token.tag is Tag.OBJECT and token.word in _ROOM_OF and _is_listed_among_rooms(tokens, index):
            token.tag, token.word = Tag.ROOM, _ROOM_OF[token.word]
        elif token.tag is Tag.BUILDING and _is_tenant(tokens, index):
            token.tag, token.word = Tag.ROOM, _AS_A_ROOM.get(token.said) or type_name([token.said])
        elif token.tag is Tag.ROOM and _is_fixture(tokens, index):
            token.tag, token.word = Tag.OBJECT, token.said
        elif token.tag is Tag.OBJECT and building in HOMES and token.said in _SHORT_IN_HOMES:
            is_short = before(tokens, index, "NUMBER") and (
                after(tokens, index, '[COMMA AND]* NUMBER "bath|ba"')
                or not (token.is_plural or tagged(tokens[:index], Tag.ROOM))
            )
            if is_short:
                token.tag, token.word = Tag.ROOM, _SHORT_IN_HOMES[token.said]


def _is_listed_among_rooms(tokens: list[Token], index: int) -> bool:
    return bool(
        (tokens[index].word == "shower" or not tokens[index].is_plural)
        and before(
            tokens,
            index,
            "((ROOM | OBJECT EACH) [COMMA AND]+ | BUILDING FILLER* [WITH COLON]) [A NUMBER]? FILLER?",
        )
        and not after(tokens, index, "IN . ROOM")
    )


def _is_tenant(tokens: list[Token], index: int) -> bool:
    """As the bakery is in `supermarket: sales floor, bakery, office`."""
    is_listed = before(tokens, index, "[ROOM OBJECT] [COMMA AND]+ | BUILDING [WITH COLON]") and not after(
        tokens, index, "[^COMMA AND STOP]"
    )
    if before(tokens, index, "THE") and after(tokens, index, "FILLER* [NEXT_TO APART OPENS_ONTO AND]"):
        is_listed = all(other.word != tokens[index].word for other in tagged(tokens[:index], Tag.BUILDING))
    return bool(is_listed and tagged(tokens[:index], Tag.BUILDING))


def _named_in_full(tokens: list[Token], index: int) -> Token | None:
    """`the theatre` is the operating theatre of a moment ago."""
    head = tokens[index].word
    rooms = (room for room in tagged(tokens[:index], Tag.ROOM) if room.lemma.endswith(head))
    is_known = before(tokens, index, "[THE EACH STOP]")
    return next(rooms, None) if is_known and head != ANY_ROOM else None


def _is_fixture(tokens: list[Token], index: int) -> bool:
    """A toilet is a room in a school, and a thing in a bathroom."""
    rooms = tagged(tokens[:index], Tag.ROOM)
    is_owned = before(tokens, index, f"[WITH OBJECT] [COMMA AND]* [A NUMBER]? {ADJECTIVES}")
    if not (rooms and is_owned and tokens[index].said == "toilet"):
        return False
    return "toilet" in getattr(room_kinds().get(rooms[-1].word), "furniture", ())


def _recall_names(tokens: list[Token]) -> None:
    """`the private rooms` are the private dining rooms of a moment ago, and `the cooler` the walk-in one."""
    for span in last_first(tokens, 'THE [OWN ADJECTIVE UNKNOWN FILLER] "room|one"'):
        _, word, head = tokens[span]
        earlier = tagged(tokens[: span.start], Tag.ROOM)
        if full := next((room for room in earlier if room.said.startswith(f"{word.lemma} ")), None):
            recalled = replace(full, start=word.start, end=head.end, is_plural=head.is_plural)
            tokens[span.start + 1 : span.stop] = [recalled]
    for span in spans(tokens, "(?<= THE) UNKNOWN (?! [ROOM HEAD OBJECT UNKNOWN])"):
        word, earlier = tokens[span.start], tagged(tokens[: span.start], Tag.ROOM)
        if full := next((room for room in earlier if room.said.endswith(f" {word.lemma}")), None):
            tokens[span.start] = replace(full, start=word.start, end=word.end, is_plural=word.is_plural)


def _recall_by_a_part(tokens: list[Token]) -> None:
    """`shipping` is the shipping area of a moment ago, and `the hall` the main hall."""
    types = {room.word for room in tagged(tokens, Tag.ROOM)}
    for span in last_first(tokens, "UNKNOWN [UNKNOWN BUILDING PREMISES] (?! [ROOM HEAD])"):
        first, last = tokens[span]
        words = f"{first.lemma}_{last.lemma}"
        if name := next((name for name in (words, f"{words}_{ANY_ROOM}") if name in types), None):
            tokens[span] = [Token(Tag.ROOM, first.start, last.end, name, is_plural=last.is_plural)]
    placed = "FILLER* NO? FILLER* [NEXT_TO APART OPENS_ONTO]"
    for span in spans(tokens, f"(?<= THE) [ROOM OBJECT] | UNKNOWN (?= [COMMA STOP AND] | {placed} | $)"):
        word, earlier = tokens[span.start], tagged(tokens[: span.start], Tag.ROOM)
        place = 0 if word.tag is Tag.UNKNOWN else -1
        full = [room for room in earlier if " " in room.said and room.said.split()[place] == word.lemma]
        if word.tag is Tag.UNKNOWN:
            full = full or [room for room in earlier if room.word.rpartition("_")[0] == word.word]
        if full and not any(room.word.endswith(word.word) for room in earlier):
            word.tag, word.word = Tag.ROOM, full[-1].word
