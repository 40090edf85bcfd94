"""Brings a brief up to date with objects that were added, removed or moved."""

from generative.brief import COMPASS, DOOR, Arrangement, ObjectRequest, snake_case
from generative.editing.changes import ALONE, ObjectChange
from generative.editing.inventory import Inventory
from generative.editing.roster import Roster
from generative.furnishing.words import Words, catalogue_kind


def recount(roster: Roster, change: ObjectChange, old: Inventory, new: Inventory) -> None:
    """Each room that was touched is asked to hold what it now holds of those kinds."""
    touched = [
        item
        for these, those in ((old.items, new.items), (new.items, old.items))
        for name, item in these.items()
        if item != those.get(name) and catalogue_kind(item.kind) == item.kind
    ]
    for room in dict.fromkeys(item.room for item in touched if item.room and item.room in roster.requests):
        request, here = roster.requests[room], [item for item in new.items.values() if item.room == room]
        known = Words(request)
        words = dict.fromkeys(known.word_for(item.kind) or item.kind for item in touched if item.room == room)
        counted = dict.fromkeys([*known.counts, *words])
        names = Words(
            request.model_copy(update={"objects": tuple(ObjectRequest(kind=w, count=0) for w in counted)})
        )
        held = {word: [item for item in here if names.word_for(item.kind) == word] for word in counted}
        counts = {word: len(held[word]) if word in names.quotas else known.counts[word] for word in counted}
        # What was said of all objects of a kind need no longer be true of them.
        kept = [wish for wish in request.arrangements if not words.keys() & {*wish.objects}]
        placed = [word for word in words if held[word] and all(item in touched for item in held[word])]
        wish = _arrangement(change, placed[0], new) if len(placed) == len(words) == 1 else None
        roster.update(
            room,
            objects=tuple(ObjectRequest(kind=word, count=count) for word, count in counts.items()),
            arrangements=(*kept, wish) if wish else tuple(kept),
        )


def _arrangement(change: ObjectChange, word: str, inventory: Inventory) -> Arrangement | None:
    if change.arrangement is None or change.action == "remove":
        return None
    if change.arrangement in ALONE:
        is_side = change.arrangement == "against_wall" and change.other in COMPASS
        return Arrangement(object=word, kind=change.arrangement, other=change.other if is_side else None)
    if change.other == DOOR:
        return Arrangement(object=word, kind=change.arrangement, other=DOOR)
    others = inventory.items_called(change.other or "")
    if not others or (change.arrangement == "away_from" and others[0].name == change.other):
        return None
    other = others[0].kind if others[0].name == change.other else snake_case(change.other or "")
    return Arrangement(object=word, kind=change.arrangement, other=other) if catalogue_kind(other) else None
