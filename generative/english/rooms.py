"""How many rooms of each type there are, how large, and which belong to others."""

import math

from generative.brief import HALLWAY, Size
from generative.english.parts import read_part, split
from generative.english.reading import Group, Reading
from generative.english.tokens import Tag, Token, after, before, tagged, use
from generative.knowledge.kinds import ANY_ROOM, building_kind, room_kind
from ontology.errors import UnmetRequestError

A_FEW = 3
"""What a bare plural comes to."""

QUALITIES = """(?: [SIZE ADJECTIVE OWN EN_SUITE ACCESSIBLE EMPTY AREA SIDES RESTRICTED UNKNOWN]
    | SHAPE | LENGTH? WIDTH | ROLE ONLY | (?<= NUMBER) NEXT_TO
    | (?<= [A NUMBER THE]) NUMBER [OBJECT PEOPLE] | (?<= [SIZE ADJECTIVE]) [COMMA AND] )*"""
LEAD = f"(?: EACH OF? )? THE? [A NUMBER]? {QUALITIES}"
"""All that may stand before a room's name."""
_COUNT_AFTER = """TIMES NUMBER | OPEN TIMES? NUMBER CLOSE | COLON NUMBER (?= [COMMA STOP OPEN] | $)
    | LEVEL? OPEN NUMBER (OF IT)? CLOSE | NUMBER (?= [COMMA STOP] | $)"""
_SIZE_AFTER = """[OF OPEN COMMA COLON IT EACH]* (AREA | SIDES | SIZE (?= [COMMA STOP CLOSE AND] | $))
    (?! [ROOM BUILDING])"""
_NEGATION = f"""(?<! ROLE) NO [WITH FOR]? ({LEAD} [ROOM OBJECT OTHER] COMMA?)* (?<! COMMA) OR?
    (?<! [ROOM OBJECT OTHER])"""
_SIZES: dict[str, Size] = {"small": "small", "large": "large"}


def read_rooms(reading: Reading) -> None:
    tokens = reading.tokens
    for index, token in enumerate(tokens):
        if token.tag is Tag.ROOM:
            use(token)
            if token not in reading.mentions:
                _mention(reading, index)
        elif token.tag in (Tag.NUMBER, Tag.HALF, Tag.REST) and not token.is_used:
            read_part(reading, index)
        elif token.tag is Tag.EN_SUITE and not after(tokens, index, f"{QUALITIES} ROOM"):
            _give_en_suite(reading, index, "bathroom", before(tokens, index, LEAD))
    for token, groups in reading.mentions.items():
        if token not in reading.owned:
            _read_size(tokens, tokens.index(token), groups)


def whole(token: Token) -> int:
    if token.numbers[0] < 0:
        raise UnmetRequestError(f"A count cannot be negative; this asks for {token.numbers[0]:g}.")
    return math.ceil(token.numbers[0])


def is_negated(tokens: list[Token], index: int) -> bool:
    """`index` is where a noun's phrase starts. `no garage or study` negates both."""
    return bool(before(tokens, index, _NEGATION))


def _mention(reading: Reading, index: int) -> None:
    tokens = reading.tokens
    token, lead = tokens[index], before(tokens, index, LEAD)
    start = index - len(lead)
    trailing = after(tokens, index, _COUNT_AFTER)
    trailing = [] if len(trailing) == 1 and not token.is_plural else trailing
    numbers = [
        word
        for word in tagged([*lead, *trailing], Tag.NUMBER)
        if not word.is_used
        and not (tagged(lead, Tag.A, Tag.NUMBER)[1:] and after(tokens, tokens.index(word), "[OBJECT PEOPLE]"))
    ][:1]
    use(*numbers, *(word for word in trailing if word.tag is not Tag.LEVEL), *tagged(lead, Tag.OWN))
    is_annex = "annex" in room_kind(token.word).traits
    if is_negated(tokens, start):
        use(*tagged(before(tokens, start, "NO .*"), Tag.NO)[-1:])
        if not tagged(lead, Tag.OWN, Tag.EN_SUITE):
            reading.groups.append(Group(token.word, 0))
        return
    if _belongs_to_another(reading, index, lead) and _give_en_suite(reading, index, token.word, lead):
        return
    known = (
        reading.groups
        if token.said == ANY_ROOM and not reading.of_type(token.word)
        else reading.of_type(token.word)
    )
    known = [group for group in known if group.count and (group.type != HALLWAY or token.word == HALLWAY)]
    is_new = (numbers or tagged(lead, Tag.A)) and not tagged(lead, Tag.THE)
    is_target = before(tokens, start, "[NEXT_TO APART OPENS_ONTO AROUND] WITH?") and not numbers
    is_part = after(tokens, index, "[WITH SIZE AREA SIDES RESTRICTED ROLE FOR] | IN? THE? LEVEL") and before(
        tokens, start, "NUMBER OF"
    )
    if is_part and (part := _part_of(reading, known, tokens[start - 2])):
        reading.mentions[token] = part
    elif known and (not is_new or (is_target and not is_annex)):
        reading.mentions[token] = known
    elif not is_new and any(token.word in group.en_suite for group in reading.groups):
        reading.mentions[token] = []
    else:
        group = _new_group(reading, token, numbers, lead)
        if numbers and not before(tokens, start, "COMMA") and (sides := after(tokens, index, "EACH_SIDE")):
            group.count *= 2
            use(*sides)
        guesses = [other for other in known if not other.is_counted and other.type == token.word]
        same = [other for other in known if other.type == token.word]
        if (
            same
            and numbers
            and (before(tokens, start, "(CORRECTION | TOTAL OF?) COMMA?") or after(tokens, index, "TOTAL"))
        ):
            guesses = same[-1:]
        if not is_new and after(tokens, index, "WITH") and tagged(lead, Tag.THE):
            _take_from_its_kind(reading, group)
        if guesses and numbers:
            # `The bedrooms are upstairs. There are four bedrooms.`
            guesses[0].count, guesses[0].is_counted = group.count, True
            group = guesses[0]
        else:
            reading.groups.append(group)
        if tagged(lead, Tag.EN_SUITE) and not is_annex:
            group.en_suite.append("bathroom")
            use(*tagged(lead, Tag.EN_SUITE))
        reading.mentions[token] = [group]


