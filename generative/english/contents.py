"""What is in each room."""

from generative.brief import snake_case
from generative.english.arrangements import STANCE, VERBS
from generative.english.furniture import SEAT, has_usually, seat_in
from generative.english.patterns import after, before, spans
from generative.english.phrases import A_FEW, LEAD, QUALITIES, THING, is_negated, whole
from generative.english.reading import Group, Reading, Thing
from generative.english.tokens import Tag, Token, tagged, use
from generative.furnishing.words import catalogue_kind, counts_as
from generative.knowledge.kinds import ANY_BUILDING, building_kind, known_type

_LISTED = "[A NUMBER OBJECT COMMA AND SIZE]*"
_SHORT_LIST = f"(?: (?: {THING} COMMA )* {THING} (?: {VERBS} IT )? AND )?"
_ONWARD = f"(?: [COMMA AND]+ [A NUMBER]? {QUALITIES} OBJECT | (?: {VERBS}+ | WITH ) {THING} | {STANCE} )*"
"""What may stand between an object and the room that it is said to be in."""
_ITS_ROOM = f"""{_ONWARD} (IN | OF | EACH | FOR (?= [THE EACH])) {LEAD} ROOM
    | COMMA IN THE ROOM (?= STOP | $) | {QUALITIES} ROOM"""
_CAPACITY = """ROOM [OPEN IT COMMA COLON EACH]* (WITH A OBJECT)? (FOR | PEOPLE) COLON? NUMBER
    (?= [COMMA STOP AND CLOSE EACH] | $)"""


def read_objects(reading: Reading) -> None:
    tokens = reading.tokens
    for index, token in enumerate(tokens):
        lead = before(tokens, index, f"EACH? THE? [A NUMBER]? {QUALITIES}")
        numbers = tagged(lead, Tag.NUMBER)[-1:]
        if (token.tag is Tag.OBJECT and not after(tokens, index, "OBJECT")) or _is_in_bare_list(
            reading, index
        ):
            _read_object(reading, index, lead, object_word(token))
        elif (
            token.tag in (Tag.PEOPLE, Tag.ROLE)
            and numbers
            and _seats_a_room(reading, index, index - len(lead))
        ):
            _read_object(reading, index, lead, SEAT)
    _read_capacities(reading)


def _is_in_bare_list(reading: Reading, index: int) -> bool:
    """`desks chairs` are two things, and a `desk fan` is one."""
    return reading.tokens[index].tag is Tag.OBJECT and reading.tokens[index].is_plural


def _read_object(reading: Reading, index: int, lead: list[Token], word: str) -> None:
    tokens = reading.tokens
    token, start, numbers = tokens[index], index - len(lead), tagged(lead, Tag.NUMBER)[-1:]
    is_known = bool(tagged(lead, Tag.THE, Tag.EACH))
    is_anchor = not numbers and bool(before(tokens, start, f"OBJECT [COMMA OPEN IT NO EACH]* {VERBS}+"))
    groups, is_shared = _owners(reading, index, start, word, is_known=is_known)
    if not groups:
        return
    word = word if token.tag is Tag.OBJECT else seat_in(groups[0].type)
    use(token, *numbers)
    if is_negated(tokens, start):
        use(*tagged(before(tokens, start, "NO .*"), Tag.NO)[-1:])
        for group in groups:
            group.objects[word] = 0
        return
    if (is_known or is_anchor) and (same := _listed_as(groups[0], word)):
        reading.things[token] = Thing(same, groups)
        return
    reading.things[token] = Thing(word, groups)
    if not numbers and (tagged(lead, Tag.EACH) or token.is_plural) and has_usually(groups[0].type, word):
        return
    count = whole(numbers[0]) if numbers else A_FEW if token.is_plural else 1
    if rows := before(tokens, start, 'NUMBER "row|line|group|cluster|bank|set|pod" OF') if numbers else []:
        count *= whole(rows[0])
        use(*rows)
    for group in groups:
        counts = group.shared_objects if is_shared else group.objects
        counts[word] = counts.get(word, 0) + count * _sets(reading, index, start, group)


