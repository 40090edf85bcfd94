"""What is in each room, and who may enter it."""

from generative.brief import snake_case
from generative.english.reading import Group, Reading
from generative.english.rooms import A_FEW, LEAD, QUALITIES, is_negated, whole
from generative.english.tokens import Tag, Token, after, before, spans, tagged, use
from generative.furnishing.orders import catalogue_kind, counts_as
from generative.furnishing.sets import recipe
from generative.knowledge.kinds import building_kind, room_kind

SEAT = "chair"
STAFF = "staff"
_ROLES = "ROLE ([COMMA AND OR]+ ROLE)*"
_ACCESS = f"""{_ROLES} ONLY | ONLY [FOR ACCESSIBLE OPENS_ONTO NEXT_TO]* THE? {_ROLES}
    | RESTRICTED FOR? THE? {_ROLES} ONLY? | RESTRICTED (?! FOR? ROLE)"""
_LISTED = "[A NUMBER OBJECT COMMA AND SIZE]*"
_OUTSIDERS = frozenset({"visitor", "patient", "guest", "customer", "student"})


def read_objects(reading: Reading) -> None:
    tokens = reading.tokens
    for index, token in enumerate(tokens):
        lead = before(tokens, index, f"THE? [A NUMBER]? {QUALITIES}")
        start, numbers = index - len(lead), tagged(lead, Tag.NUMBER)[-1:]
        is_seating = token.tag in (Tag.PEOPLE, Tag.ROLE) and (numbers or token.said == "seat")
        if token.tag is Tag.OBJECT and not tagged(lead, Tag.THE) and not after(tokens, index, "OBJECT"):
            word = _object_word(token)
        elif is_seating and numbers and _seats_a_room(reading, index, start):
            word = SEAT
        else:
            continue
        groups, is_shared = _owners(reading, index, word)
        word = _seat_in(groups[0].type) if groups and token.tag is not Tag.OBJECT else word
        is_refused = is_negated(tokens, start)
        if not (numbers or is_refused) and token.is_plural and groups and _is_usual(word, groups[0].type):
            use(token)
            continue
        count = 0 if is_refused else whole(numbers[0]) if numbers else A_FEW if token.is_plural else 1
        for group in groups:
            use(token, *numbers, *(tagged(before(tokens, start, "NO .*"), Tag.NO)[-1:] if is_refused else ()))
            counts = group.shared_objects if is_shared else group.objects
            counts[word] = counts.get(word, 0) + count
    _read_capacities(reading)


def _object_word(token: Token) -> str:
    """The writer's own word where the catalogue knows it, so that `beds` can be any sort of bed."""
    word = snake_case(token.said)
    return word if catalogue_kind(word) == token.word else token.word


def _is_usual(word: str, room_type: str) -> bool:
    plans = map(recipe, room_kind(room_type).furniture)
    return any(counts_as(kind, word) for plan in plans for kind in (plan.kind, *plan.companions))


def _seats_a_room(reading: Reading, index: int, start: int) -> bool:
    tokens = reading.tokens
    is_for = before(
        tokens, start, "ROOM [OPEN COMMA IT EACH]* (FOR | WITH | UNKNOWN) | ROOM OPEN | OBJECT FOR"
    )
    return bool(
        is_for
        or (after(tokens, index, "ROOM") and not tokens[index].is_plural)
        or (tokens[index].said == "seat" and reading.room_before(index))
    )


def _seat_in(room_type: str) -> str:
    """What one more person in such a room needs: a bed, a desk, or else a chair."""
    kinds = [recipe(name).kind for name in room_kind(room_type).furniture][:2]
    return next(
        (
            word
            for word in ("bed", "desk")
            if any(counts_as(kind, word) for kind in kinds[:1] if kind != "reception_desk")
        ),
        SEAT,
    )


def _read_capacities(reading: Reading) -> None:
    """`a meeting room for 8`, `a boardroom that seats 12`."""
    tokens = reading.tokens
    for span in spans(tokens, "ROOM [OPEN IT]? (FOR | PEOPLE) NUMBER (?= [COMMA STOP AND CLOSE] | $)"):
        room, *rest = tokens[span]
        for group in reading.mentions.get(room, ()):
            group.objects[_seat_in(group.type)] = whole(rest[-1])
            use(*rest)


def _owners(reading: Reading, index: int, word: str) -> tuple[list[Group], bool]:
    """The rooms that an object is in, and whether its count is over all of them together."""
    tokens = reading.tokens
    others = f"([COMMA AND]+ [A NUMBER]? {QUALITIES} OBJECT)*"
    is_total = bool(after(tokens, index, "TOTAL") or before(tokens, index, "TOTAL OF? NUMBER"))
    if named := after(
        tokens, index, f"{others} (IN | EACH | FOR (?= [THE EACH])) {LEAD} ROOM | {QUALITIES} ROOM"
    ):
        return reading.mentions.get(named[-1], []), is_total
    room = reading.room_before(index)
    if room is None and tagged(tokens[reading.sentence(index).start : index], Tag.EACH, Tag.IT):
        room = next(reversed(reading.rooms_in(0, index)), None)
    if room in reading.owned and _is_usual(word, room.word):
        return [], False
    if room and not room.is_plural and before(tokens, index, f"ROOM COMMA? EACH WITH {_LISTED}"):
        # `each` after a single room can only mean the whole list that it ends.
        listed = before(tokens, tokens.index(room) + 1, f"({LEAD} ROOM [COMMA AND]+)* {LEAD} ROOM")
        return [group for token in listed for group in reading.mentions.get(token, ())], is_total
    is_apart = before(tokens, index, "ROOM [COMMA AND]+ [A NUMBER]?") and not after(tokens, index, "IN? EACH")
    if room and (not is_apart or _is_usual(word, room.word)):
        return reading.mentions[room], is_total
    return _home_for(reading, word), True


def _home_for(reading: Reading, word: str) -> list[Group]:
    """For an object of the building as a whole: the rooms where such things are usual."""
    programme = building_kind(reading.building).programme
    present = [group for group in reading.groups if group.count]
    if usual := [group for group in present if _is_usual(word, group.type)]:
        return usual[:1]
    room_type = next((name for name in programme if _is_usual(word, name)), None)
    if room_type is None or reading.forbids(room_type):
        return present[-1:]
    reading.groups.append(Group(room_type, 1))
    return reading.groups[-1:]


def read_access(reading: Reading) -> None:
    tokens = reading.tokens
    for span in spans(tokens, _ACCESS):
        run = tokens[span]
        roles = [token.word for token in tagged(run, Tag.ROLE)] or [STAFF]
        if run[0].said == "off limits":
            if not _OUTSIDERS.issuperset(roles) and tagged(run, Tag.ROLE):
                continue
            roles = [STAFF]
        following = after(tokens, span.stop - 1, f"{QUALITIES} ROOM")
        room = (
            following[-1] if following else reading.room_before(span.start) or reading.room_after(span.start)
        )
        room = room or next(reversed(reading.rooms_in(0, span.start)), None)
        if room is None or before(tokens, span.start, "NO"):
            continue
        is_subject = not following and tokens.index(room) < span.start
        for mention in subjects(reading, room) if is_subject else [room]:
            for group in reading.mentions.get(mention, ()):
                group.roles = list(dict.fromkeys([*group.roles, *roles]))
                use(*run)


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
