"""The built-in planner for edits. Each order of an instruction is read by itself."""

import re

from generative.brief import HALLWAY
from generative.brief_file import Request
from generative.editing.changes import AccessAction, AccessChange, Edit, ObjectChange, RoomChange
from generative.editing.inventory import Inventory, listed
from generative.english import planner
from generative.english.access_orders import access_action, roles_of
from generative.english.leftovers import ignored
from generative.english.levels import mark_levels
from generative.english.nouns import settle_parts
from generative.english.object_orders import object_changes
from generative.english.orders import orders_in
from generative.english.paraphrases import paraphrase
from generative.english.patterns import before, contains, spans
from generative.english.phrases import LEAD, QUALITIES, whole
from generative.english.reading import Group, Reading
from generative.english.references import NAMED, mark_names, rooms_meant
from generative.english.rooms import read_rooms
from generative.english.storeys import read_floors
from generative.english.tagging import tokens_of
from generative.english.tokens import Tag, Token, tagged, use, without_fillers
from generative.knowledge.kinds import ANY_BUILDING
from ontology.errors import WorldgraphError

SIZE_STEPS = {"large": 1.4, "small": 0.7}
"""What `larger` and `smaller` do to a room's area."""
SMALLEST_STEP = 0.1
_SEVERAL = "PLURAL [ROOM OBJECT] | EACH | GIVEN | NO .* [ROOM OBJECT]"


def read_edit(text: str, inventory: Inventory, request: Request | None) -> Edit:
    """`request` is what the world was generated from, if it was."""
    orders = _Orders(inventory, request)
    for verb, words in orders_in(text):
        orders.read(verb, words)
    return Edit.model_validate(orders.keys | {key: tuple(entries) for key, entries in orders.lists.items()})


def _step(reading: Reading, size: str) -> float:
    """`by 50%` says how much larger or smaller."""
    if not (share := re.search(r"(\d{1,3}) ?(?:%|per ?cent)", reading.text)):
        return SIZE_STEPS[size]
    use(*(t for t in reading.tokens if share.start() <= t.start < share.end() or t.said == "by"))
    return max(SMALLEST_STEP, 1 + int(share[1]) / (100 if size == "large" else -100))


def _require_new(reading: Reading, noun: Token) -> None:
    """`swap the lab and the office` must not make a second office of the lab."""
    if before(reading.tokens, reading.tokens.index(noun), f"[AND WITH FOR] THE {QUALITIES}") or (
        noun.said == NAMED and before(reading.tokens, reading.tokens.index(noun), "[AND WITH FOR]")
    ):
        raise WorldgraphError(f"Two things cannot swap places: '{reading.text.strip()}'. Move each in turn.")


