"""Settles which words name the building, which its rooms and which their furniture."""

from generative.brief import HALLWAY, snake_case
from generative.english.asides import set_aside
from generative.english.building import HOMES, named_building
from generative.english.lexicon import lexicon
from generative.english.tokens import ADJECTIVES, Tag, Token, after, before, spans, tagged, use
from generative.knowledge.kinds import ANY_BUILDING, ANY_ROOM, building_kind, room_kind, room_kinds
from geometry.assets.kinds import catalogue

_MODIFIER = "[UNKNOWN OBJECT ROLE BUILDING ROOM OTHER]"
_ONE = f"[A NUMBER]? {ADJECTIVES} ROOM"
_ROOM_OF = {"reception_desk": "reception"}
_BEDS = {"single bed": 1, "double bed": 1, "twin bed": 2}
_SHORT_IN_HOMES = {"bed": "bedroom"}
"""As in `3 bed 2 bath house`."""


def settle_nouns(text: str, tokens: list[Token]) -> tuple[str, bool]:
    """Gives the kind of building, and whether the text names one."""
    set_aside(tokens)
    named = named_building(tokens)
    building = named.word if named else ANY_BUILDING
    _rooms_of_roles(tokens)
    _beds_in_front(tokens)
    _compounds(text, tokens)
    _shared_heads(text, tokens)
    _unknown_building(tokens)
    _unknown_rooms(tokens, has_building=named is not None)
    _sums(tokens)
    _loose_words(tokens, building)
    return building, named is not None


def settle_parts(text: str, tokens: list[Token], building: str, *, coins_words: bool) -> None:
    """The same for an edit, which speaks only of what is inside the building.

    With `coins_words`, an unknown noun is taken for a room, or for an object if it is put in one.
    """
    set_aside(tokens)
    _compounds(text, tokens)
    for span in reversed(
        list(
            spans(
                tokens,
                f"[A NUMBER THE] {ADJECTIVES} [UNKNOWN BUILDING]{{1,2}} (?! [OBJECT ROOM HEAD FLOOR ROLE])",
            )
        )
    ):
        words = tagged(tokens[span], Tag.UNKNOWN, Tag.BUILDING)
        if (
            coins_words
            and all(word.word.isascii() for word in words)
            and not tagged(tokens[: span.start], Tag.OBJECT, Tag.ROOM)
        ):
            is_inside = after(tokens, span.stop - 1, f"(FILLER | IN) [THE EACH]? {ADJECTIVES} [ROOM HEAD]")
            name = _type_name([word.said or word.word for word in words])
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


def _rooms_of_roles(tokens: list[Token]) -> None:
    """`five rooms for patients` are patient rooms."""
    for span in reversed(list(spans(tokens, "HEAD [FOR OF] THE? ROLE (?! FILLER* ONLY)"))):
        head, *_, role = tokens[span]
        if head.word == ANY_ROOM:
            tokens[span] = [
                Token(
                    Tag.ROOM,
                    head.start,
                    role.end,
                    _room_of(role.word),
                    is_plural=head.is_plural,
                )
            ]


def _room_of(modifier: str, head: str = ANY_ROOM) -> str:
    known = lexicon().meanings.get(f"{modifier} {head}")
    return known.word if known else _type_name([modifier, head])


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


