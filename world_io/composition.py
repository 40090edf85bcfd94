"""A world put together from its own levels and linked ones, before its names are checked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from geometry.layout.level import Level
from geometry.layout.references import renamed, renumbered
from geometry.layout.semantics import Schedule, Signal
from kg_core.findings import Finding, Source, warning
from kg_core.ids import Id, Ids
from kg_core.linking import merged, relabelled
from kg_core.stated import StatedGraph
from ontology.vocabulary import Vocabulary
from world_io.arena.names import id_of
from world_io.arena.world_yaml import Mention
from world_io.disk.folder import Folder


@dataclass(frozen=True)
class Storey:
    """A level, with the places where its names stand."""

    level: Level
    definitions: tuple[Mention, ...]
    references: tuple[Mention, ...]
    microphones: tuple[Source, ...]

    @property
    def names(self) -> set[str]:
        return {entry.name for entry in self.level.entries()}


@dataclass(frozen=True, eq=False)
class Composition:
    storeys: tuple[Storey, ...]
    timers: tuple[tuple[Schedule | Signal, Mention], ...]
    """The schedules and signals, which belong to no level."""
    stated: StatedGraph
    vocabulary: Vocabulary
    folders: tuple[Folder, ...]
    """Where assets are looked for: the world's own folder, then those of linked worlds."""

    @property
    def definitions(self) -> list[Mention]:
        return [*(m for _, m in self.timers), *(m for storey in self.storeys for m in storey.definitions)]


@dataclass(frozen=True)
class Linked:
    """One level taken from another world."""

    world: Composition
    storey: Storey
    id: str
    prefix: str
    at: Source


def compose(
    own: Composition, parts: Sequence[Storey | Linked], ids: Ids, findings: list[Finding]
) -> Composition:
    """`own` with its levels replaced by `parts`, and with all that the linked ones bring along."""
    links = [part for part in parts if isinstance(part, Linked)]
    storeys = [_renamed(part, links) if isinstance(part, Linked) else part for part in parts]
    linked = {index: part.at for index, part in enumerate(parts) if isinstance(part, Linked)}
    _drop_outside_destinations(storeys, linked, findings)
    _close_ring(storeys, linked, findings)

    timers, stated = {timer.name: (timer, mention) for timer, mention in own.timers}, own.stated
    packages = {package.name: package for package in own.vocabulary.packages}
    for world, prefix in dict.fromkeys((link.world, link.prefix) for link in links):
        for timer, mention in world.timers:
            name = prefix + timer.name
            timers.setdefault(name, (timer.replace(name=name), mention._replace(name=name)))
        for package in world.vocabulary.packages:
            packages[package.name] = max(
                packages.get(package.name, package), package, key=lambda p: p.version
            )
        group = [link for link in links if link.world is world and link.prefix == prefix]
        stated = merged(stated, _graph_of(group, ids), ids, world.vocabulary)
    folders = {id(f): f for world in (own, *(link.world for link in links)) for f in world.folders}
    # The world's own timers stay as they are, so that a repeated one is still reported.
    own_names = {timer.name for timer, _ in own.timers}
    all_timers = (*own.timers, *(entry for name, entry in timers.items() if name not in own_names))
    return Composition(
        tuple(storeys), all_timers, stated, Vocabulary(packages.values()), tuple(folders.values())
    )


def _renamed(link: Linked, links: Sequence[Linked]) -> Storey:
    # A name of another level of the same world follows that level, if it is linked too.
    siblings = sorted((o for o in links if o.world is link.world), key=lambda o: o.prefix == link.prefix)
    names = {timer.name: link.prefix + timer.name for timer, _ in link.world.timers}
    levels = {other.storey.level.id: other.id for other in (*siblings, link)}
    for other in (*siblings, link):
        for name in other.storey.names:
            names[name] = other.prefix + name
            names[f"{other.storey.level.id}.{name}"] = f"{other.id}.{other.prefix}{name}"
    storey = link.storey
    level = renamed(storey.level, lambda name: names.get(name, name))
    return Storey(
        renumbered(level, lambda old: levels.get(old, old)),
        tuple(
            m._replace(name=link.id, source=link.at)
            if m.kinds == ("level",)
            else m._replace(name=names[m.name])
            for m in storey.definitions
        ),
        tuple(
            m._replace(name=(levels if m.kinds == ("level",) else names).get(m.name, m.name))
            for m in storey.references
        ),
        storey.microphones,
    )


def _drop_outside_destinations(
    storeys: list[Storey], linked: dict[int, Source], findings: list[Finding]
) -> None:
    cabins = {cabin.name for storey in storeys for cabin in storey.level.elevators}
    for index, at in linked.items():
        storey, elevators = storeys[index], []
        for cabin in storey.level.elevators:
            if outside := [name for name in cabin.destinations if name not in cabins]:
                message = (
                    f"The elevator '{cabin.name}' loses its ride to {', '.join(outside)}, outside this world."
                )
                findings.append(warning("dropped-destination", message, at, f"elevator:{cabin.name}"))
            elevators.append(cabin.replace(destinations=tuple(n for n in cabin.destinations if n in cabins)))
        references = tuple(m for m in storey.references if "destinations" not in m.path)
        storeys[index] = replace(
            storey, level=storey.level.replace(elevators=tuple(elevators)), references=references
        )


def _close_ring(storeys: list[Storey], linked: dict[int, Source], findings: list[Finding]) -> None:
    """Linked levels that have one cabin with nowhere to go ride each to the next, in a ring."""
    ring = []
    for index, at in linked.items():
        idle = [cabin.name for cabin in storeys[index].level.elevators if not cabin.destinations]
        if len(idle) == 1:
            ring.append((index, idle[0]))
        elif idle and len(linked) > 1:
            message = f"The level stays out of the elevator ring: {', '.join(idle)} could each be its cabin."
            findings.append(warning("ambiguous-ring", message, at, f"floor:{storeys[index].level.id}"))
    for (index, name), (_, following) in zip(ring, ring[1:] + ring[:1], strict=True):
        if name != following:
            level = storeys[index].level
            cabins = tuple(
                c.replace(destinations=(following,)) if c.name == name else c for c in level.elevators
            )
            storeys[index] = replace(storeys[index], level=level.replace(elevators=cabins))


def _graph_of(group: Sequence[Linked], ids: Ids) -> StatedGraph:
    """The graph that some levels of one world, all under one prefix, bring along."""
    world, prefix = group[0].world, group[0].prefix
    renames: dict[Id, Id | None] = dict.fromkeys(map(id_of, world.definitions))
    for _, mention in world.timers:
        renames[id_of(mention)] = id_of(mention._replace(name=prefix + mention.name))
    for link in group:
        for entity in map(id_of, link.storey.definitions):
            renames[entity] = Id(entity.kind, link.id if entity.kind == "floor" else prefix + entity.name)

    def rename(entity: Id) -> Id | None:
        kind = world.vocabulary.kinds.get(entity.kind)
        is_shared = entity.kind == "material" or (kind is not None and kind.auto)
        return renames.get(entity, entity if is_shared else Id(entity.kind, prefix + entity.name))

    return relabelled(world.stated, ids, rename)