class _Orders:
    def __init__(self, inventory: Inventory, request: Request | None) -> None:
        self._inventory = inventory
        self._building = request.brief.building if request else ANY_BUILDING
        self.keys: dict[str, object] = {}
        self.lists: dict[str, list[object]] = {}
        self._added: list[Group] = []

    def _note(self, key: str, *entries: object) -> None:
        self.lists.setdefault(key, []).extend(entries)

    def read(self, verb: str, text: str) -> None:
        tokens = tokens_of(text)
        mark_names(text, tokens, self._inventory)
        settle_parts(text, tokens, self._building, coins_words=verb in ("add", "put", "remove", "move"))
        tokens = without_fillers(tokens)
        paraphrase(tokens, "places")
        if verb == "add" and contains(tokens, f'^ SIZE? SINGULAR (?! "{NAMED}") ROOM'):
            tokens.insert(0, Token(Tag.A, 0, 0))  # As in `add toilet`.
        reading = Reading(text, tokens, self._building, floors=self._inventory.floors, is_edit=True)
        mark_levels(reading)
        is_denied = tagged(tokens[:3], Tag.NO) and not contains(tokens, "ROOM NO")
        has_strange_verb = contains(tokens, "^ UNKNOWN THE")
        is_unread = not verb and (is_denied or has_strange_verb) and not tagged(tokens, Tag.ROLE)
        if is_unread or verb == "beyond_edits":
            self._note("ignored", text.strip())  # As in `don't add a desk` and `polish the desk`.
            return
        nouns = tagged(tokens, Tag.ROOM, Tag.OBJECT)
        is_new = nouns and nouns[0].tag is Tag.ROOM and self._is_new(verb, reading, nouns[0])
        if not is_new and tagged(tokens, Tag.OBJECT):
            if verb == "replace":
                _require_new(reading, tagged(tokens, Tag.OBJECT)[-1])
            self._note("objects", *object_changes(verb, reading, self._inventory))
        elif not is_new and (action := access_action(verb, reading)):
            self._change_access(action, reading)
        elif verb == "remove":
            self._remove(reading)
        elif verb == "replace" and len(rooms := tagged(tokens, Tag.ROOM)) == 2:
            _require_new(reading, rooms[1])
            use(rooms[1])
            names = rooms_meant(reading, self._inventory, rooms[0])
            self._note("change_rooms", *(RoomChange(room=name, type=rooms[1].word) for name in names))
        else:
            self._describe(verb, reading)
        unread = ignored(reading)
        if unread and verb == "remove" and contains(tokens, _SEVERAL):
            # The unread words may have said which of them, and all would go.
            raise WorldgraphError(
                f"The planner cannot tell what to remove: it made nothing of '{unread[0]}'."
                " Name each one, or say how many from which room."
            )
        self._note("ignored", *unread)

    def _is_new(self, verb: str, reading: Reading, room: Token) -> bool:
        lead = before(reading.tokens, reading.tokens.index(room), LEAD)
        is_definite = room.said == NAMED or tagged(lead, Tag.THE, Tag.EACH)
        is_counted = tagged(lead, Tag.A, Tag.NUMBER) or not self._inventory.rooms_called(room.word)
        return verb in ("add", "put", "") and not is_definite and bool(is_counted)

    def _names(self, reading: Reading, room: Token) -> list[str]:
        """A room that an earlier order adds goes by its type."""
        if any(group.type == room.word for group in self._added) and not self._inventory.rooms_called(
            room.word
        ):
            use(room)
            return [room.word]
        return rooms_meant(reading, self._inventory, room)

    def _change_access(self, action: AccessAction, reading: Reading) -> None:
        rooms = tagged(reading.tokens, Tag.ROOM)
        names = [name for room in rooms for name in self._names(reading, room)]
        names = names or [group.type for group in self._added[-1:]]
        if not names:
            raise WorldgraphError(f"Say which room is meant in '{reading.text.strip()}'.")
        roles = roles_of(action, reading)
        self._note("access", *(AccessChange(room=name, action=action, roles=roles) for name in names))

    def _remove(self, reading: Reading) -> None:
        tokens, inventory = reading.tokens, self._inventory
        rooms = tagged(tokens, Tag.ROOM)
        if any(token.said == "furniture" for token in tokens):
            names = [name for room in rooms for name in rooms_meant(reading, inventory, room)]
            items = [item for item in inventory.items.values() if item.room in names or not rooms]
            piles = dict.fromkeys((item.kind, item.room if rooms else None) for item in items)
            self._note(
                "objects", *(ObjectChange(action="remove", object=kind, room=room) for kind, room in piles)
            )
        elif [room.word for room in rooms] == [HALLWAY]:
            self.keys["plan"] = "no_corridor"
            use(*rooms)
        elif rooms:
            if contains(tokens, f"ROOM [NEXT_TO IN OF APART OPENS_ONTO]+ {LEAD} ROOM") or (
                re.search(r"\bfrom\b", reading.text) and len(rooms) > 1
            ):
                choices = listed(place.name for place in inventory.require_rooms(rooms[0].word))
                raise WorldgraphError(f"Name the room to remove: {choices}.")
            self._note(
                "remove_rooms", *(name for room in rooms for name in rooms_meant(reading, inventory, room))
            )
        elif top := [
            t
            for t in tokens
            if t.tag is Tag.FLOOR or (t.tag is Tag.LEVEL and t.numbers == (inventory.floors - 1,))
        ]:
            use(*top)
            self.keys["floors"] = max(1, inventory.floors - 1)

    def _describe(self, verb: str, reading: Reading) -> None:
        """The reader of descriptions does the work, as if the world's rooms had been mentioned."""
        tokens, inventory = reading.tokens, self._inventory
        known = {name: Group(place.type, 1) for name, place in inventory.rooms.items()}
        reading.groups = [*known.values(), *self._added]
        for room in (token for token in tokens if token.tag is Tag.ROOM):
            found = inventory.rooms_called(room.word)
            if (
                found
                and (room.said == NAMED or not self._is_new("add", reading, room))
                and not self._is_annex(reading, room)
            ):
                reading.mentions[room] = [known[place.name] for place in found]
                room.word = found[0].type
        read_rooms(reading)
        read_floors(reading)
        planner.read_details(reading)
        new = [group for group in reading.groups[len(known) :] if group not in self._added]
        self._keep_whole(verb, reading)
        for group in new:
            self._add(verb, reading, group)
        self._note("relations", *reading.relations)
        for name, group in known.items():
            self._change(reading, name, group)
            if group.roles:
                self._note("access", AccessChange(room=name, action="restrict", roles=tuple(group.roles)))
            if group.barred:
                self._note("access", AccessChange(room=name, action="bar", roles=tuple(group.barred)))

    def _is_annex(self, reading: Reading, room: Token) -> bool:
        return bool(tagged(before(reading.tokens, reading.tokens.index(room), LEAD), Tag.OWN, Tag.EN_SUITE))

    def _keep_whole(self, verb: str, reading: Reading) -> None:
        floors = self._inventory.floors
        for span in spans(reading.tokens, "[A NUMBER] FLOOR"):
            counter = reading.tokens[span.start]
            use(*reading.tokens[span])
            count = whole(counter) if counter.numbers else 1
            reading.floors = floors + count if verb == "add" else count
        stated = {
            "floors": reading.floors != floors and reading.floors,
            "plan": reading.plan,
            "accessible": reading.accessible,
            "corridor_width": reading.corridor_width,
            "door_width": reading.door_width,
        }
        self.keys |= {key: value for key, value in stated.items() if value}

    def _add(self, verb: str, reading: Reading, group: Group) -> None:
        """`add 2 offices` gives two more, and `there should be 2 offices` two in all."""
        there = [place.name for place in self._inventory.rooms.values() if place.type == group.type]
        is_more = verb in ("add", "put") or re.search(
            r"\b(more|another|extra|additional|new|second)\b", reading.text
        )
        if not is_more and there:
            self._note("remove_rooms", *there[group.count :])
            group.count = max(0, group.count - len(there))
        if group.count:
            self._added.append(group)
            self._note("add_rooms", *planner.requests(group))

    def _change(self, reading: Reading, name: str, group: Group) -> None:
        place = self._inventory.rooms[name]
        area = group.area or (
            round(place.area * _step(reading, group.size), 1) if group.size and not group.sides else None
        )
        width, length = group.sides or (None, None)
        floor = group.floors[0] if group.floors and place.floor not in group.floors else None
        change = RoomChange(
            room=name, floor=floor, area=area, width=width, length=length, en_suite=tuple(group.en_suite)
        )
        if change != RoomChange(room=name):
            for room, groups in reading.mentions.items():
                if (
                    group in groups
                    and len(groups) > 1
                    and room not in reading.owned
                    and name not in rooms_meant(reading, self._inventory, room)
                ):
                    return
            self._note("change_rooms", change)
