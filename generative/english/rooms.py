"""How many rooms of each type there are."""

from generative.brief import HALLWAY
from generative.english.en_suites import belongs_to_another, give_en_suite
from generative.english.parts import part_of, read_part
from generative.english.patterns import after, before
from generative.english.phrases import A_FEW, LEAD, QUALITIES, is_negated, whole
from generative.english.reading import Group, Reading
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import ANY_ROOM, building_kind, room_kind

_SAID_OF_SOME = "[WITH SIZE AREA SIDES RESTRICTED ROLE FOR] | IN? THE? LEVEL"
_COUNT_AFTER = """TIMES NUMBER | OPEN TIMES? NUMBER CLOSE | COLON NUMBER (?= [COMMA STOP OPEN] | $)
    | LEVEL? OPEN NUMBER (OF IT)? CLOSE | NUMBER (?= [COMMA STOP] | $)"""


def read_rooms(reading: Reading) -> None:
    tokens, ahead = reading.tokens, []
    for index, token in enumerate(tokens):
        if token.tag is Tag.ROOM:
            use(token)
            if token.stands_for:
                reading.mentions[token] = reading.groups_of(token.stands_for)
            elif _is_of_rooms_to_come(reading, index):
                ahead.append(token)
            elif token not in reading.mentions:
                _mention(reading, index)
        elif token.tag in (Tag.NUMBER, Tag.HALF, Tag.REST) and not token.is_used:
            read_part(reading, index)
        elif token.tag is Tag.EN_SUITE and not after(tokens, index, f"{QUALITIES} ROOM"):
            give_en_suite(reading, index, "bathroom", before(tokens, index, LEAD))
    for token in ahead:
        _mention(reading, tokens.index(token))


def _is_of_rooms_to_come(reading: Reading, index: int) -> bool:
    """As in `Every room needs a bin. There are two labs.`"""
    tokens = reading.tokens
    is_every_room = tokens[index].said == ANY_ROOM and before(tokens, index, 'EACH | "all|all the"')
    return bool(is_every_room and not reading.groups and tagged(tokens[index + 1 :], Tag.ROOM))


def _mention(reading: Reading, index: int) -> None:
    """A room's name forbids such rooms, gives one to another room, recalls some or asks for new ones."""
    tokens = reading.tokens
    token, lead = tokens[index], before(tokens, index, LEAD)
    start, number = index - len(lead), _number(tokens, index, lead)
    use(*tagged(lead, Tag.OWN))
    if is_negated(tokens, start):
        use(*tagged(before(tokens, start, "NO .*"), Tag.NO)[-1:])
        if not tagged(lead, Tag.OWN, Tag.EN_SUITE):
            reading.groups.append(Group(token.word, 0))
    elif belongs_to_another(reading, index, lead) and give_en_suite(reading, index, token.word, lead):
        pass
    elif recalled := _recalled(reading, index, lead, number):
        reading.mentions[token] = recalled
    elif tagged(lead, Tag.THE, Tag.EACH) and any(token.word in group.en_suite for group in reading.groups):
        reading.mentions[token] = []
    else:
        reading.mentions[token] = [_add(reading, index, lead, number)]


def _number(tokens: list[Token], index: int, lead: list[Token]) -> Token | None:
    """The one that counts the rooms: not that of `four two-bed rooms`, nor of `for every two labs`."""
    trailing = after(tokens, index, _COUNT_AFTER)
    if not tokens[index].is_plural and (len(trailing) == 1 or tagged(trailing, Tag.IT)):
        trailing = []
    has_several = len(tagged(lead, Tag.A, Tag.NUMBER)) > 1
    numbers = [
        word
        for word in tagged([*lead, *trailing], Tag.NUMBER)
        if not word.is_used
        and not before(tokens, tokens.index(word), "ROOM FOR? EACH")
        and not (has_several and after(tokens, tokens.index(word), "[OBJECT PEOPLE]"))
    ]
    use(*numbers[:1], *(word for word in trailing if word.tag is not Tag.LEVEL))
    return next(iter(numbers), None)


def _known(reading: Reading, token: Token) -> list[Group]:
    """The rooms so far that go by this name. `the rooms` may be all of them."""
    # `the supply rooms` may be a clean supply and a dirty supply.
    known = reading.of_type(token.word) or reading.of_type(token.word.removesuffix(f"_{ANY_ROOM}"))
    is_named_so = token.word.endswith(ANY_ROOM) and sum(group.count for group in known) > 1
    is_their_name = is_named_so or any(room.said == ANY_ROOM for room in reading.mentions)
    if token.said == ANY_ROOM and not (known and is_their_name):
        known = [group for group in reading.groups if group.count and group.type != HALLWAY]
    # The main office is no manager's office.
    is_exact = reading.text[: token.start].lower().endswith("main ")
    return [group for group in known if group.type == token.word or not is_exact]