def _listed_as(group: Group, word: str) -> str | None:
    """`the table` may be the coffee table of a moment ago."""
    listed = [*group.objects, *group.shared_objects]
    return next((known for known in listed if counts_as(catalogue_kind(known) or known, word)), None)


def _sets(reading: Reading, index: int, start: int, group: Group) -> int:
    """In `a hall with 6 tables with 4 chairs each`, there are six sets of chairs."""
    tokens = reading.tokens
    hosts = after(tokens, index, f"{VERBS}? EACH OBJECT")
    if not hosts and (group.count == 1 or not before(tokens, start, f"COMMA EACH WITH {_SHORT_LIST}")):
        hosts = before(tokens, start, f"(?: OBJECT [COMMA OPEN]? EACH | EACH OBJECT ) WITH {_SHORT_LIST}")
        if after(tokens, index, "EACH (?! ROOM)"):
            hosts = hosts or before(tokens, start, "OBJECT [WITH OPEN]")
    host = next(iter(tagged(hosts, Tag.OBJECT)), None)
    word = host and _listed_as(group, object_word(host))
    return max(1, (group.objects | group.shared_objects)[word]) if word else 1


def object_word(token: Token) -> str:
    """The writer's own word where the catalogue knows it, so that `beds` can be any sort of bed."""
    word = snake_case(token.said)
    return word if catalogue_kind(word) == token.word else token.word


def _seats_a_room(reading: Reading, index: int, start: int) -> bool:
    tokens = reading.tokens
    is_for = before(
        tokens, start, "ROOM [OPEN COMMA IT EACH]* (FOR | WITH | UNKNOWN) | ROOM OPEN | OBJECT FOR"
    ) or (before(tokens, start, "PLURAL ROOM [COMMA OF]") and after(tokens, index, "EACH | IN EACH"))
    return bool(
        is_for
        or (after(tokens, index, "ROOM") and not tokens[index].is_plural)
        or (tokens[index].said == "seat" and reading.room_before(index))
    )


def _read_capacities(reading: Reading) -> None:
    """`a meeting room for 8`, `a boardroom that seats 12`."""
    tokens = reading.tokens
    for span in spans(tokens, _CAPACITY):
        room, *rest = tokens[span]
        for group in reading.mentions.get(room, ()):
            group.objects[seat_in(group.type)] = whole(rest[-1])
            use(*rest)


