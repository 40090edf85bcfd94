"""Changes who may enter a room, in the graph and in the zone's own `restricted`."""

from typing import NamedTuple

from pyoxigraph import NamedNode, Triple

from generative.editing.changes import AccessChange
from generative.editing.revision import Revision
from geometry.layout.semantics import Semantic
from kg_core.ids import CONSTRAINT_KIND, Id
from kg_core.view import View
from ontology.errors import UnmetRequestError
from ontology.namespaces import WG
from world_io.graph_files.kg_ttl import TURTLE_FILE

VISITOR = "visitor"
RESTRICTED = "restricted"


class Access(NamedTuple):
    admitted: tuple[str, ...]
    """Empty if anyone is."""
    barred: tuple[str, ...]

    def lets_in(self, role: str) -> bool:
        return role not in self.barred and (not self.admitted or role in self.admitted)

    def __str__(self) -> str:
        only = f"only {', '.join(self.admitted)}" if self.admitted else "anyone"
        barred = [role for role in self.barred if not self.admitted or role in self.admitted]
        return only + (f" but {', '.join(barred)}" if barred else "")


def access_of(view: View, room: str) -> Access:
    def roles(verb: NamedNode) -> tuple[str, ...]:
        ids = map(view.model.ids.id, view.graph.objects(view.model.ids.iri("room", room), verb))
        return tuple(sorted(role.name for role in ids if role))

    return Access(roles(WG.restrictedTo), roles(WG.bars))


def changed(access: Access, change: AccessChange, room: str) -> Access:
    def without(roles: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(role for role in roles if role not in change.roles)

    match change.action:
        case "open":
            return Access((), ())
        case "restrict":
            return Access(change.roles, without(access.barred))
        case "admit":
            return Access(
                access.admitted and (*without(access.admitted), *change.roles), without(access.barred)
            )
    if access.admitted and not without(access.admitted):
        raise UnmetRequestError(f"Then nobody could enter {room}: it is for {access}. Say who may.")
    return Access(without(access.admitted), (*without(access.barred), *change.roles))


def set_access(revision: Revision, room: str, access: Access, *, marks_zone: bool) -> None:
    """With `marks_zone`, a room that is closed to visitors gets `restricted`, as generated ones have it."""
    model, before, builder = revision.model, access_of(revision.view, room), revision.builder()
    level, entity = revision.level_of(room), Id("room", room)
    node = model.ids.iri(*entity)
    for verb, old, new in (
        (WG.restrictedTo, before.admitted, access.admitted),
        (WG.bars, before.barred, access.barred),
    ):
        revision.removed |= {
            Triple(node, verb, model.ids.iri("role", role)) for role in old if role not in new
        }
    for constraint in model.stated.own().constraints(model.vocabulary):
        role = model.ids.id(constraint.scope[0]) if constraint.scope[1:] == (node,) else None
        if constraint.kind == "no_entry" and role and access.lets_in(role.name):
            revision.drop_node(constraint.node)
    for name in access.admitted:
        builder.fact(entity, "restricted_to", Id("role", name))
    for name in (name for name in access.barred if name not in before.barred):
        if revision.loaded.folder.has(TURTLE_FILE):
            builder.fact(entity, "bars", Id("role", name))
        else:  # Arena has no such verb.
            builder.constraint(
                f"{CONSTRAINT_KIND}:no_{name}_in_{room}", "no_entry", (Id("role", name), entity)
            )
    revision.added += builder.graph(())
    (zone,) = (zone for zone in level.zones if zone.name == room)
    others = tuple(
        field for field in zone.semantics if not (field.predicate == RESTRICTED and field.value is True)
    )
    if access.lets_in(VISITOR):
        semantics = others
    elif marks_zone and all(field.predicate != RESTRICTED for field in zone.semantics):
        semantics = (Semantic(predicate=RESTRICTED, value=True), *others)
    else:
        semantics = zone.semantics
    revision.replace_list(
        level, "zones", (z.replace(semantics=semantics) if z is zone else z for z in level.zones)
    )
