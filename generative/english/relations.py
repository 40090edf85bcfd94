"""What is next to, apart from or opens onto what."""

from itertools import pairwise, product

from generative.brief import ENTRANCE, Relation, RelationKind
from generative.english.patterns import after, before
from generative.english.phrases import LEAD, LINK, NO_SUBJECT, QUALITIES, subjects
from generative.english.reading import Reading
from generative.english.tokens import Tag, Token, tagged, use

_KINDS: dict[Tag, RelationKind] = {
    Tag.NEXT_TO: "next_to",
    Tag.SIDE_BY_SIDE: "next_to",
    Tag.BETWEEN: "next_to",
    Tag.APART: "apart",
    Tag.OPENS_ONTO: "opens_onto",
    Tag.AROUND: "opens_onto",
}
_OPPOSITES: dict[RelationKind, RelationKind] = {"next_to": "apart", "opens_onto": "apart", "apart": "next_to"}
THEM = "between them"
_ALL = '"both|both of them|both of which|all|all of them|all of which"'
_VERB = "[NEXT_TO APART OPENS_ONTO BETWEEN AROUND]"
_MORE = f"([COMMA AND OR]+ THE {QUALITIES} ROOM {NO_SUBJECT} (?! [IT NO]* [IN LEVEL]))*"


def read_relations(reading: Reading) -> None:
    tokens = reading.tokens
    subject: list[Token] = []
    for index, token in enumerate(tokens):
        if token.tag is Tag.STOP:
            subject = []
        if token.tag is Tag.IN and _is_beside(tokens, index):
            token.tag = Tag.NEXT_TO
        if token.tag not in _KINDS or token.is_used or before(tokens, index, _VERB):
            continue
        if before(tokens, index, f"(?: [COMMA AND] [A THE NUMBER] {QUALITIES} | STOP ) OTHER IT? NO?"):
            continue  # It is said of no room, as in `a lab, and a balcony next to the kitchen`.
        verb = [token, *after(tokens, index, f"{_VERB}+")]
        negation = before(tokens, index, "NO [WITH UNKNOWN ADJECTIVE]{0,2}")
        if negation and token.tag in (Tag.BETWEEN, Tag.AROUND):
            continue
        negation = negation or before(tokens, index, '"nor"')
        is_continued = subject and _goes_on(tokens, index, negation)
        pairs = _pairs(reading, index, index + len(verb) - 1, subject if is_continued else [])
        subject = list(dict.fromkeys(one for one, _ in pairs))
        kind = _OPPOSITES[_KINDS[token.tag]] if negation else _KINDS[token.tag]
        if token.tag is Tag.BETWEEN and before(tokens, index, "DOOR"):
            rooms = reading.rooms_in(index, reading.sentence(index).stop)[:2]
            rooms = _they(reading, index) if token.said == THEM else rooms
            pairs, kind, verb = list(pairwise(rooms)), "opens_onto", [*verb, tokens[index - 1]]
        elif (
            token.said == THEM
            and before(tokens, index, "[AND COMMA STOP]")
            and (middle := reading.room_after(index))
        ):
            pairs = [(middle, side) for side in _they(reading, index)]
        elif token.said == THEM and (middle := reading.room_before(index)):
            pairs = [(middle, side) for side in _they(reading, tokens.index(middle))]
        for one, other in pairs:
            for room, partner in product(_types(reading, one), _types(reading, other)):
                if room != partner or sum(group.count for group in reading.of_type(room)) != 1:
                    reading.relations.append(Relation(room=room, kind=kind, other=partner))
                    use(*verb, *negation, other)


def _goes_on(tokens: list[Token], index: int, negation: list[Token]) -> bool:
    """Whether the last subject holds: `near the lab and far from the gym`, `near the lab, by the door`."""
    is_next_of_a_list = before(tokens, index - len(negation), f"{LINK} {LEAD} ROOM [COMMA OR]") and not after(
        tokens, index, f"{LEAD} ROOM COMMA? A | IT"
    )
    return bool(
        is_next_of_a_list or tagged(negation, Tag.OR) or before(tokens, index - len(negation), "(?<! IT) AND")
    )


def _is_beside(tokens: list[Token], index: int) -> bool:
    return bool(after(tokens, index - 1, '"at" THE ENTRANCE | "against|up against" THE ROOM'))


