"""How many floors there are, and which rooms are on which."""

from generative.brief import HALLWAY
from generative.english.patterns import after, before, spans
from generative.english.phrases import LEAD, whole
from generative.english.reading import Group, Reading
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import building_kind, room_kind
from generative.limits import MOST_FLOORS, require_within

EVERY, NUMBERED = "every", "numbered"
_RELATIVE = {"above": "upper", "below": "ground"}
_EACH_AT_END = "IN? EACH (?= [COMMA STOP AND] | $)"
_PATTERNS = (
    "(EACH OF?)? (THE NUMBER?)? LEVEL",
    "(EACH OF?)? THE? ORDINAL ([COMMA AND]+ THE? ORDINAL)* FLOOR",
    "(?<= IN) THE ORDINAL (?! [ROOM FLOOR])",
    "(?<! NUMBER) (EACH OF?)? FLOOR NUMBER (AND NUMBER (?= [COLON WITH COMMA STOP] | $))?",
    "(?<= ROOM IN) EACH (?= [COMMA STOP AND] | $)",
    "EACH (OF THE NUMBER?)? FLOOR | (?<= IN) THE NUMBER? FLOOR",
)


def mark_levels(reading: Reading) -> None:
    """Makes each phrase that names floors one token with their numbers, and counts the floors."""
    tokens = reading.tokens
    for span in spans(tokens, "(?<= ROOM) UNKNOWN (?= [COMMA STOP AND] | $)"):
        if level_word := _RELATIVE.get(tokens[span.start].word):
            tokens[span.start].tag, tokens[span.start].word = Tag.LEVEL, level_word
    for pattern in _PATTERNS:
        for span in reversed(list(spans(tokens, pattern))):
            if level := _level(tokens, span):
                tokens[span] = [level]
    counts = [
        tokens[span] for span in spans(tokens, "NUMBER FLOOR | FLOOR COLON NUMBER (?= [COMMA STOP] | $)")
    ]
    use(*(token for run in counts for token in run))
    levels = tagged(tokens, Tag.LEVEL)
    # Where there is a ground floor, or a floor 0, the first floor is the one above it.
    from_zero = any(level.word == "ground" or 0 in level.numbers for level in levels)
    stated = max((whole(tagged(run, Tag.NUMBER)[0]) for run in counts), default=None)
    if reading.is_edit:
        from_zero |= any(reading.text[level.start : level.end][-1:].isdigit() for level in levels)
        stated = None if from_zero else reading.floors
    highest = max((max(level.numbers) for level in levels if level.numbers), default=0)
    offset = 0 if from_zero and (stated is None or highest < stated or not highest) else 1
    implied = 2 if any(level.word in ("upper", "top") for level in levels) else 1
    reading.floors = max(stated or reading.floors, int(highest) - offset + 1, implied) if stated != 0 else 0
    require_within("The number of floors", reading.floors, 1, MOST_FLOORS)
    top = reading.floors - 1
    named = {
        "ground": [0],
        "top": [top],
        "middle": [top // 2],
        "upper": range(1, top + 1),
        EVERY: range(top + 1),
    }
    for level in levels:
        level.numbers = tuple(named.get(level.word) or [max(0, n - offset) for n in level.numbers])


def _level(tokens: list[Token], span: slice) -> Token | None:
    run = tokens[span]
    if any(token.is_used for token in run):
        return None
    named, numbers = tagged(run, Tag.LEVEL), tagged(run, Tag.ORDINAL)
    if run[-1].tag is Tag.NUMBER:
        if (
            after(tokens, span.stop - 1, f"{LEAD} ROOM")
            and tokens[span.stop].tag is not Tag.NUMBER
            and not tagged(tokens[span.stop : span.stop + 1], Tag.A)
        ):
            return None
        numbers = tagged(run, Tag.NUMBER)
    values = [int(number) for token in numbers for number in token.numbers]
    if any(len(token.numbers) > 1 for token in numbers):
        values = list(range(min(values), min(max(values), MOST_FLOORS + 1) + 1))
    word = named[0].word if named else NUMBERED if numbers else EVERY
    is_each = bool(tagged(run, Tag.EACH)) or word == EVERY
    return Token(Tag.LEVEL, run[0].start, run[-1].end, word, tuple(values), said=EVERY if is_each else "")


def read_floors(reading: Reading) -> None:
    tokens, taken = reading.tokens, 0
    for index, level in enumerate(tokens):
        if level.tag is Tag.FLOOR and level.is_used:
            _read_each(reading, index)
        if level.tag is not Tag.LEVEL:
            continue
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


def _is_heading(reading: Reading, index: int) -> bool:
    """Whether the floor is named before its rooms, as in `upstairs a lab`."""
    tokens = reading.tokens
    opens_clause = before(tokens, index, "[COMMA AND WITH A] IN?")
    is_followed = after(tokens, index, f"[COLON WITH COMMA]? {LEAD} ROOM")
    return bool(after(tokens, index, "COLON") or (opens_clause and is_followed))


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
    return tokens.index(rooms[-1]) if is_postfix else following


def _listed_before(reading: Reading, rooms: list[Token], level: Token) -> list[Token]:
    """In `a lobby, 4 offices per floor`, only the offices are on every floor."""
    tokens = reading.tokens
    rooms = [
        room for room in rooms if not after(tokens, tokens.index(room), "IN (NUMBER | THE NUMBER?) FLOOR")
    ] or rooms
    belongs_below = any(room_kind(room.word).traits & {"front", "ground"} for room in rooms[:-1])
    if (
        belongs_below
        and 0 not in level.numbers
        and before(tokens, tokens.index(rooms[-1]), f"COMMA AND {LEAD}")
    ):
        return rooms[-1:]  # As in `a foyer, a kitchen, and four bedrooms upstairs`.
    if level.word != EVERY:
        return rooms
    listed, has_and = [rooms[-1]], False
    for room in reversed(rooms[:-1]):
        between = reading.tokens[reading.tokens.index(room) : reading.tokens.index(listed[0])]
        has_and = has_and or bool(tagged(between, Tag.AND)) or listed[0] in reading.owned
        if not has_and or _is_only_at_the_entrance(reading, room):
            break
        listed.insert(0, room)
    return listed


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
