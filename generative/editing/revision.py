"""A world's layout and graph while they are being edited, with a record of what could not be kept."""

from collections.abc import Collection, Iterable, Iterator

from pyoxigraph import BlankNode, Literal, Triple

from generative.brief import Brief
from generative.plans.plan import MAIN_ENTRANCE
from generative.requirements import requirements
from geometry.layout.document import WorldDocument
from geometry.layout.level import LEVEL_LISTS, Level
from geometry.layout.references import REFERENCES, mentions
from kg_core.builder import GraphBuilder
from kg_core.editing import edited
from kg_core.ids import CONSTRAINT_KIND, Id
from kg_core.stated import StatedGraph
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.graph import Term
from ontology.namespaces import RDF, WG
from ontology.vocabulary import Vocabulary
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.graph_files.choice import graph_files
from world_io.loading import LoadedWorld

GOES_WITHOUT_SAYING = frozenset(
    {RDF.type, WG.type, WG.description, WG.hasPurpose, WG.contains, WG.restrictedTo, WG.bars}
)
"""Nobody misses these when their subject has gone."""


class Revision:
    def __init__(self, loaded: LoadedWorld, view: View) -> None:
        self.loaded, self.view, self.model = loaded, view, loaded.model
        self.levels = {level.id: level for level in loaded.document.levels if isinstance(level, Level)}
        """Without those that are linked from other worlds."""
        self.defaults = loaded.document.defaults
        self.added: list[Triple] = []
        self.removed: set[Triple] = set()
        self.lost: list[str] = []

    def builder(self) -> GraphBuilder:
        return GraphBuilder(self.model.ids, Vocabulary.of())

    def level_of(self, name: str) -> Level:
        level = self.model.layout.level_of[name].id
        if level not in self.levels:
            raise WorldgraphError(f"{name} is on a level that is linked from another world. Edit it there.")
        return self.levels[level]

    def replace_list(self, level: Level, key: str, entries: Iterable[object]) -> None:
        self.levels[level.id] = self.levels[level.id].replace(**{key: tuple(entries)})

    def drop_node(self, node: Term) -> None:
        """With the lists that hang from it."""
        if isinstance(node, Literal):
            return
        for predicate, values in self.model.stated.graph.about(node).items():
            for value in values:
                triple = Triple(node, predicate, value)
                if triple not in self.removed:
                    self.removed.add(triple)
                    if isinstance(value, BlankNode):
                        self.drop_node(value)

    def forget(self, gone: Collection[Id]) -> None:
        """Takes out all that speaks of entities that are no longer in the layout."""
        model, names = self.model, {entity.name for entity in gone}
        gone = [*gone, *self._drop_dependants(names)]
        nodes = {model.ids.iri(*entity) for entity in gone}
        for constraint in model.stated.own().constraints(model.vocabulary):
            if nodes.intersection(constraint.scope):
                self.drop_node(constraint.node)
                if not model.stated.graph.objects(constraint.node, WG.requiredOf):
                    self.lost.append(f"the constraint {model.show(constraint.node)}")
        statements = {reified.node for reified in model.stated.reified}
        for triple in model.stated.own():
            if (triple.subject in nodes or triple.object in nodes) and triple not in self.removed:
                self.removed.add(triple)
                if triple.predicate not in GOES_WITHOUT_SAYING and triple.subject not in statements:
                    self.lost.append(f"the fact {model.show(triple)}")

    def _drop_dependants(self, names: set[str]) -> Iterator[Id]:
        """A light on a lamp goes with the lamp, and a person with the room that they walk to."""
        for level in list(self.levels.values()):
            for key in ("humans", "lights", "sounds", "microphones"):
                entries = getattr(level, key)
                places = [keys[1:] for keys, kinds in REFERENCES.items() if keys[0] == key and kinds]
                orphans = [
                    entry
                    for entry in entries
                    if any(name in names for keys in places for _, name in mentions(entry.written(), keys))
                ]
                if orphans:
                    self.replace_list(level, key, (entry for entry in entries if entry not in orphans))
                for entry in orphans:
                    self.lost.append(str(Id.of(entry)) if key in LEVEL_LISTS else "a microphone")
                    yield from [Id.of(entry)] if key in LEVEL_LISTS else ()

    def require(self, before: Brief, brief: Brief) -> None:
        """Restates only the requirements that differ, so those that were changed by hand stay so."""
        entrance, ids = Id("door", MAIN_ENTRANCE), self.model.ids
        old, new = ({found.name: found for found in requirements(b, entrance)} for b in (before, brief))
        builder = self.builder()
        for name in sorted(name for name in old | new if old.get(name) != new.get(name)):
            self.drop_node(node := ids.iri(CONSTRAINT_KIND, name))
            if name in new:
                builder.constraint(
                    f"{CONSTRAINT_KIND}:{name}", new[name].kind, new[name].scope, new[name].params
                )
                self.added.append(Triple(node, WG.requiredOf, ids.world))
        self.added += builder.graph(())

    def stated(self) -> StatedGraph:
        own = self.model.stated.own()
        return edited(self.view, self.added, [triple for triple in self.removed if triple in own])

    def files(self) -> dict[str, bytes]:
        """Only those that change, so that the others keep their comments."""
        files, old = {}, self.loaded.document
        kept = [self.levels.get(level.id) if isinstance(level, Level) else level for level in old.levels]
        ids = {level.id for level in old.levels}
        levels = (*filter(None, kept), *(level for key, level in self.levels.items() if key not in ids))
        document: WorldDocument = old.replace(levels=levels, defaults=self.defaults)
        if (content := dump_world(document)) != dump_world(old):
            files[WORLD_FILE] = content
        if (stated := self.stated()).origins.keys() != self.model.stated.origins.keys():
            vocabulary = vocabulary_with(self.model.vocabulary, stated.uses)
            files |= graph_files(self.loaded.folder, stated, self.model.ids, vocabulary)
        return files


def vocabulary_with(vocabulary: Vocabulary, uses: Iterable[str]) -> Vocabulary:
    in_use = {package.name: package for package in vocabulary.packages}
    built_in = {package.name: package for package in Vocabulary.of().packages}
    names = (reference.partition("@")[0] for reference in uses)
    return Vocabulary(({name: built_in[name] for name in names if name in built_in} | in_use).values())
