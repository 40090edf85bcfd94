"""The built-in planner: each step reads one kind of statement, and what no step uses is reported."""

from collections.abc import Iterator
from itertools import groupby

from generative.brief import ENTRANCE, HALLWAY, Brief, ObjectRequest, RoomRequest
from generative.english.access import read_access
from generative.english.arrangements import read_arrangements
from generative.english.building import HOMES
from generative.english.contents import read_objects
from generative.english.lexicon import lexicon
from generative.english.nouns import settle_nouns
from generative.english.reading import Group, Reading
from generative.english.relations import read_relations
from generative.english.rooms import LEAD, read_rooms
from generative.english.shape import read_shape
from generative.english.shorthand import spell_out
from generative.english.storeys import mark_levels, read_floors
from generative.english.tagging import tokens_of
from generative.english.tokens import ADJECTIVES, Tag, Token, after, before, spans, tagged, use
from generative.english.widths import read_emptiness, read_widths
from generative.knowledge.kinds import ANY_ROOM, building_kind, room_kind
from generative.limits import MOST_ROOMS, require_within

_STEPS = (
    read_shape,
    read_objects,
    read_arrangements,
    read_access,
    read_relations,
    read_widths,
    read_emptiness,
)
_NOTHING_ELSE = ("only", "just", "nothing else", "nothing but", "no other room")
_BREAKS = frozenset({Tag.COMMA, Tag.STOP, Tag.COLON, Tag.OPEN, Tag.CLOSE, Tag.AND})
_GRAMMAR = frozenset(
    {
        Tag.A,
        Tag.THE,
        Tag.OR,
        Tag.WITH,
        Tag.IN,
        Tag.OF,
        Tag.FOR,
        Tag.EACH,
        Tag.TOTAL,
        Tag.IT,
        Tag.GIVEN,
        Tag.CORRECTION,
        Tag.ENTRANCE,
        Tag.FLOOR,
    }
)


def read_brief(text: str) -> Brief:
    """The brief has no rooms if the text describes no building."""
    tokens = tokens_of(text)
    spell_out(text, tokens)
    building, is_named = settle_nouns(text, tokens)
    reading = Reading(text, [token for token in tokens if token.tag is not Tag.FILLER], building)
    mark_levels(reading)
    read_rooms(reading)
    read_floors(reading)
    if is_named or any(group.count for group in reading.groups):
        _complete(reading, is_named=is_named)
    read_details(reading)
    _doubt_guesses(reading)
    rooms = tuple(request for group in reading.groups for request in requests(group))
    present = {
        HALLWAY,
        ENTRANCE,
        *(name for room in rooms if room.count for name in (room.type, *room.en_suite)),
    }
    return Brief(
        building=building,
        floors=reading.floors,
        rooms=rooms,
        relations=tuple(r for r in dict.fromkeys(reading.relations) if {r.room, r.other} <= present),
        plan=reading.plan,
        accessible=reading.accessible,
        corridor_width=reading.corridor_width,
        door_width=reading.door_width,
        furnished=reading.furnished,
        ignored=ignored(reading),
    )


def read_details(reading: Reading) -> None:
    """All that is said of the rooms, once they and their floors are known."""
    for step in _STEPS:
        step(reading)
    _use_what_is_given(reading)


def _complete(reading: Reading, *, is_named: bool) -> None:
    """A building that is only named gets its usual rooms, and a home its essentials."""
    tokens, kind = reading.tokens, building_kind(reading.building)
    said = {name for group in reading.groups for name in (group.type, *group.en_suite)}
    has_rooms = any(group.count and group.type != HALLWAY for group in reading.groups)
    if not has_rooms and is_named:
        sizes = [
            size for span in spans(tokens, "SIZE . {0,3} BUILDING") for size in tagged(tokens[span], Tag.SIZE)
        ]
        use(*sizes)
        factor = {"small": 0.5, "large": 2.0}[sizes[0].word] if sizes else 1.0
        for name, count in kind.programme.items():
            repeats = reading.floors if count > 1 and len(kind.core) < 2 else 1
            if name not in said:
                reading.groups.append(
                    Group(
                        name,
                        max(1, round(count * factor) if count > 2 else count) * repeats,
                        is_counted=False,
                    )
                )
    elif _is_home_in_outline(reading) or any(
        spans(tokens, "NUMBER ROOM [SIZE ADJECTIVE COMMA]* (NUMBER FLOOR)? BUILDING")
    ):
        reading.groups += (Group(name, 1) for name in kind.core if not any(_serves_as(s, name) for s in said))


