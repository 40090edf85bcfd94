"""Types of room that are named in several words, such as `pottery studio`."""

from generative.brief import HALLWAY, snake_case
from generative.english.furniture import has_usually
from generative.english.lexicon import lexicon
from generative.english.patterns import after, before, last_first, matches, spans
from generative.english.phrases import ADJECTIVES
from generative.english.tokens import Tag, Token, tagged
from generative.knowledge.kinds import ANY_BUILDING, ANY_ROOM, room_kinds

_MODIFIER = "[UNKNOWN OBJECT ROLE BUILDING ROOM OTHER]"
_KIND = "SINGULAR [UNKNOWN ROOM BUILDING]"
_BEDS = {"single bed": 1, "double bed": 1, "twin bed": 2}
_OCCUPANCY = {"single": 1, "double": 2, "twin": 2, "triple": 3}


def join_hyphenated(text: str, tokens: list[Token]) -> None:
    """The halves of `write-up area` and `pre-PCR` mean nothing by themselves."""
    halves = "[UNKNOWN FILLER OTHER ERRAND HEAD IN OBJECT]"
    for span in last_first(tokens, f"{halves} {halves} (?= HEAD) | UNKNOWN UNKNOWN"):
        first, last = tokens[span]
        if text[first.end : last.start] == "-" and (name := f"{first.lemma}_{last.lemma}").isascii():
            tokens[span] = [Token(Tag.UNKNOWN, first.start, last.end, name, is_plural=last.is_plural)]


def join_compounds(text: str, tokens: list[Token], building: str) -> None:
    """`pottery studio` and `chemistry lab` are types of their own."""
    for span in spans(tokens, "OBJECT ROOM"):
        if tokens[span.start].said.endswith(" bed"):
            tokens[span.start].tag = Tag.ADJECTIVE  # As in `single-bed rooms`.
    for span in spans(tokens, "[ADJECTIVE FILLER] HEAD"):
        modifier, head = tokens[span]
        is_vague = head.word in ("area", "space", "zone") and before(
            tokens, span.start, "[A NUMBER COMMA AND] SIZE?"
        )
        is_initials = (
            text[modifier.start : modifier.end].isupper() and not text[head.start : head.end].isupper()
        )
        is_activity = modifier.said.endswith("ing") and before(tokens, span.start, "[A THE] SINGULAR OBJECT")
        if is_vague or is_initials or is_activity or modifier.said in lexicon().room_modifiers:
            modifier.tag = Tag.UNKNOWN
    for span in last_first(tokens, f"{_MODIFIER}{{1,2}} [ROOM HEAD]"):
        *modifiers, head = tokens[span]
        if len(modifiers) > 1 and not _opens_a_name(tokens, span.start):
            modifiers = modifiers[1:]
        if not modifiers or not _is_modifier(text, tokens, modifiers[-1], head):
            continue
        first, last = modifiers[0], modifiers[-1]
        if last.tag is Tag.ROOM and head.lemma in (ANY_ROOM, "area", "space", "zone", "suite"):
            word = last.word
        elif head.word == HALLWAY:
            continue
        else:
            # Or a linen store would be furnished as a shop.
            noun = "storeroom" if head.said == "store" and local_room(head, building) else head.lemma
            word = type_name([*(_as_modifier(text, token) for token in modifiers), noun])
        joined = Token(Tag.ROOM, first.start, head.end, word, is_plural=head.is_plural)
        tokens[tokens.index(first) : span.stop] = [joined]


def local_room(token: Token, building: str) -> str | None:
    """What it names in this kind of building. Where the kind is not known, several `stores` are shops."""
    is_open = building == ANY_BUILDING and token.is_plural
    return None if is_open else lexicon().local_rooms.get((building, token.said))


def _opens_a_name(tokens: list[Token], index: int) -> bool:
    """As the first word does in `wet chemistry lab` and `baggage handling room`."""
    return bool(after(tokens, index - 1, "SINGULAR (?: UNKNOWN | OBJECT [UNKNOWN OTHER] )"))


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
    if word.tag is Tag.UNKNOWN and head.tag is Tag.ROOM and lexicon().describes(word.word):
        return False
    if word.tag is Tag.UNKNOWN and text[word.end - 1] == "s" and before(tokens, index, "THE ROOM"):
        return False  # A verb, as in `after the lobby comes security`.
    if word.tag is Tag.ROOM and head.tag is Tag.ROOM:
        # Without punctuation, `kitchen bathroom` is a list.
        ends = after(tokens, index + 1, "[COMMA AND STOP OPEN]") or head is tokens[-1]
        is_one_item = before(tokens, index, "COMMA NUMBER?") and ends and not word.said.endswith(ANY_ROOM)
        return word.said in lexicon().buildings or bool(
            is_one_item or before(tokens, index, f"[A THE] {ADJECTIVES}")
        )
    return (
        not (word.tag is Tag.ROLE and before(tokens, index, "(?<! ROLE) ONLY"))
        and "\n" not in text[word.end : head.start]
    )