def _listed_after(reading: Reading, index: int) -> list[Token]:
    """In `behind the shop are a store and an office.`, both."""
    if (first := reading.room_after(index)) is None:
        return []
    rest = after(
        reading.tokens, reading.tokens.index(first), f"(?: [COMMA AND]+ {LEAD} ROOM )+ (?= STOP | $)"
    )
    return [first, *(token for token in rest if token in reading.mentions)]


def _they(reading: Reading, index: int) -> list[Token]:
    """The two that `between them` means, which one plural may name."""
    rooms = reading.rooms_in(0, index)
    return rooms[-1:] * 2 if rooms and rooms[-1].is_plural else rooms[-2:]


def _types(reading: Reading, mention: Token) -> list[str]:
    if mention.tag is Tag.ENTRANCE:
        return [ENTRANCE]
    groups = reading.mentions[mention]
    return list(dict.fromkeys(group.type for group in groups)) if groups else [mention.word]


def _pairs(reading: Reading, first: int, last: int, subject: list[Token]) -> list[tuple[Token, Token]]:
    """`first` and `last` are the places of the verb's words. `subject` is one carried over by `and`."""
    tokens = reading.tokens
    earlier = reading.rooms_in(reading.sentence(first).start, first)
    second = (
        f"(AND {LEAD} ROOM)?" if tokens[first].tag is Tag.BETWEEN else f"(AND ROOM (?= STOP | $))? {_MORE}"
    )
    phrase = after(tokens, last, f"WITH? (NUMBER OF)? {LEAD} [ROOM ENTRANCE] {second}")
    targets = [token for token in phrase if token in reading.mentions or token.tag is Tag.ENTRANCE]
    is_fronted = not earlier or (
        not subject
        and before(tokens, first, "COMMA | AND")
        and after(tokens, last + len(phrase), f"COMMA? A {QUALITIES} ROOM")
        and not after(tokens, last + len(phrase), "COMMA")
    )
    if targets and tokens[first + 1] is targets[0] and before(tokens, first, "NUMBER"):
        return [(targets[0], targets[0])]
    if targets and is_fronted:
        return list(
            product(_listed_after(reading, last + len(phrase)) or reading.rooms_in(0, first)[-1:], targets)
        )
    if targets:
        return list(product(subject or subjects(tokens, earlier[-1]), targets))
    if after(tokens, last, "IT"):
        return _with_pronoun(reading, first, last)
    if not earlier and before(tokens, first, "IT NO?"):  # As in `They must not touch`.
        earlier = _they(reading, first)
    if len(earlier) == 1 and not earlier[0].is_plural and before(tokens, first, "ROOM"):
        earlier = reading.rooms_in(0, first)[-2:]  # As in `A shop. A stockroom behind.`
    if earlier and (after(tokens, last, "WITH? MUTUAL | [COMMA STOP AND CLOSE]") or last + 1 == len(tokens)):
        use(*after(tokens, last, "WITH? MUTUAL"))
        is_list = before(tokens, tokens.index(earlier[-1]), f"[AND WITH] {LEAD}") and len(earlier) > 1
        is_alone = earlier[-1].is_plural and not (is_list and len(subjects(tokens, earlier[-1])) > 1)
        if is_alone:
            return [(earlier[-1], earlier[-1])]
        listed = earlier if before(tokens, first, _ALL) else subjects(tokens, earlier[-1])
        return list(pairwise(listed if len(listed) > 2 else earlier[-2:]))
    return []


def _with_pronoun(reading: Reading, first: int, last: int) -> list[tuple[Token, Token]]:
    """`a kitchen with a pantry behind it`, and `a kitchen. Next to it, a pantry`."""
    rooms = reading.rooms_in(0, first)
    is_fronted = not before(reading.tokens, first, "[ROOM OBJECT NO] IT?")
    if is_fronted and rooms and (named := _listed_after(reading, last)):
        return [(room, rooms[-1]) for room in named]
    if owned := before(
        reading.tokens, first, f"ROOM COMMA? WITH (?: {LEAD} ROOM [COMMA AND]+ )+ {LEAD} ROOM"
    ):
        host, *listed = tagged(owned, Tag.ROOM)
        if not host.is_plural and after(reading.tokens, last, '"it"'):
            return [(room, host) for room in listed]
    plurals = [room for room in rooms[:-1] if room.is_plural]
    if plurals and after(reading.tokens, last, '"them"') and not before(reading.tokens, first, "OBJECT"):
        return [(rooms[-1], plurals[-1])]
    return [(rooms[-1], rooms[-2])] if len(rooms) > 1 and not before(reading.tokens, first, "OBJECT") else []
