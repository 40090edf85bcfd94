"""Rooms that belong to another, as a bathroom does to a bedroom."""

from generative.brief import HALLWAY
from generative.english.parts import part_of
from generative.english.patterns import after, before
from generative.english.phrases import QUALITIES, is_negated
from generative.english.reading import Reading
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import known_type, room_kind

_OF_A_SUITE = ("closet", "kitchenette")
"""In `each with a bathroom and a closet` the closet is theirs too, as a laundry room would not be."""


def belongs_to_another(reading: Reading, index: int, lead: list[Token]) -> bool:
    tokens, start = reading.tokens, index - len(lead)
    kind, host = room_kind(tokens[index].word), reading.room_before(index)
    is_each = before(tokens, start, "STOP EACH WITH ([A NUMBER] OBJECT [COMMA AND]+)*") and reading.rooms_in(
        0, index
    )
    if (tagged(lead, Tag.OWN, Tag.EN_SUITE) or is_each) and "annex" in kind.traits:
        return True
    if host and before(tokens, index, 'WITH "own"'):
        return True
    if (
        host is None
        or tokens[index].word == HALLWAY
        or after(tokens, index, "BETWEEN")
        or "shared" in reading.text[host.end : tokens[index].start].lower()
    ):
        return False
    if host in reading.owned and before(tokens, start, "[ROOM EN_SUITE] AND"):
        return known_type(tokens[index].word) in _OF_A_SUITE and not tokens[index].is_plural
    is_one = not any(token.numbers[0] != 1 for token in tagged(lead, Tag.NUMBER))
    if before(tokens, start, "[ROOM OBJECT] [COMMA OPEN]? EACH NUMBER? WITH | EACH ROOM WITH"):
        return is_one or not before(tokens, start, "ROOM COMMA? EACH WITH")  # Several are counted by ratio.
    things = f"(?: [A NUMBER]? {QUALITIES} OBJECT COMMA )* [A NUMBER]? {QUALITIES} OBJECT COMMA? AND"
    is_with = before(
        tokens, start, f"ROOM [COMMA OPEN]? THE? WITH | ROOM (?: WITH | [COMMA OPEN]? EACH WITH ) {things}"
    )
    return bool(is_with) and is_one and "annex" in kind.traits and "private" in room_kind(host.word).traits


def give_en_suite(reading: Reading, index: int, room_type: str, lead: list[Token]) -> bool:
    tokens, start = reading.tokens, index - len(lead)
    mentioned = [token for token in reading.rooms_in(0, index) if reading.mentions[token]]
    near = reading.room_before(index)
    if near and before(tokens, start, "EACH WITH"):
        near = reading.each_before(tokens.index(near))
    counted = reading.mentions[near] if near and near.word == room_type else []
    if counted:  # As in `two bathrooms, one of them en suite`.
        near, mentioned = None, [token for token in mentioned if token.word != room_type]
    private = [token for token in mentioned if "private" in room_kind(token.word).traits]
    host = (
        near
        if near and before(tokens, start, "WITH | ROOM OPEN? | EN_SUITE AND")
        else next(reversed(private or mentioned), None)
    )
    if host is None or is_negated(tokens, start):
        return False
    groups = reading.mentions[host]
    some = tagged(before(tokens, start, "NUMBER (OF? IT)? WITH?"), Tag.NUMBER) or tagged(lead, Tag.NUMBER)
    if some and not before(tokens, start, "EACH [NUMBER ROOM]? WITH"):
        groups = part_of(reading, groups, some[0]) or groups
    for plain in counted[:1]:
        plain.count = max(0, plain.count - sum(group.count for group in groups))
        plain.is_counted = bool(plain.count)
    for group in groups:
        group.en_suite += [room_type] * (room_type not in group.en_suite)
    use(tokens[index], *some, *tagged(lead, Tag.EN_SUITE, Tag.OWN))
    reading.mentions[tokens[index]] = groups
    reading.owned.add(tokens[index])
    return True
