"""Words that stand for some of the rooms just named: `two of them`, `half`, `one with a desk`, `the rest`."""

from generative.english.patterns import after, before
from generative.english.phrases import whole
from generative.english.reading import Group, Reading
from generative.english.tokens import Tag, Token, tagged, use

_SAID_OF_IT = """IN? THE? [LEVEL ORDINAL] | [WITH NEXT_TO APART OPENS_ONTO]
    | RESTRICTED (?! ROOM) | ROLE ONLY (?! [SIZE ADJECTIVE]* ROOM)
    | SIZE (?! [ROOM SIZE ADJECTIVE UNKNOWN OBJECT OTHER])"""


def split(reading: Reading, groups: list[Group], count: int) -> list[Group]:
    """Nothing, if there are not more than that many."""
    source = next((group for group in groups if 0 < count < group.count), None)
    if source is None:
        return []
    part = source.split_off(count)
    reading.groups.append(part)
    for mentioned in reading.mentions.values():
        if source in mentioned:
            mentioned.append(part)
    return [part]


def read_part(reading: Reading, index: int) -> None:
    """Makes the token a mention of those rooms, if it is such a word."""
    tokens = reading.tokens
    token, pronoun = tokens[index], after(tokens, index, "OF IT")
    opens_clause = index == 0 or before(tokens, index, "[COMMA OPEN STOP AND COLON] ONLY?")
    is_part = pronoun or (opens_clause and (token.tag is Tag.REST or after(tokens, index, _SAID_OF_IT)))
    parts = [reading.mentions[part] for part in reading.parts]
    plurals = (room for room in reading.rooms_in(0, index) if room.is_plural and room not in reading.owned)
    wholes = [room for room in plurals if reading.mentions[room] not in parts]
    if (
        not is_part
        or after(tokens, index, "OF IT CLOSE")
        or not wholes
        or after(tokens, index, "NEXT_TO ROOM")
        or _follows_things(reading, index)
    ):
        return
    groups = reading.mentions[wholes[-1]]
    levels = tagged(after(tokens, index, "IN? LEVEL"), Tag.LEVEL)
    if levels and levels[0].said and token.numbers and len(groups) == 1:
        # `sixteen rooms, eight a floor` says the same thing twice.
        groups[0].count, groups[0].is_counted = int(token.numbers[0]), True
        use(token)
        return
    total = sum(group.count for group in groups)
    count = total // 2 if token.tag is Tag.HALF else int(token.numbers[0]) if token.numbers else 0
    part = (
        groups[:1]
        if token.tag is Tag.REST or (groups and count == groups[0].count)
        else split(reading, groups, count)
    )
    if part:
        use(token, *pronoun, *before(tokens, index, "ONLY"))
        del tokens[index + 1 : index + 1 + len(pronoun)]
        tokens[index] = Token(Tag.ROOM, token.start, token.end, part[0].type, is_used=True)
        reading.mentions[tokens[index]] = part
        reading.parts[tokens[index]] = wholes[-1]
        for kind in after(tokens, index, "A? ROOM")[-1:]:  # As in `two of them are isolation rooms`.
            part[0].type = kind.word
            reading.mentions[kind] = part


def _follows_things(reading: Reading, index: int) -> bool:
    """In `offices with four desks, two of them by the wall`, they are desks."""
    return bool(
        before(reading.tokens, index, "OBJECT [COMMA OPEN]")
        and after(reading.tokens, index, "OF IT (?! WITH)")
    )


def part_of(reading: Reading, groups: list[Group], number: Token) -> list[Group]:
    """`two of them`."""
    if part := split(reading, groups, whole(number)):
        use(number)
    return part
