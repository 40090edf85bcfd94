"""Instructions about objects: `add`, `remove`, `move` and `replace`."""

import re
from collections.abc import Iterator

from generative.brief import DOOR
from generative.editing.changes import ObjectChange
from generative.editing.inventory import Inventory, listed, plain
from generative.editing.objects import chosen
from generative.english.arrangements import VERBS, Stance, stances
from generative.english.contents import object_word
from generative.english.leftovers import ignored
from generative.english.patterns import after, before
from generative.english.phrases import A_FEW, LEAD, QUALITIES, whole
from generative.english.reading import Reading
from generative.english.references import NAMED, is_all, rooms_meant
from generative.english.tokens import Tag, Token, tagged, use
from ontology.errors import WorldgraphError

_LEAD = f"(?: NUMBER OF )? EACH? THE? [A NUMBER]? {QUALITIES}"
_TOTAL = re.compile(
    r"\b(?:should|must|to) (?:only )?(?:have|be|contain) (?!an?\b|.*\b(?:more|another|extra)\b)"
)


def object_changes(verb: str, reading: Reading, inventory: Inventory) -> list[ObjectChange]:
    tokens = reading.tokens
    targets = {s.target for index in range(len(tokens)) for s in _stances(tokens, index)}
    changes: list[ObjectChange] = []
    for thing in (token for token in tagged(tokens, Tag.OBJECT) if token not in targets):
        changes += _changes(verb, reading, inventory, thing, changes)
    if not verb and _TOTAL.search(reading.text):
        changes = [step for change in changes for step in _up_or_down_to(inventory, change)]
    # `move the sofa a metre left` must not send it anywhere at all.
    is_aim_unread = bool(ignored(reading))
    return [c for c in changes if c.action != "move" or c.to_room or c.arrangement or not is_aim_unread]


def _changes(
    verb: str, reading: Reading, inventory: Inventory, thing: Token, earlier: list[ObjectChange]
) -> Iterator[ObjectChange]:
    """One for each room that is named."""
    tokens, index = reading.tokens, reading.tokens.index(thing)
    lead, stance = before(tokens, index, _LEAD), next(iter(_stances(tokens, index)), None)
    is_known = bool(tagged(lead, Tag.THE)) or thing.said == NAMED
    action = _action(verb, is_known=is_known, is_first=not earlier)
    source, destination = _rooms(reading, inventory, index, action)
    word, numbers = _word(thing), tagged(lead, Tag.NUMBER)
    count = whole(numbers[0]) if numbers else 1 if tagged(lead, Tag.A) and not is_known else None
    use(thing, *numbers)
    if count == 0:
        raise WorldgraphError(f"To have no {word}, say 'remove'.")
    if action == "add":
        source, count = source or _emptied(inventory, earlier), count or (A_FEW if thing.is_plural else 1)
    else:
        found = inventory.require_items(word, source or None)
        found = [item for item in found if item.room not in destination] or found
        if count is None and not is_all(thing, lead) and len(found) > max(1, len(source)):
            names = listed(item.name for item in found)
            raise WorldgraphError(f"Which '{word}'? Name its room or one of {names}, or say 'all'.")
    if stance and action == "remove":
        raise WorldgraphError(f"The {word} cannot be told by where it stands. Name it or its room.")
    if len(destination) > 1:
        raise WorldgraphError(f"Say which room the {word} is to go to: {listed(destination)}.")
    keys = {"action": action, "object": word, "count": count, "to_room": next(iter(destination), None)}
    for room in source or (None,):
        yield ObjectChange.model_validate(keys | {"room": room} | (_arranged(stance) if stance else {}))


def _action(verb: str, *, is_known: bool, is_first: bool) -> str:
    if verb == "remove" or (verb == "replace" and is_first):
        return "remove"
    return "move" if verb == "move" or (is_known and verb != "add") else "add"


def _word(thing: Token) -> str:
    return thing.word if thing.said == NAMED else object_word(thing)


