"""Instructions about objects: `add`, `remove`, `move` and `replace`."""

from collections.abc import Iterator
from typing import Literal

from generative.brief import DOOR
from generative.editing.changes import ObjectChange
from generative.editing.inventory import Inventory, listed
from generative.english.arrangements import Stance, stances
from generative.english.contents import object_word
from generative.english.patterns import after, before
from generative.english.phrases import A_FEW, LEAD, QUALITIES, whole
from generative.english.reading import Reading
from generative.english.references import NAMED, is_all, rooms_meant
from generative.english.tokens import Tag, Token, tagged, use
from ontology.errors import WorldgraphError

_LEAD = f"(?: NUMBER OF )? EACH? THE? [A NUMBER]? {QUALITIES}"


def object_changes(verb: str, reading: Reading, inventory: Inventory) -> Iterator[ObjectChange]:
    tokens = reading.tokens
    targets = {s.target for index in range(len(tokens)) for s in _stances(tokens, index)}
    things = [token for token in tagged(tokens, Tag.OBJECT) if token not in targets]
    emptied: list[str] = []
    for thing in things:
        index = tokens.index(thing)
        lead, stance = before(tokens, index, _LEAD), next(iter(_stances(tokens, index)), None)
        is_new = bool(tagged(lead, Tag.A, Tag.NUMBER)) and not tagged(lead, Tag.THE) and thing.said != NAMED
        action: Literal["add", "remove", "move"] = "add"
        if verb in ("remove", "move") or (verb == "replace" and not emptied):
            action = "move" if verb == "move" else "remove"
        elif not is_new and (tagged(lead, Tag.THE) or thing.said == NAMED) and verb != "add":
            action = "move"
        source, destination = _rooms(reading, inventory, index, action)
        word, numbers = thing.word if thing.said == NAMED else object_word(thing), tagged(lead, Tag.NUMBER)
        count = whole(numbers[0]) if numbers else 1 if is_new else None
        use(thing, *numbers)
        if count == 0:
            raise WorldgraphError(f"To have no {word}, say 'remove'.")
        if action == "add":
            source, count = source or emptied, count or (A_FEW if thing.is_plural else 1)
        else:
            found = inventory.require_items(word, source or None)
            found = [item for item in found if item.room not in destination] or found
            if count is None and not is_all(thing, lead) and len(found) > max(1, len(source)):
                names = listed(item.name for item in found)
                raise WorldgraphError(f"Which '{word}'? Name its room or one of {names}, or say 'all'.")
            emptied = list(dict.fromkeys(item.room for item in found if item.room))
        keys = _arranged(reading, stance) if stance and action != "remove" else {}
        if stance and action == "remove":
            raise WorldgraphError(f"A {word} cannot be told by where it stands. Name it or its room.")
        if len(destination) > 1:
            raise WorldgraphError(f"Say which room the {word} is to go to: {listed(destination)}.")
        for room in source or (None,):
            yield ObjectChange.model_validate(
                {
                    "action": action,
                    "object": word,
                    "count": count,
                    "room": room,
                    "to_room": next(iter(destination), None),
                }
                | keys
            )


def _stances(tokens: list[Token], index: int) -> list[Stance]:
    """The room may come between: `a plant to the office, by the door`."""
    if tokens[index].tag is not Tag.OBJECT:
        return []
    room = after(tokens, index, f"[IN OF FOR BARRED]? {LEAD} ROOM")
    return stances(tokens, index) or stances(tokens, index + len(room))


def _arranged(reading: Reading, stance: Stance) -> dict[str, str | None]:
    target = stance.target
    if target and target.tag in (Tag.IT, Tag.MUTUAL):
        return {}
    use(*stance.words)
    if target and target.tag is Tag.OBJECT:
        return {
            "arrangement": stance.kind,
            "other": target.word if target.said == NAMED else object_word(target),
        }
    return {
        "arrangement": stance.kind,
        "other": (DOOR if target.tag in (Tag.DOOR, Tag.ENTRANCE) else target.said) if target else None,
    }


def _rooms(reading: Reading, inventory: Inventory, index: int, action: str) -> tuple[list[str], list[str]]:
    """Where the object is or is added, and where it is moved to."""
    tokens = reading.tokens
    following = tagged(tokens[index:], Tag.ROOM)
    earlier = tagged(tokens[:index], Tag.ROOM)[-1:]
    if earlier and after(tokens, tokens.index(earlier[0]), "OBJECT"):  # As in `the kitchen table`.
        following = [*earlier, *following]
    source: list[str] = []
    destination: list[str] = []
    last = None
    for room in following or earlier:
        place = tokens.index(room)
        if last is not None and tagged(tokens[last:place], Tag.OBJECT) and action != "move":
            break
        last = place
        start = place - len(before(tokens, place, LEAD))
        gap = reading.text[tokens[start - 1].start if start else 0 : room.start].lower().split()
        is_goal = action == "move" and bool({"to", "into", "onto"} & {*gap})
        use(*before(tokens, start, "BARRED"))
        (destination if is_goal else source).extend(rooms_meant(reading, inventory, room))
    word = tokens[index].word if tokens[index].said == NAMED else object_word(tokens[index])
    if action == "move" and source and not destination and not inventory.items_called(word, source):
        return [], source  # As in `put the plant in the office`.
    return source, destination