def _loose_words(tokens: list[Token], building: str) -> None:
    """A bare `room` is the building's usual one, and a toilet or a bed may be a room or a thing."""
    for index, token in enumerate(tokens):
        if token.tag is Tag.HEAD and token.word in catalogue() and tagged(tokens[:index], Tag.ROOM):
            token.tag = Tag.OBJECT
        elif (
            token.tag is Tag.HEAD and before(tokens, index, "THE") and (full := _named_in_full(tokens, index))
        ):
            token.tag, token.word = Tag.ROOM, full.word
        elif token.tag is Tag.HEAD and (
            token.word == ANY_ROOM or before(tokens, index, f"[A NUMBER] {ADJECTIVES}")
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
            token.tag, token.word = Tag.ROOM, _type_name([token.said])
        elif token.tag is Tag.ROOM and _is_fixture(tokens, index):
            token.tag, token.word = Tag.OBJECT, token.said
        elif token.tag is Tag.OBJECT and building in HOMES and token.said in _SHORT_IN_HOMES:
            is_short = (
                not token.is_plural
                and before(tokens, index, "NUMBER")
                and not tagged(tokens[:index], Tag.ROOM)
            )
            if is_short:
                token.tag, token.word = Tag.ROOM, _SHORT_IN_HOMES[token.said]


def _compounds(text: str, tokens: list[Token]) -> None:
    """`pottery studio` and `chemistry lab` are types of their own."""
    for span in spans(tokens, "OBJECT ROOM"):
        if tokens[span.start].said.endswith(" bed"):
            tokens[span.start].tag = Tag.ADJECTIVE  # As in `single-bed rooms`.
    for span in spans(tokens, "[ADJECTIVE FILLER] HEAD"):
        modifier, head = tokens[span]
        is_vague = head.word in ("area", "space", "zone") and before(tokens, span.start, "[A NUMBER] SIZE?")
        if is_vague or modifier.said in lexicon().room_modifiers:
            modifier.tag = Tag.UNKNOWN
    for span in reversed(list(spans(tokens, f"{_MODIFIER}{{1,2}} [ROOM HEAD]"))):
        *modifiers, head = tokens[span]
        if len(modifiers) > 1 and (modifiers[0].is_plural or modifiers[0].tag is not Tag.UNKNOWN):
            modifiers = modifiers[1:]
        if not modifiers or not _is_modifier(text, tokens, modifiers[-1], head):
            continue
        first, last = modifiers[0], modifiers[-1]
        if last.tag is Tag.ROOM and head.tag is Tag.HEAD and head.word in (ANY_ROOM, "area", "space", "zone"):
            word = last.word
        elif head.word == HALLWAY:
            continue
        else:
            word = _type_name([*(_as_modifier(text, token) for token in modifiers), head.said or head.word])
        joined = Token(Tag.ROOM, first.start, head.end, word, is_plural=head.is_plural)
        tokens[tokens.index(first) : span.stop] = [joined]


def _as_modifier(text: str, token: Token) -> str:
    """A `customs office` is no custom office."""
    keeps_plural = token.tag is Tag.UNKNOWN and text[token.start : token.end].lower() == f"{token.word}s"
    return f"{token.word}s" if keeps_plural else token.said or token.word


def _beds_in_front(tokens: list[Token]) -> None:
    """`8 single-bed rooms` are `8 1-bed rooms`."""
    for span in reversed(list(spans(tokens, "(?<= [A NUMBER]) OBJECT (?= [ROOM HEAD])"))):
        bed = tokens[span.start]
        if count := _BEDS.get(bed.said):
            tokens.insert(span.start, Token(Tag.NUMBER, bed.start, bed.start, numbers=(count,)))
            bed.word = bed.said = "bed"


def _shared_heads(text: str, tokens: list[Token]) -> None:
    """`receiving, storage and shipping areas` are one area each."""
    for span in spans(
        tokens, "(?<= [WITH COLON COMMA AND]) ([UNKNOWN ROOM] COMMA)* [UNKNOWN ROOM] COMMA? AND ROOM"
    ):
        *items, last = tagged(tokens[span], Tag.UNKNOWN, Tag.ROOM)
        unknown = [item for item in tagged(items, Tag.UNKNOWN) if item.word.isascii() and not item.is_plural]
        if unknown and last.is_plural and " " in text[last.start : last.end]:
            head = (last.said or last.word).replace("_", " ").split()[-1]
            last.is_plural = False
            for item in unknown:
                item.tag, item.word = Tag.ROOM, _room_of(item.word, head)


def _is_modifier(text: str, tokens: list[Token], word: Token, head: Token) -> bool:
    index = tokens.index(word)
    if (
        word.is_used
        or "named" in (word.said, head.said)
        or not word.word.isascii()
        or (word.is_plural and word.tag is Tag.ROOM)
    ):
        return False
    if word.tag is Tag.OBJECT and word.said.endswith("bed"):
        return False
    if word.tag is Tag.ROOM and head.tag is Tag.ROOM:
        # Without punctuation, `kitchen bathroom` is a list.
        return word.said in lexicon().buildings or bool(before(tokens, index, f"[A THE] {ADJECTIVES}"))
    return (
        not (word.tag is Tag.ROLE and before(tokens, index, "ONLY"))
        and "\n" not in text[word.end : head.start]
    )


def _type_name(words: list[str]) -> str:
    return snake_case(" ".join(words))


def _unknown_building(tokens: list[Token]) -> None:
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


def _unknown_rooms(tokens: list[Token], *, has_building: bool) -> None:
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
        name = _type_name([word.said or word.word for word in words])
        room = Token(Tag.ROOM, words[0].start, words[-1].end, name, is_plural=words[-1].is_plural)
        tokens[tokens.index(words[0]) : span.stop] = [room]


def _is_listed_among_rooms(tokens: list[Token], index: int) -> bool:
    return bool(
        before(tokens, index, "(ROOM [COMMA AND]+ | BUILDING [WITH COLON]) A?")
        and not after(tokens, index, "IN . ROOM")
    )


def _is_tenant(tokens: list[Token], index: int) -> bool:
    """As the bakery is in `supermarket: sales floor, bakery, office`."""
    is_listed = before(tokens, index, "[ROOM OBJECT] [COMMA AND]+") and not after(
        tokens, index, "[^COMMA AND STOP]"
    )
    return bool(is_listed and tagged(tokens[:index], Tag.BUILDING))


def _named_in_full(tokens: list[Token], index: int) -> Token | None:
    """`the theatre` is the operating theatre of a moment ago."""
    head = tokens[index].word
    rooms = (room for room in tagged(tokens[:index], Tag.ROOM) if (room.said or room.word).endswith(head))
    return None if head == ANY_ROOM else next(rooms, None)


def _is_fixture(tokens: list[Token], index: int) -> bool:
    """A toilet is a room in a school, and a thing in a bathroom."""
    rooms = tagged(tokens[:index], Tag.ROOM)
    is_owned = before(tokens, index, f"[WITH OBJECT] [COMMA AND]* [A NUMBER]? {ADJECTIVES}")
    if not (rooms and is_owned and tokens[index].said == "toilet"):
        return False
    return "toilet" in getattr(room_kinds().get(rooms[-1].word), "furniture", ())