def _take_from_its_kind(reading: Reading, group: Group) -> None:
    """After `four bedrooms`, `the master bedroom` is one of the four."""
    kin = (g for g in reading.groups if group.type.endswith(f"_{g.type}") and g.count > group.count)
    if whole_kind := next((g for g in kin if g.type != ANY_ROOM), None):
        whole_kind.count -= group.count


def _new_group(reading: Reading, token: Token, numbers: list[Token], lead: list[Token]) -> Group:
    if numbers:
        return Group(token.word, whole(numbers[0]))
    if token.word == HALLWAY or not (token.is_plural or tagged(lead, Tag.EACH)) or tagged(lead, Tag.A):
        return Group(token.word, 1, is_counted=not tagged(lead, Tag.THE))
    usual = building_kind(reading.building).programme.get(token.word, 1)
    guess = 2 if "pair" in room_kind(token.word).traits else max(usual, A_FEW)
    return Group(token.word, guess, is_counted=False)


def _belongs_to_another(reading: Reading, index: int, lead: list[Token]) -> bool:
    tokens, start = reading.tokens, index - len(lead)
    kind, host = room_kind(tokens[index].word), reading.room_before(index)
    is_each = before(tokens, start, "STOP EACH WITH ([A NUMBER] OBJECT [COMMA AND]+)*") and reading.rooms_in(
        0, index
    )
    if (tagged(lead, Tag.OWN, Tag.EN_SUITE) or is_each) and "annex" in kind.traits:
        return True
    if (
        host is None
        or tokens[index].word == HALLWAY
        or "shared" in reading.text[host.end : tokens[index].start].lower()
    ):
        return False
    if host in reading.owned and before(tokens, start, "[ROOM EN_SUITE] AND"):
        return "annex" in kind.traits and not tokens[index].is_plural and "pair" not in kind.traits
    if before(tokens, start, "[ROOM OBJECT] [COMMA OPEN]? EACH NUMBER? WITH") or before(
        tokens, start, "EACH ROOM WITH"
    ):
        return True
    is_with = before(tokens, start, "ROOM [COMMA OPEN]? THE? WITH | ROOM WITH [A NUMBER]? OBJECT AND")
    is_one = not any(token.numbers[0] != 1 for token in tagged(lead, Tag.NUMBER))
    return bool(is_with) and is_one and "annex" in kind.traits and "private" in room_kind(host.word).traits


def _give_en_suite(reading: Reading, index: int, room_type: str, lead: list[Token]) -> bool:
    tokens, start = reading.tokens, index - len(lead)
    mentioned = [token for token in reading.rooms_in(0, index) if reading.mentions[token]]
    near = reading.room_before(index)
    if near and before(tokens, start, "EACH WITH"):
        near = reading.each_before(tokens.index(near))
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
    if some and not before(tokens, start, "EACH NUMBER? WITH"):
        groups = _part_of(reading, groups, some[0]) or groups
    for group in groups:
        group.en_suite += [room_type] * (room_type not in group.en_suite)
    use(tokens[index], *some, *tagged(lead, Tag.EN_SUITE))
    reading.mentions[tokens[index]] = groups
    reading.owned.add(tokens[index])
    return True


def _part_of(reading: Reading, groups: list[Group], number: Token) -> list[Group]:
    """`two of them`."""
    if part := split(reading, groups, whole(number)):
        use(number)
    return part


def _read_size(tokens: list[Token], index: int, groups: list[Group]) -> None:
    trailing = after(
        tokens,
        index,
        _SIZE_AFTER,
    )
    for token in tagged([*before(tokens, index, LEAD), *trailing], Tag.SIZE, Tag.AREA, Tag.SIDES):
        if token.numbers and min(token.numbers) <= 0:
            raise UnmetRequestError("A room's size must be more than 0.")
        for group in (group for group in groups if group.type != HALLWAY):
            use(token)
            if token.tag is Tag.SIZE:
                group.size = _SIZES[token.word]
            elif token.tag is Tag.AREA:
                group.area = token.numbers[0]
            else:
                group.sides = token.numbers


def subjects(reading: Reading, last: Token) -> list[Token]:
    """In `the lab and the pharmacy are ...`, both."""
    tokens = reading.tokens
    index = tokens.index(last)
    run = before(
        tokens,
        index + 1,
        f"(THE {QUALITIES} ROOM [COMMA AND]+) ({LEAD} ROOM [COMMA AND]+)* (?<= AND) THE? {QUALITIES} ROOM",
    )
    is_target = before(tokens, index + 1 - len(run), "[NEXT_TO APART OPENS_ONTO IN]")
    return [token for token in run if token in reading.mentions] if run and not is_target else [last]
