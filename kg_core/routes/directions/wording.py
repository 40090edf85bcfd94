"""Puts moves into sentences."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.directions.choices import MOST_ORDINAL
from kg_core.routes.directions.guide import WORTH_SAYING_M
from kg_core.routes.directions.language import Language, Noun
from kg_core.routes.directions.moves import (
    Find,
    GoUpTo,
    Leave,
    Move,
    Pointer,
    Progress,
    Reached,
    Ride,
    Take,
    Told,
    Turn,
    Walk,
)
from kg_core.routes.directions.names import Names, is_hallway, is_seam
from kg_core.routes.planning.building import Building
from kg_core.routes.planning.ends import POINT

MOST_CLAUSES = 3
LAST_FROM = 4
"""From this ordinal on, the last door is called the last."""
TURN_PHRASES = {45: "turn_slightly", 90: "turn", 135: "turn_sharply", 180: "turn_around"}


class Sentence(NamedTuple):
    text: str
    entities: tuple[Id, ...]
    progress: Progress


class Wording:
    def __init__(
        self, building: Building, language: Language, names: Names, style: str, random: Random
    ) -> None:
        self._building, self._language, self._names = building, language, names
        self._style, self._random = style, random
        self._verb = ""
        """Of the clause before, which the next one does not repeat."""

    def sentences(self, told: Sequence[Told]) -> list[Sentence]:
        found: list[Sentence] = []
        previous: Move | None = None
        for group in _groups(told):
            clauses = []
            for move, _ in group:
                clauses.append(self._clause(move, previous))
                previous, self._verb = move, clauses[-1].partition(" ")[0]
            entities = tuple(dict.fromkeys(entity for move, _ in group for entity in _entities(move)))
            text = self.sentence(list(filter(None, clauses)))
            if found and isinstance(group[0].move, Reached):
                # It takes no walking of its own, so it is no step of its own.
                last = found.pop()
                text, entities = f"{last.text} {text}".strip(), tuple(dict.fromkeys(last.entities + entities))
            found.append(Sentence(text, entities, group[-1].progress))
        return found

    def sentence(self, clauses: Sequence[str]) -> str:
        if not clauses:
            return ""
        text = self.say(f"sentence_of_{len(clauses)}", **dict(zip("abc", clauses, strict=False)))
        return text[0].upper() + text[1:]

    def say(self, key: str, **slots: object) -> str:
        return self._language.say(key, self._style, self._random, self._verb, **slots)

    def _clause(self, move: Move, previous: Move | None) -> str:
        names = self._names
        match move:
            case Turn(degrees):
                return self.say(TURN_PHRASES[abs(degrees)], side=self.say("left" if degrees > 0 else "right"))
            case Walk():
                return self._walk(move)
            case Take():
                return self._take(move)
            case Leave(room):
                key = "step_out" if room.kind == "elevator" else "leave"
                return self.say(key, room=names.room(room, numbered=False))
            case Ride():
                return self._ride(move, previous)
            case GoUpTo(thing, pointer):
                return self.say("go_up_to", thing=self._pointed(names.thing(thing), pointer))
            case Reached():
                return self._reached(move, previous)
            case Find(place, landmark):
                return self.say("find", place=self._located(place, landmark))

    def _walk(self, move: Walk) -> str:
        language, how, metres = self._language, move.how, move.metres
        # A few paces may as well go across a hallway as along it.
        is_short = how == "metres" and metres <= WORTH_SAYING_M
        if is_hallway(self._building, move.room) and not is_short:
            key, room = f"walk_hallway_{how}", language.known(language.rooms, "hallway")
        else:
            key, room = f"walk_room_{how}", self._names.room(move.room, numbered=False)
        return self.say(
            f"{key}_measured" if how == "end" and metres else key,
            room=room,
            distance=self._distance(max(round(metres), 1) if how == "end" else metres),
            thing=self._names.thing(move.landmark) if move.landmark else "",
        )

    def _ride(self, move: Ride, previous: Move | None) -> str:
        here, there = map(self._building.level_of, (move.cabin, move.destination))
        if move.stop:
            key = "ride_to_stop"
        elif here == there:
            key = "ride_across"
        else:
            key = "ride_on" if isinstance(previous, Ride) else "ride"
        nth = self._ordinal(self._language.noun(self._language.portals["stop"]), move.stop or 1)
        return self.say(key, level=self._names.level(there), nth=nth)

    def _take(self, move: Take) -> str:
        portal, pointer, building = move.portal, move.pointer, self._building
        is_turning = is_seam(building, portal) and pointer.how == "beside" and pointer.among == 1
        noun = self._language.noun(self._language.portals["turning" if is_turning else portal.kind])
        at_the_end = (
            pointer.how in ("straight", "ahead")
            and pointer.along > WORTH_SAYING_M
            and is_hallway(building, move.here)
        )
        way = self._pointed(noun, pointer, "at_the_end" if at_the_end else None, counted=bool(move.after))
        if move.next_to:
            way = self.say("next_to", way=way, thing=self._names.thing(move.next_to))
        if move.after:
            way = self.say("after_it", way=way)
        if move.into is None:
            return self.say("stop_at", way=way)
        if portal.kind == "elevator":
            return self.say("board", way=way)
        verb = "take_turning" if is_turning else "take"
        into = self._names.room(move.into)
        is_news = move.into != move.here and (not is_turning or into != self._names.room(move.here))
        return self.say(f"{verb}_into" if is_news else verb, way=way, room=into)

    def _pointed(self, noun: Noun, pointer: Pointer, key: str | None = None, counted: bool = False) -> str:
        number, side = pointer.number, self.say(pointer.side) if pointer.side else ""
        if key is None:
            key = {
                "beside": "nth_beside" if pointer.among > 1 or counted else "beside",
                "rank": "nth_from" if number > 1 else "outermost",
                "nearest": "nearest_beside" if side else "nearest_ahead",
            }.get(pointer.how, pointer.how)
        is_last = pointer.how == "beside" and LAST_FROM <= number == pointer.among
        nth = self._ordinal(noun, 0 if is_last else number)
        return " ".join(self.say(key, the=noun.article, noun=noun.words, nth=nth, side=side).split())

    def _ordinal(self, noun: Noun, number: int) -> str:
        """0 is the last."""
        if number > MOST_ORDINAL:
            return self.say("high_ordinal", number=number)
        return self._language.ordinals[noun.article or self._language.articles[0]][number - 1]

    def _reached(self, move: Reached, previous: Move | None) -> str:
        place, is_area = move.place, move.place.entity.kind in ("room", "elevator")
        is_named = isinstance(previous, GoUpTo) or (
            isinstance(previous, Take) and (is_area or not previous.into)
        )
        if isinstance(previous, Find) and previous.place == place:
            return ""
        if place.entity.kind == POINT:
            there = self.say(f"{move.when}_there")
            if move.landmark:
                return self.say("next_to", way=there, thing=self._names.thing(move.landmark))
            return there
        if move.when == "at_last" and is_named:
            if move.landmark:
                return self.say("arrived_in_sight_of", thing=self._names.thing(move.landmark))
            return self.say("arrived_inside") if is_area else ""
        if move.when == "on_the_way" and (is_named or place.entity.kind == "door"):
            return ""
        return self.say(f"{move.when}_{'in' if is_area else 'at'}", place=self._place(place))

    def _place(self, place: Place) -> Noun:
        language, entity = self._language, place.entity
        if entity.kind in ("room", "elevator"):
            return self._names.room(entity)
        if entity.kind == "obj":
            return self._names.mark(entity) if place.is_mark else self._names.thing(entity)
        if entity.kind == "door":
            return language.noun(language.portals["door"])
        return language.noun(language.things.get(entity.kind, language.things["point"]))

    def _located(self, place: Place, landmark: Id | None) -> str:
        """With as much of its whereabouts as a stranger needs."""
        building, entity, text = self._building, place.entity, str(self._place(place))
        if entity.kind == "door":
            rooms = sorted(building.holders.get(entity, ()), key=lambda room: is_hallway(building, room))
            text = self.say("door_of", place=text, room=self._names.room(rooms[0])) if rooms else text
        elif entity.kind not in ("room", "elevator"):
            if landmark:
                text = self.say("next_to", way=text, thing=self._names.thing(landmark))
            elif entity.kind != "obj":
                x, y = map(self._language.number, place.centre)
                text = self.say("coordinates", place=text, x=x, y=y)
            if room := building.room_at(place.level, place.centre):
                text = self.say("within", place=text, room=self._names.room(room))
        if len(building.model.layout.levels) > 1:
            text = self.say("on_level", place=text, level=self._names.level(place.level))
        return text

    def _distance(self, metres: float) -> str:
        key = {0.5: "half_a_metre", 1.0: "one_metre"}.get(metres, "metres")
        return self.say(key, number=self._language.number(metres))


def _groups(told: Sequence[Told]) -> Iterator[list[Told]]:
    """A sentence runs up to a door, or to the end of a ride or a walk. A turn may close or open one."""
    group: list[Told] = []
    for item in told:
        if group and not _continues([own.move for own in group], item.move):
            yield group
            group = []
        group.append(item)
    yield group


def _continues(said: Sequence[Move], move: Move) -> bool:
    last = said[-1]
    if len(said) == MOST_CLAUSES or isinstance(move, Reached) or isinstance(last, Reached):
        return False
    if isinstance(move, Turn):
        return isinstance(last, Leave | Walk)
    if isinstance(last, Turn):
        return len(said) == 1
    if isinstance(last, Ride):
        return isinstance(move, Ride | Leave)
    is_under_way = isinstance(last, Walk) or (isinstance(last, Leave) and len(said) == 1)
    return is_under_way and isinstance(move, Take | GoUpTo)


def _entities(move: Move) -> Iterator[Id]:
    match move:
        case Walk(_, room, _, landmark):
            yield from filter(None, (room, landmark))
        case Take(portal, _, into, _, next_to):
            yield from filter(None, (*portal.entities, next_to, into))
        case Leave(room, portal):
            yield from (room, *portal.entities)
        case Ride(cabin, destination):
            yield from (cabin, destination)
        case GoUpTo(thing):
            yield thing
        case Reached(place, _, landmark) | Find(place, landmark):
            yield from (entity for entity in (place.entity, landmark) if entity and entity.kind != POINT)
