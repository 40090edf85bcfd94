"""The built-in planner: each step reads one kind of statement, and what no step uses is reported."""

from collections.abc import Iterator
from itertools import groupby

from generative.brief import ENTRANCE, HALLWAY, Brief, ObjectRequest, RoomRequest
from generative.english.access import read_access
from generative.english.arrangements import read_arrangements
from generative.english.contents import read_objects
from generative.english.echoes import repeat_predicates
from generative.english.leftovers import (
    doubt_guesses,
    doubt_links,
    ignored,
    skip_strange_verbs,
    use_what_is_given,
)
from generative.english.levels import mark_levels
from generative.english.nouns import settle_nouns
from generative.english.paraphrases import paraphrase
from generative.english.pronouns import resolve_pronouns
from generative.english.ratios import read_ratios
from generative.english.reading import Group, Reading
from generative.english.relations import read_relations
from generative.english.rooms import read_rooms
from generative.english.shape import read_shape
from generative.english.shorthand import spell_out, with_fields_apart
from generative.english.sizes import read_sizes
from generative.english.storeys import read_floors
from generative.english.tagging import tokens_of
from generative.english.tokens import without_fillers
from generative.english.topic import is_off_topic
from generative.english.usual_rooms import add_usual_rooms
from generative.english.widths import read_emptiness, read_widths
from generative.limits import MOST_ROOMS, require_within

_STEPS = (
    read_sizes,
    read_shape,
    read_objects,
    read_arrangements,
    read_access,
    read_relations,
    read_widths,
    read_emptiness,
)


def read_brief(text: str) -> Brief:
    """The brief has no rooms if the text describes no building."""
    tokens = tokens_of(with_fields_apart(text))
    paraphrase(tokens, "words")
    spell_out(text, tokens)
    building, is_named = settle_nouns(text, tokens)
    if is_off_topic(tokens):
        return Brief(rooms=(), ignored=(text,))
    repeat_predicates(tokens)
    tokens = without_fillers(tokens)
    skipped = skip_strange_verbs(text, tokens)
    paraphrase(tokens, "clauses")
    paraphrase(tokens, "places")
    reading = Reading(text, without_fillers(tokens), building, doubts=skipped)
    resolve_pronouns(reading.tokens)
    mark_levels(reading)
    read_rooms(reading)
    read_ratios(reading)
    read_floors(reading)
    if is_named or any(group.count for group in reading.groups):
        add_usual_rooms(reading, is_named=is_named)
    read_details(reading)
    doubt_guesses(reading)
    doubt_links(reading)
    rooms = tuple(request for group in reading.groups for request in requests(group))
    types = {name for room in rooms if room.count for name in (room.type, *room.en_suite)}
    present = types | {HALLWAY, ENTRANCE}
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
    use_what_is_given(reading)


def requests(group: Group) -> Iterator[RoomRequest]:
    """One for each floor, and for each share of objects that were counted over all the rooms."""
    require_within("The number of rooms", group.count, 0, MOST_ROOMS)
    floors: list[int | None] = [*group.floors] or [None]
    total = group.count * (len(floors) if group.is_per_floor else 1)
    if group.shared_objects and not group.is_counted:
        total = min(total, max(1, *group.shared_objects.values()))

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
