"""Which rooms are on which floors."""

from itertools import pairwise

from generative.brief import HALLWAY
from generative.english.levels import EVERY
from generative.english.patterns import after, before
from generative.english.phrases import LEAD, QUALITIES
from generative.english.reading import Group, Reading
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import building_kind, room_kind

_EACH_AT_END = "IN? EACH (?= [COMMA STOP AND] | $)"


def read_floors(reading: Reading) -> None:
    tokens, taken = reading.tokens, 0
    for index, level in enumerate(tokens):
        if level.tag is Tag.FLOOR and level.is_used:
            _read_each(reading, index)
        if level.tag is not Tag.LEVEL:
            continue
        level.is_used = level.is_plural  # `two upper floors` has said how many there are.
        sentence = reading.sentence(index)
        earlier = reading.rooms_in(max(taken, sentence.start), index)
        if earlier and not _is_heading(reading, index):
            rooms, taken = _listed_before(reading, earlier, level), index
        else:
            taken = _end_of_heading(reading, index)
            rooms = reading.rooms_in(index, taken)
        is_each = level.said == EVERY or bool(
            after(tokens, index, "EACH | WITH EACH")
            or before(tokens, index, "EACH IN")
            or any(after(tokens, tokens.index(room), _EACH_AT_END) for room in rooms)
        )
        for room in rooms:
            use(level)
            _put(reading, room, level, is_each=is_each)
    _put_the_rest_elsewhere(reading)


def _put_the_rest_elsewhere(reading: Reading) -> None:
    """Of `five bedrooms, three of them upstairs`, two are not."""
    for part, whole_mention in reading.parts.items():
        taken = {floor for group in reading.mentions[whole_mention] for floor in group.floors}
        for group in reading.mentions[whole_mention]:
            if reading.mentions[part][0].floors and not group.floors:
                group.floors = tuple(floor for floor in range(reading.floors) if floor not in taken)


def _is_heading(reading: Reading, index: int) -> bool:
    """Whether the floor is named before its rooms, as in `upstairs a lab`."""
    tokens = reading.tokens
    opens_clause = before(tokens, index, "[COMMA AND WITH A] IN?")
    is_followed = after(tokens, index, f"(?: EACH? WITH | [COLON COMMA OF] )? {LEAD} ROOM")
    is_counted = before(tokens, index, "[COMMA AND STOP]") and tokens[index].is_plural
    return bool(is_counted or after(tokens, index, "COLON") or (opens_clause and is_followed))


def _end_of_heading(reading: Reading, index: int) -> int:
    """A heading holds to the end of its sentence or, if it has a line to itself, to the next heading."""
    tokens = reading.tokens
    stop = len(tokens) if after(tokens, index, "COLON STOP") else reading.sentence(index).stop
    following = next((place for place in range(index + 1, stop) if tokens[place].tag is Tag.LEVEL), None)
    if following is None:
        return stop
    rooms = reading.rooms_in(index, following)
    is_postfix = (
        len(rooms) > 1 and not _is_heading(reading, following) and not before(tokens, following, "STOP IN?")
    )
    return tokens.index(_first_of_next_list(reading, rooms)) if is_postfix else following


def _first_of_next_list(reading: Reading, rooms: list[Token]) -> Token:
    """In `downstairs a lab and a gym, two offices and a kitchen upstairs`, a list ends after its `and`."""
    tokens, has_commas = reading.tokens, False
    for place, (room, following) in enumerate(pairwise(rooms)):
        joints = [
            t.tag for t in tagged(tokens[tokens.index(room) : tokens.index(following)], Tag.COMMA, Tag.AND)
        ]
        if joints == [Tag.COMMA, Tag.AND] and not has_commas:
            return following
        if Tag.AND in joints:
            return rooms[min(place + 2, len(rooms) - 1)]
        has_commas = has_commas or bool(joints)
    return rooms[-1]


