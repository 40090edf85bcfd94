"""Types of room that are named in several words, such as `pottery studio`."""

from generative.brief import HALLWAY, snake_case
from generative.english.lexicon import lexicon
from generative.english.patterns import before, spans
from generative.english.phrases import ADJECTIVES
from generative.english.tokens import Tag, Token, tagged
from generative.knowledge.kinds import ANY_ROOM

_MODIFIER = "[UNKNOWN OBJECT ROLE BUILDING ROOM OTHER]"
_BEDS = {"single bed": 1, "double bed": 1, "twin bed": 2}


def join_compounds(text: str, tokens: list[Token]) -> None:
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
            word = type_name([*(_as_modifier(text, token) for token in modifiers), head.lemma])
        joined = Token(Tag.ROOM, first.start, head.end, word, is_plural=head.is_plural)
        tokens[tokens.index(first) : span.stop] = [joined]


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


def _as_modifier(text: str, token: Token) -> str:
    """A `customs office` is no custom office."""
    keeps_plural = token.tag is Tag.UNKNOWN and text[token.start : token.end].lower() == f"{token.word}s"
    return f"{token.word}s" if keeps_plural else token.lemma


def count_beds_in_front(tokens: list[Token]) -> None:
    """`8 single-bed rooms` are `8 1-bed rooms`."""
    for span in reversed(list(spans(tokens, "(?<= [A NUMBER]) OBJECT (?= [ROOM HEAD])"))):
        bed = tokens[span.start]
        if count := _BEDS.get(bed.said):
            tokens.insert(span.start, Token(Tag.NUMBER, bed.start, bed.start, numbers=(count,)))
            bed.word = bed.said = "bed"


def share_heads(text: str, tokens: list[Token]) -> None:
    """`receiving, storage and shipping areas` are one area each."""
    for span in spans(
        tokens, "(?<= [WITH COLON COMMA AND]) ([UNKNOWN ROOM] COMMA)* [UNKNOWN ROOM] COMMA? AND ROOM"
    ):
        *items, last = tagged(tokens[span], Tag.UNKNOWN, Tag.ROOM)
        unknown = [item for item in tagged(items, Tag.UNKNOWN) if item.word.isascii() and not item.is_plural]
        if unknown and last.is_plural and " " in text[last.start : last.end]:
            head = (last.lemma).replace("_", " ").split()[-1]
            last.is_plural = False
            for item in unknown:
                item.tag, item.word = Tag.ROOM, _room_of(item.word, head)


def join_rooms_of_roles(tokens: list[Token]) -> None:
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
    return known.word if known else type_name([modifier, head])


def type_name(words: list[str]) -> str:
    return snake_case(" ".join(words))
