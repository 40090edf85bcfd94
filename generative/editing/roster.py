"""A brief taken room by room, so that one room of several alike can be changed."""

from collections import Counter
from collections.abc import Sequence

from pydantic import ValidationError

from generative.brief import ENTRANCE, HALLWAY, Brief, Relation, RoomRequest
from generative.design import sized_programme
from generative.editing.changes import Edit, RoomChange
from generative.editing.inventory import Inventory
from generative.knowledge.kinds import building_kind
from generative.limits import AREA_M2, require_buildable
from generative.programme import with_heart
from generative.redesign.standing import Standing
from ontology.errors import UnmetRequestError, WorldgraphError, own_words

SIZE_KEYS = {"size": None, "area": None, "width": None, "length": None}


class Roster:
    """It follows the world: a room drawn by hand is taken in, and one deleted by hand is left out."""

    def __init__(self, brief: Brief, inventory: Inventory, seed: int) -> None:
        self._brief, self._inventory = brief, inventory
        matched, _ = Standing(inventory.view.model, with_heart(brief)).matched(
            sized_programme(brief, seed), ()
        )
        standing = [room for room in matched if room.name in inventory.rooms]
        self.hosts = {room.name: room.host for room in standing if room.host}
        """By the names of en-suite rooms."""
        asked = [room for room in standing if room.request in brief.rooms and not room.host]
        asked.sort(key=lambda room: brief.rooms.index(room.request))
        self.requests = {room.name: room.request.model_copy(update={"count": 1}) for room in asked}
        for place in inventory.rooms.values():
            if place.type in brief.types and place.type != HALLWAY and place.name not in self.hosts:
                self.requests.setdefault(place.name, RoomRequest(type=place.type))
        self._others = [request for request in brief.rooms if request.type == HALLWAY or not request.count]
        self._relations = list(brief.relations)
        self._whole: dict[str, object] = {}
        self.removed: set[str] = set()

    def update(self, room: str, **keys: object) -> None:
        """A room that the plan added by itself has no request to change."""
        if room in self.requests:
            self.requests[room] = self.requests[room].model_copy(update=keys)

    def rebuild(self, edit: Edit) -> None:
        """Takes in all of the edit that may move walls."""
        for word in edit.remove_rooms:
            for place in self._inventory.require_rooms(word):
                self._remove(place.name, place.type)
        self._pin({request.type for request in edit.add_rooms if request.floor is not None})
        for change in edit.change_rooms:
            for place in self._inventory.require_rooms(change.room):
                self._change(place.name, place.type, change)
        added = [request for request in edit.add_rooms if request.count]
        types = {name for request in added for name in (request.type, *request.en_suite)}
        self._others = [*(r for r in self._others if r.count or r.type not in types), *added]
        self._whole = edit.of_the_whole
        if edit.floors:
            for name, request in self.requests.items():
                self.update(name, floor=None if (request.floor or 0) >= edit.floors else request.floor)
        for relation in edit.relations:
            self._relate(relation)

    def _pin(self, types: set[str]) -> None:
        """Or a new room that has a floor would be taken for an old one that happens to be there."""
        for name, request in self.requests.items():
            if request.type in types and request.floor is None and self._inventory.floors > 1:
                self.update(name, floor=self._inventory.rooms[name].floor)

    def brief(self) -> Brief:
        # Requests are matched to rooms in their order, so the particular ones of a type must choose first.
        types = [request.type for request in self.requests.values()]
        standing = sorted(
            self.requests.values(),
            key=lambda r: (types.index(r.type), -len(r.objects) - len(r.restricted_to) - len(r.barred)),
        )
        rooms = [*standing, *self._others]
        highest = max((room.floor or 0 for room in rooms), default=0)
        present = {HALLWAY, ENTRANCE, *self._types(rooms)}
        if not present - {HALLWAY, ENTRANCE}:
            raise UnmetRequestError("That would leave the building without a room.")
        relations = [relation for relation in self._relations if {relation.room, relation.other} <= present]
        keys = {**dict(self._brief), "floors": max(self._brief.floors, highest + 1), **self._whole}
        try:
            brief = Brief.model_validate(keys | {"rooms": _merged(rooms), "relations": relations})
        except ValidationError as problem:
            raise WorldgraphError(own_words(problem.errors()[0]["msg"])) from None
        require_buildable(brief)
        return brief

    def _remove(self, name: str, room_type: str) -> None:
        if room_type == HALLWAY:
            raise UnmetRequestError("Hallways belong to the plan. Ask for another shape, or for no hallway.")
        self.removed |= {name, *(annex for annex, host in self.hosts.items() if host == name)}
        if (host := self.hosts.get(name)) in self.requests and host:
            self.update(host, en_suite=tuple(t for t in self.requests[host].en_suite if t != room_type))
        self.requests.pop(name, None)
        is_last = all(request.type != room_type for request in self.requests.values())
        if is_last and room_type in building_kind(self._brief.building).heart:
            self._others.append(RoomRequest(type=room_type, count=0))

    def _change(self, name: str, room_type: str, change: RoomChange) -> None:
        if name in self.hosts or room_type == HALLWAY:
            raise UnmetRequestError(f"{name} takes its size and place from the rooms that it serves.")
        request = self.requests.setdefault(name, RoomRequest(type=room_type))
        if change.type and change.type != room_type:
            self.removed.add(name)
            # Its size is what keeps it in the same place.
            area = max(round(self._inventory.rooms[name].area, 1), AREA_M2[0])
            self.requests[name] = request = RoomRequest(type=change.type, floor=request.floor, area=area)
        keys = change.model_dump(include={"floor", *SIZE_KEYS}, exclude_none=True)
        if keys and sum(other.type == room_type for other in self.requests.values()) > 1:
            # Only by leaving the plan can it be told from the others of its type.
            self._pin({room_type} if "floor" in keys else set())
            self.removed.add(name)
            self.requests[name] = self.requests.pop(name)
        en_suite = tuple(dict.fromkeys((*request.en_suite, *change.en_suite)))
        self.update(name, **(SIZE_KEYS | keys if keys.keys() & SIZE_KEYS else keys), en_suite=en_suite)

    def _relate(self, relation: Relation) -> None:
        """It replaces what was said of the two before."""
        ends = [self._known(word) for word in (relation.room, relation.other)]
        self._relations = [old for old in self._relations if {old.room, old.other} != {*ends}]
        self._relations.append(Relation(room=ends[0], kind=relation.kind, other=ends[1]))

    def _known(self, word: str) -> str:
        if word in (HALLWAY, ENTRANCE, *self._types([*self.requests.values(), *self._others])):
            return word
        places = self._inventory.require_rooms(word)
        for place in places:
            if place.name not in self.hosts and place.type != HALLWAY:
                self.requests.setdefault(place.name, RoomRequest(type=place.type))
        return places[0].type

    @staticmethod
    def _types(rooms: Sequence[RoomRequest]) -> set[str]:
        return {name for room in rooms if room.count for name in (room.type, *room.en_suite)}


def _merged(rooms: Sequence[RoomRequest]) -> list[RoomRequest]:
    counts = Counter[RoomRequest]()
    for room in rooms:
        counts[room.model_copy(update={"count": 1})] += room.count
    return [room.model_copy(update={"count": count}) for room, count in counts.items()]