def _listed_before(reading: Reading, rooms: list[Token], level: Token) -> list[Token]:
    """In `a lobby, 4 offices per floor`, only the offices are on every floor."""
    tokens = reading.tokens
    rooms = [
        room for room in rooms if not after(tokens, tokens.index(room), "IN (NUMBER | THE NUMBER?) FLOOR")
    ] or rooms
    if rooms[-1] in reading.parts:
        return rooms[-1:]
    if level.said == EVERY:
        return _repeated(reading, rooms, level)
    belongs_below = any(room_kind(room.word).traits & {"front", "ground"} for room in rooms[:-1])
    is_first = tagged(tokens, Tag.LEVEL)[0] is level
    is_set_off = is_first and before(tokens, tokens.index(rooms[-1]), f"COMMA AND {LEAD}")
    takes_all = (
        len(tagged(tokens, Tag.LEVEL)) == 1 and rooms == list(reading.mentions) and not reading.is_edit
    )
    # `a foyer, a kitchen, and four bedrooms upstairs` leaves something on the ground floor.
    return rooms[-1:] if 0 not in level.numbers and (takes_all or (belongs_below and is_set_off)) else rooms


def _repeated(reading: Reading, rooms: list[Token], level: Token) -> list[Token]:
    """Those at the end of a list that each floor has: the guest rooms, and not the lobby before them."""
    tokens = reading.tokens
    listed, has_and = [rooms[-1]], False
    for room in reversed(rooms[:-1]):
        between = tokens[tokens.index(room) : tokens.index(listed[0])]
        has_and = has_and or bool(tagged(between, Tag.AND)) or listed[0] in reading.owned
        is_below = "ground" in room_kind(room.word).traits and not room.is_plural
        if not has_and or _is_only_at_the_entrance(reading, room) or (is_below and 0 not in level.numbers):
            break
        listed.insert(0, room)
    if rooms[-1].is_plural and not _is_counted(reading, rooms[-1]):  # As in `a cinema and toilets`.
        return [room for room in listed if room.is_plural and not _is_counted(reading, room)]
    counted = [room for room in listed if room.is_plural or _is_counted(reading, room)]
    is_pair = len(listed) == len(rooms) == 2 and not after(tokens, tokens.index(rooms[0]), "COMMA")
    return listed[listed.index(counted[0]) :] if counted and not is_pair else listed


def _is_counted(reading: Reading, room: Token) -> bool:
    return bool(before(reading.tokens, reading.tokens.index(room), f"NUMBER {QUALITIES}"))


def _is_only_at_the_entrance(reading: Reading, room: Token) -> bool:
    """A hotel has one lobby, but a shop may have a sales floor on every storey."""
    return "front" in room_kind(room.word).traits and room.word not in building_kind(reading.building).heart


def _read_each(reading: Reading, index: int) -> None:
    """`3 floors, each with 4 offices`, `3 floors with 4 offices each` and `3 floors of 4 offices`."""
    tokens, stop = reading.tokens, reading.sentence(index).stop
    stop = next((place for place in range(index, stop) if tokens[place].tag is Tag.LEVEL), stop)
    rooms = reading.rooms_in(index, stop)
    if not after(tokens, index, "COMMA? EACH NUMBER? WITH | OF NUMBER"):
        ends = (room for room in rooms if after(tokens, tokens.index(room), _EACH_AT_END))
        last = next(ends, None)
        rooms = rooms[: rooms.index(last) + 1] if last else []
    every = Token(Tag.LEVEL, 0, 0, EVERY, tuple(range(reading.floors)))
    for room in rooms:
        if room is rooms[0] or not _is_only_at_the_entrance(reading, room):
            _put(reading, room, every, is_each=True)


def _put(reading: Reading, room: Token, level: Token, *, is_each: bool) -> None:
    floors = tuple(int(number) for number in level.numbers)
    for group in reading.mentions[room] if room not in reading.owned else ():
        if group.floors and group.floors != floors and _is_bare(reading, room):
            # `offices downstairs and offices upstairs` are not the same ones.
            reading.groups.append(Group(group.type, group.count, floors=floors, is_per_floor=is_each))
            return
        if not group.floors and group.type != HALLWAY:
            group.floors, group.is_per_floor = floors, is_each


def _is_bare(reading: Reading, room: Token) -> bool:
    return not tagged(before(reading.tokens, reading.tokens.index(room), LEAD), Tag.THE, Tag.EACH)