def _owners(
    reading: Reading, index: int, start: int, word: str, *, is_known: bool
) -> tuple[list[Group], bool]:
    """The rooms that an object is in, and whether its count is over all of them together."""
    tokens = reading.tokens
    is_total = bool(after(tokens, index, "TOTAL | BETWEEN") or before(tokens, index, "TOTAL OF? NUMBER"))
    named = after(tokens, index, _ITS_ROOM)
    # In `a kitchen with a table, and a sofa in the lounge`, the table has its room already.
    is_housed = tagged(named, Tag.COMMA, Tag.AND) and before(tokens, start, "ROOM IT? WITH")
    if named and not (is_housed and named[-2].tag is Tag.THE):
        return reading.mentions.get(named[-1], []), is_total or _is_spread(tokens, index)
    anchor = before(tokens, start, f"OBJECT [COMMA OPEN IT NO]* {VERBS}+")
    if anchor and anchor[0] in reading.things:
        return reading.things[anchor[0]].groups, False
    if (
        is_known
        and before(tokens, start, f"ROOM {VERBS}")
        and (holders := [g for g in reading.groups if _listed_as(g, word)])
    ):
        return holders[-1:], False  # As in `a kitchen behind the counter`.
    room = reading.room_before(index)
    if room is None and is_known and (holders := [g for g in reading.groups if _listed_as(g, word)]):
        return holders[-1:], False
    if room is None and tagged(tokens[reading.sentence(index).start : index], Tag.EACH, Tag.IT):
        room = next(reversed(reading.rooms_in(0, index)), None)
    room = room or _room_of_the_passage(reading, index, word)
    is_only_room = reading.building == ANY_BUILDING and len(reading.groups) == 1
    room = room or (next(iter(reading.mentions), None) if is_only_room else None)
    if room and before(tokens, index, f"[COMMA OPEN] EACH WITH {_LISTED}"):
        room = reading.each_before(tokens.index(room))
    if room in reading.owned and has_usually(room.word, word):
        return [], False
    if room and not room.is_plural and before(tokens, index, f"ROOM COMMA? EACH WITH {_LISTED}"):
        # `each` after a single room can only mean the whole list that it ends.
        listed = before(tokens, tokens.index(room) + 1, f"({LEAD} ROOM [COMMA AND]+)* {LEAD} ROOM")
        return reading.groups_of(listed), is_total
    is_apart = before(
        tokens, start, "ROOM (IN THE ADJECTIVE | OF? [AREA SIDES] EACH?)? [COMMA AND]+"
    ) and not after(tokens, index, "IN? EACH")
    is_apart = is_apart and not before(tokens, start, f"(?: ^ | STOP ) IN {LEAD} ROOM COMMA")
    if room and (not is_apart or is_only_room or room in reading.owned or has_usually(room.word, word)):
        return reading.groups_of(reading.subjects_of(room)), is_total
    homes = _home_for(reading, tokens[index], word)
    if is_apart and homes:
        reading.doubt(tokens[index], tokens[index], f"put in the {homes[0].type}, as no room is named")
    return homes, True


def _is_spread(tokens: list[Token], index: int) -> bool:
    """`twenty beds in five rooms` are twenty in all."""
    things = before(tokens, index, "NUMBER")
    rooms = tagged(after(tokens, index, f"IN NUMBER {QUALITIES} ROOM (?! EACH)"), Tag.NUMBER)
    return bool(things and rooms) and things[0].numbers[0] >= rooms[0].numbers[0] > 1


def _room_of_the_passage(reading: Reading, index: int, word: str) -> Token | None:
    """The last one, if it heads a list or was the only room of its sentence and such things suit it."""
    room = next(reversed(reading.rooms_in(0, index)), None)
    if room is None:
        return None
    place = reading.tokens.index(room)
    is_alone = reading.room_before(place) is None
    is_heading = after(reading.tokens, place, "COLON STOP")
    return room if is_heading or (is_alone and not room.is_plural and has_usually(room.word, word)) else None


def _home_for(reading: Reading, token: Token, word: str) -> list[Group]:
    """For an object of the building as a whole: a room where such things are usual, or the main one."""
    kind = building_kind(reading.building)
    present = [group for group in reading.groups if group.count]
    hearts = [group for group in present if known_type(group.type) in kind.heart]
    lacking = [] if hearts else kind.heart[:1]
    usual = [group for group in present if known_type(group.type) and has_usually(group.type, word)]
    usual.sort(key=lambda group: group not in hearts)
    if usual and not any(has_usually(name, word) for name in lacking):
        return usual[:1]
    suitable = [name for name in (*lacking, *kind.programme) if has_usually(name, word)]
    candidates = [*suitable, *lacking, *([] if present else [kind.main_room])]
    if room_type := next((name for name in candidates if not reading.forbids(name)), None):
        if present and room_type not in lacking:
            reading.doubt(token, token, f"put in a {room_type}, as no room is named")
        reading.groups.append(Group(room_type, 1))
        return reading.groups[-1:]
    homes = hearts[:1] or present[-1:]
    if len(present) > 1:
        reading.doubt(token, token, f"put in the {homes[0].type}, as no room is named")
    return homes