def _emptied(inventory: Inventory, earlier: list[ObjectChange]) -> list[str]:
    """In `replace the sofa with a bench`, the bench goes where the sofa was."""
    items = (item for change in earlier if change.action != "add" for item in chosen(inventory, change))
    return list(dict.fromkeys(item.room for item in items if item.room))


def _up_or_down_to(inventory: Inventory, change: ObjectChange) -> Iterator[ObjectChange]:
    """`the lab should have 6 chairs` counts those that it has."""
    if change.action != "add" or not change.room or not change.count:
        yield change
    elif lacking := change.count - len(inventory.items_called(change.object, [change.room])):
        yield change.model_copy(update={"action": "add" if lacking > 0 else "remove", "count": abs(lacking)})


def _stances(tokens: list[Token], index: int) -> list[Stance]:
    """The room may come between: `a plant to the office, by the door`."""
    if tokens[index].tag is not Tag.OBJECT:
        return []
    room = after(tokens, index, f"[IN OF FOR BARRED]? {LEAD} ROOM")
    if found := stances(tokens, index) or stances(tokens, index + len(room)):
        return found
    # In `a cup and a bowl on the table`, both are.
    following = after(tokens, index, f"[COMMA AND]+ {_LEAD} OBJECT")
    is_target = before(tokens, index, f"{VERBS} {_LEAD}")
    shared = _stances(tokens, index + len(following)) if following and not is_target else []
    return [stance for stance in shared if stance.kind == "on"]


def _arranged(stance: Stance) -> dict[str, str | None]:
    target = stance.target
    if target and target.tag in (Tag.IT, Tag.MUTUAL):
        return {}
    use(*stance.words)
    other = None
    if target:
        is_door = target.tag in (Tag.DOOR, Tag.ENTRANCE)
        other = _word(target) if target.tag is Tag.OBJECT else DOOR if is_door else target.said
    return {"arrangement": stance.kind, "other": other}


def _rooms(reading: Reading, inventory: Inventory, index: int, action: str) -> tuple[list[str], list[str]]:
    """Where the object is or is added, and where it is moved to."""
    tokens = reading.tokens
    following = tagged(tokens[index:], Tag.ROOM)
    earlier = tagged(tokens[:index], Tag.ROOM)[-1:]
    if earlier and after(tokens, tokens.index(earlier[0]), "OBJECT"):  # As in `the kitchen table`.
        following = [*earlier, *following]
    elif earlier:
        earlier = tagged(
            before(tokens, tokens.index(earlier[0]) + 1, f"(?: {LEAD} ROOM [COMMA AND]+ )* {LEAD} ROOM"),
            Tag.ROOM,
        )
    source: list[str] = []
    destination: list[str] = []
    last = None
    for room in following or earlier:
        place = tokens.index(room)
        if last is not None and tagged(tokens[last:place], Tag.OBJECT) and action != "move":
            break
        if last is not None and after(tokens, last, '[NEXT_TO APART FACING] | "outside|opposite"'):
            break  # The pharmacy of `in the hallway outside the pharmacy` is a landmark.
        last = place
        start = place - len(before(tokens, place, LEAD))
        gap = reading.text[tokens[start - 1].start if start else 0 : room.start].lower().split()
        is_goal = action == "move" and bool({"to", "into", "onto"} & {*gap})
        use(*before(tokens, start, "BARRED"))
        (destination if is_goal else source).extend(rooms_meant(reading, inventory, room))
    word = _word(tokens[index])
    if action == "move" and source and not destination and not inventory.items_called(word, source):
        return [], source  # As in `put the plant in the office`.
    return source or (_rooms_in_its_name(inventory, tokens[index]) if action != "add" else []), destination


def _rooms_in_its_name(inventory: Inventory, thing: Token) -> list[str]:
    """`the dining chairs` are chairs like any other, but for their room."""
    place = thing.said.rpartition(" ")[0]
    rooms = inventory.rooms_called(f"{place} room") if place and plain(place) not in thing.word else []
    return [room.name for room in rooms if inventory.items_called(thing.word, [room.name])]