def _recalled(reading: Reading, index: int, lead: list[Token], number: Token | None) -> list[Group]:
    """The rooms of before that a mention stands for, if it does."""
    tokens, start = reading.tokens, index - len(lead)
    known = _known(reading, tokens[index])
    if before(tokens, start, "NUMBER OF") and after(tokens, index, _SAID_OF_SOME):
        return part_of(reading, known, tokens[start - 2]) or known
    if number and _says_more_of_some(reading, tokens[index]) and (part := part_of(reading, known, number)):
        return part
    if tagged(lead, Tag.THE):
        return known
    if not (number or tagged(lead, Tag.A)):
        return [] if _is_another_of_the_list(reading, index, start) else known
    # `next to an office` asks for no other office, but `with a door to a bathroom` does for a bathroom.
    is_target = before(tokens, start, "[NEXT_TO APART OPENS_ONTO AROUND] WITH?") or (
        before(tokens, start, "EACH ROOM WITH?") and after(tokens, index, "NEXT_TO IT")
    )
    are_enough = not number or whole(number) <= sum(group.count for group in known if group.is_counted)
    return known if is_target and are_enough and not _is_annex(tokens[index]) else []


def _is_another_of_the_list(reading: Reading, index: int, start: int) -> bool:
    """`arrivals hall, departures hall` are two, and so are `master bedroom, bedroom`."""
    tokens, room = reading.tokens, reading.tokens[index]
    is_item = before(tokens, start, "ROOM [COMMA AND]+") and not after(tokens, index, "[^COMMA AND STOP]")
    earlier = reading.rooms_in(reading.sentence(index).start, index)
    names = [reading.said(other).lower().split() for other in earlier if other.word == room.word]
    name = reading.said(room).lower().split()
    is_new = names or (not room.is_plural and all(group.type != room.word for group in reading.groups))
    return bool(is_item and is_new) and all(other != name and other[-1:] == name[-1:] for other in names)


def _add(reading: Reading, index: int, lead: list[Token], number: Token | None) -> Group:
    tokens, start = reading.tokens, index - len(lead)
    group = _new_group(reading, tokens[index], number, lead)
    if number and not before(tokens, start, "COMMA") and (sides := after(tokens, index, "EACH_SIDE")):
        group.count *= 2
        use(*sides)
    if tagged(lead, Tag.THE) and after(tokens, index, "WITH"):
        _take_from_its_kind(reading, group)
    if earlier := _recounted(reading, index, lead, number):
        earlier.count, earlier.is_counted, group = group.count, True, earlier
    else:
        reading.groups.append(group)
    if tagged(lead, Tag.EN_SUITE) and not _is_annex(tokens[index]):
        group.en_suite.append("bathroom")
        use(*tagged(lead, Tag.EN_SUITE))
    return group


def _recounted(reading: Reading, index: int, lead: list[Token], number: Token | None) -> Group | None:
    """A count corrects another, or a guess: `The bedrooms are upstairs. There are four bedrooms.`"""
    tokens = reading.tokens
    same = [group for group in reading.groups if group.count and group.type == tokens[index].word]
    corrects = before(tokens, index - len(lead), "(CORRECTION | TOTAL OF?) COMMA?") or after(
        tokens, index, "TOTAL"
    )
    if same and number and corrects and not reading.is_edit:
        return same[-1]
    return next((group for group in same if not group.is_counted and (number or group.count == 1)), None)


def _is_annex(room: Token) -> bool:
    return "annex" in room_kind(room.word).traits


def _says_more_of_some(reading: Reading, token: Token) -> bool:
    """`5 bedrooms. One bedroom is large` has five, and `3 labs are upstairs, 2 labs are not` too."""
    mentions = [*(other for other in reading.mentions if other.word == token.word), token]
    is_subject = [reading.has_verb(mention) for mention in mentions]
    return is_subject[-1] and not is_subject[0]


def _take_from_its_kind(reading: Reading, group: Group) -> None:
    """After `four bedrooms`, `the master bedroom` is one of the four."""
    kin = (g for g in reading.groups if group.type.endswith(f"_{g.type}") and g.count > group.count)
    if whole_kind := next((g for g in kin if g.type != ANY_ROOM), None):
        whole_kind.count -= group.count


def _new_group(reading: Reading, token: Token, number: Token | None, lead: list[Token]) -> Group:
    if number and token.word == "bathroom" and number.numbers[0] % 1 == 0.5:
        reading.groups.append(Group("restroom", 1))  # As in `2.5 baths`.
        return Group(token.word, whole(number) - 1)
    if number:
        return Group(token.word, whole(number))
    if token.word == HALLWAY or not (token.is_plural or tagged(lead, Tag.EACH)) or tagged(lead, Tag.A):
        return Group(token.word, 1, is_counted=not tagged(lead, Tag.THE))
    if any(word.said == "both" for word in lead) and not after(
        reading.tokens, reading.tokens.index(token), f"AND {QUALITIES} PLURAL ROOM"
    ):
        return Group(token.word, 2, is_counted=False)
    usual = building_kind(reading.building).programme.get(token.word, 1)
    guess = 2 if "pair" in room_kind(token.word).traits else max(usual, A_FEW)
    return Group(token.word, guess, is_counted=False)
