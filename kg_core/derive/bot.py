"""Containment in the words of W3C BOT. It has three for what `wg:contains` says, so no axiom can do it."""

from collections.abc import Iterator

from pyoxigraph import Triple

from kg_core.derive.rule import Derived, Known
from ontology.namespaces import BOT, WG

_BECAUSE = "it restates a wg:contains"


def bot_containment(known: Known) -> Iterator[Derived]:
    ids = known.model.ids
    floors, rooms, walls = ids.prefix("floor"), ids.prefix("room"), (ids.prefix("door"), ids.prefix("wall"))
    for holder, thing in known.pairs(WG.contains):
        if thing.value.startswith(rooms):
            verb = BOT.hasSpace if holder.value.startswith(floors) else BOT.containsZone
        else:
            verb = BOT.adjacentElement if thing.value.startswith(walls) else BOT.containsElement
        yield Derived(Triple(holder, verb, thing), _BECAUSE)