def _is_home_in_outline(reading: Reading) -> bool:
    """Nobody who asks for `a flat with two bedrooms` means one without a kitchen."""
    holds_homes = any(lexicon().buildings.get(group.type) in HOMES for group in reading.groups)
    if reading.building not in HOMES or holds_homes:
        return False
    tokens = tokens_of(reading.text)
    is_whole_list = any(
        token.said in _NOTHING_ELSE and after(tokens, index, f"WITH? {LEAD} ROOM | STOP | $")
        for index, token in enumerate(tokens)
        if not before(tokens, index, "ROLE")
    )
    counts_all_rooms = any(
        tokens[span][-1].word == ANY_ROOM for span in spans(tokens, f"NUMBER {ADJECTIVES} HEAD")
    )
    return not (is_whole_list or counts_all_rooms)


def _serves_as(room_type: str, essential: str) -> bool:
    return room_kind(room_type).furniture == room_kind(essential).furniture or any(
        word in room_type for word in (essential, *lexicon().stand_ins.get(essential, ()))
    )


def _doubt_guesses(reading: Reading) -> None:
    """A bare plural has no count, and one changed letter may make another real word."""
    for token, groups in reading.mentions.items():
        written = reading.text[token.start : token.end].lower()
        changed = [a + b for a, b in zip(written, token.said, strict=False) if a != b]
        if len(changed) == 1 and set(changed[0]) <= set("aeiou"):
            reading.doubt(token, token, f"read as {token.said}")
        if token.is_plural and len(groups) == 1 and not groups[0].is_counted and groups[0].count > 1:
            reading.doubt(token, token, f"no number is given, so {groups[0].count}")


def _use_what_is_given(reading: Reading) -> None:
    """A size said of the building is in its rooms already, and an entrance and one elevator come unasked."""
    tokens = reading.tokens
    for index, token in enumerate(tokens):
        if token.tag in (Tag.BUILDING, Tag.PREMISES):
            use(
                token, *tagged(before(tokens, index, "SIZE [ADJECTIVE UNKNOWN NUMBER FLOOR ROOM]*"), Tag.SIZE)
            )
        elif (
            token.tag is Tag.NUMBER
            and token.numbers == (1,)
            and after(tokens, index, "[GIVEN ENTRANCE WITH]")
        ):
            use(token)
        elif token.tag is Tag.GIVEN and token.word in ("elevator", "lift") and reading.floors == 1:
            token.tag = Tag.OTHER


def requests(group: Group) -> Iterator[RoomRequest]:
    """One for each floor, and for each share of objects that were counted over all the rooms."""
    require_within("The number of rooms", group.count, 0, MOST_ROOMS)
    floors: list[int | None] = [*group.floors] or [None]
    total = group.count * (len(floors) if group.is_per_floor else 1)
    total = (
        min(total, max(1, *group.shared_objects.values()))
        if group.shared_objects and not group.is_counted
        else total
    )

    def share(index: int) -> tuple[int | None, tuple[ObjectRequest, ...]]:
        shared = {
            word: count // total + (index < count % total) for word, count in group.shared_objects.items()
        }
        objects = (ObjectRequest(kind=word, count=count) for word, count in (shared | group.objects).items())
        return floors[index * len(floors) // total], tuple(objects)

    if not total and group.is_counted:
        yield RoomRequest(type=group.type, count=0)
    width, length = group.sides or (None, None)
    for (floor, objects), alike in groupby(range(total), share):
        yield RoomRequest(
            type=group.type,
            count=len(list(alike)),
            floor=floor,
            size=group.size,
            area=group.area,
            width=width,
            length=length,
            objects=objects,
            en_suite=tuple(group.en_suite),
            arrangements=tuple(dict.fromkeys(group.arrangements)),
            restricted_to=tuple(group.roles),
            barred=tuple(group.barred),
        )


def ignored(reading: Reading) -> tuple[str, ...]:
    """What was not read, and what was read by a guess."""
    return tuple(dict.fromkeys([*_unused(reading), *reading.doubts]))


def _unused(reading: Reading) -> Iterator[str]:
    """Each stretch of text that no step used, without the little words at its ends."""

    def is_open(token: Token) -> bool:
        return not token.is_used and token.tag not in _BREAKS

    for is_unused, stretch in groupby(reading.tokens, is_open):
        run = list(stretch)
        telling = [token for token in run if token.tag not in _GRAMMAR]
        if is_unused and telling:
            last = next(
                token
                for token in reversed(run)
                if token in telling or token.tag in (Tag.GIVEN, Tag.ENTRANCE, Tag.FLOOR)
            )
            yield " ".join(reading.text[telling[0].start : last.end].split())