def _as_modifier(text: str, token: Token) -> str:
    """A `customs office` is no custom office."""
    keeps_plural = (
        not text[token.end :].startswith(("'", "\u2019"))
        and token.tag is Tag.UNKNOWN
        and text[token.start : token.end].lower() == f"{token.word}s"
    )
    return f"{token.word}s" if keeps_plural else token.lemma


def count_beds_in_front(tokens: list[Token]) -> None:
    """`8 single-bed rooms` are `8 1-bed rooms`."""
    for span in last_first(tokens, "(?<= [A NUMBER]) OBJECT (?= [ROOM HEAD])"):
        bed = tokens[span.start]
        if count := _BEDS.get(bed.said):
            tokens.insert(span.start, Token(Tag.NUMBER, bed.start, bed.start, numbers=(count,)))
            bed.word = bed.said = "bed"


def count_beds_by_occupancy(tokens: list[Token]) -> None:
    """`4 twin rooms` have two beds each. A double room has two in a ward, and elsewhere one for two."""
    words = "|".join(_OCCUPANCY)
    for span in last_first(tokens, f'(?<= [A NUMBER]) "{words}" (?= ROOM)'):
        word, room = tokens[span.start], tokens[span.stop]
        is_ward = has_usually(room.word, "hospital_bed")
        if is_ward or (has_usually(room.word, "bed") and word.lemma not in ("single", "double")):
            tokens[span] = [
                Token(Tag.NUMBER, word.start, word.end, numbers=(_OCCUPANCY[word.lemma],)),
                Token(Tag.OBJECT, word.start, word.end, "bed", said="bed"),
            ]


def _room_of(modifier: str, head: str = ANY_ROOM) -> str:
    known = lexicon().meanings.get(f"{modifier} {head}")
    return known.word if known else type_name([modifier, head])


def type_name(words: list[str]) -> str:
    return snake_case(" ".join(words))


def share_heads(text: str, tokens: list[Token]) -> None:
    """`receiving, storage and shipping areas` are one area each."""
    pattern = f"""(?<= [WITH COLON COMMA AND] | "separate")
        ({_KIND} COMMA)* {_KIND} COMMA? AND PLURAL ROOM"""
    for span in spans(tokens, pattern):
        *items, last = (token for token in tokens[span] if token.tag not in (Tag.COMMA, Tag.AND))
        bare = [item for item in items if item.tag is not Tag.ROOM and item.lemma.isascii()]
        # A sauna needs no second word, unless the last of the list is as strange.
        bare = [item for item in bare if not (item.said and last.said)]
        if bare and " " in text[last.start : last.end]:
            words, last.is_plural = last.lemma.replace("_", " ").split(), False
            head = lexicon().phrase(words[1:]) or words[-1]
            for item in bare:
                item.tag, item.word, item.said = Tag.ROOM, _room_of(item.lemma, head), ""


def name_each_of_a_count(tokens: list[Token]) -> None:
    """`3 labs: chemistry, physics and biology` are one lab of each kind."""
    item = f"{_KIND} (?= [COMMA AND CLOSE STOP] | $)"
    pattern = (
        f"(NUMBER) ([ROOM HEAD]) (?: [COLON OPEN COMMA] | FOR ) ({item} (?: [COMMA AND]+ {item} )+) CLOSE?"
    )
    for whole, number, noun, listed in reversed(list(matches(tokens, pattern))):
        items = [token for token in tokens[listed] if token.tag not in (Tag.COMMA, Tag.AND)]
        is_plain = all(item.lemma.isascii() for item in items) and tagged(items, Tag.UNKNOWN)
        is_set_off = tokens[noun.stop].tag is not Tag.COMMA or not tagged(items, Tag.ROOM)
        if is_plain and is_set_off and tokens[number][0].numbers == (len(items),):
            for token in items:
                if token.tag is not Tag.ROOM or tokens[noun][0].tag is Tag.ROOM:
                    token.tag, token.word = Tag.ROOM, _room_of(token.lemma, tokens[noun][0].lemma)
                    token.said = ""
            tokens[whole] = tokens[listed]


def join_purposes(tokens: list[Token]) -> None:
    """`five rooms for patients` are patient rooms, and `a room for meetings` is a meeting room."""
    uses = """THE? ROLE (?! FILLER* ONLY)
        | (?: [UNKNOWN ROOM OBJECT] | "experiment|equipment" )
        (?= [COMMA STOP AND OPEN WITH NEXT_TO] | $)"""
    for span in last_first(tokens, f'"room|area|space|hall" [FOR OF] (?: {uses} )'):
        head, *_, use = tokens[span]
        if use.tag is Tag.ROLE and head.word != ANY_ROOM:
            continue
        purpose = use.word if use.tag is Tag.ROLE else use.lemma
        name = use.word if use.tag is Tag.ROOM else purpose.isascii() and _room_of(purpose, head.lemma)
        if name and (use.tag is not Tag.OBJECT or name in room_kinds()):
            tokens[span] = [Token(Tag.ROOM, head.start, use.end, name, is_plural=head.is_plural)]
