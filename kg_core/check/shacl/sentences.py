"""A plain sentence for a violation, made from its shape, so that it is the same whichever engine ran."""

import re
from collections.abc import Mapping

from pyoxigraph import BlankNode, NamedNode, Triple

from kg_core.check.shacl.violations import ANONYMOUS, Violation
from kg_core.check.stated_words import spelt
from kg_core.findings import Source
from kg_core.view import View
from ontology.graph import Graph, Term
from ontology.namespaces import RDF, SH, local_name

_REQUIREMENTS: Mapping[str, str] = {
    "class": "be a {}",
    "datatype": "be of type {}",
    "nodeKind": "be of the kind {}",
    "minInclusive": "be at least {}",
    "maxInclusive": "be at most {}",
    "minExclusive": "be above {}",
    "maxExclusive": "be below {}",
    "minLength": "have at least {} characters",
    "maxLength": "have at most {} characters",
    "pattern": "match {}",
    "languageIn": "be in one of the languages {}",
    "uniqueLang": "have only one value in each language",
    "in": "be one of {}",
    "hasValue": "include {}",
    "equals": "be the same as its {}",
    "disjoint": "differ from its {}",
    "lessThan": "be less than its {}",
    "lessThanOrEquals": "be at most its {}",
    "minCount": "have at least {}",
    "maxCount": "have at most {}",
    "not": "not fit {}",
    "node": "fit {}",
    "and": "fit all of {}",
    "or": "fit one of {}",
    "xone": "fit exactly one of {}",
    "closed": "have no other properties",
    "qualifiedMinCount": "have at least {}",
    "qualifiedMaxCount": "have at most {}",
}
"""By the parameter of a constraint component: what a value must do."""
_PATH_SIGNS = {
    SH.inversePath: "^{}",
    SH.zeroOrMorePath: "{}*",
    SH.oneOrMorePath: "{}+",
    SH.zeroOrOnePath: "{}?",
}


class Describer:
    def __init__(self, view: View, shapes: Graph) -> None:
        self._view, self._model, self._shapes = view, view.model, shapes
        self._facts = {reified.node: reified.fact for reified in reversed(view.model.stated.reified)}

    def triple(self, violation: Violation) -> Triple | None:
        """The triple at fault, a stated one if there is a choice. None where something is missing instead."""
        shapes, focus = self._shapes, violation.focus
        path = shapes.value(violation.shape, SH.path)
        predicate = path or shapes.value(violation.shape, SH.targetSubjectsOf)
        if not isinstance(predicate, NamedNode) or not isinstance(focus, NamedNode | BlankNode):
            return None
        exact = [violation.value] if path and violation.value is not None else None
        triples = [
            Triple(focus, predicate, value) for value in exact or self._view.graph.objects(focus, predicate)
        ]
        return max(triples, key=lambda triple: triple in self._model.stated, default=None)

    def sentence(self, violation: Violation, at: Source) -> str:
        if violation.component == SH.SPARQLConstraintComponent:
            return self._from_sparql(violation)
        focus, path = self._show(violation.focus), self._shapes.value(violation.shape, SH.path)
        triple, message = self.triple(violation), self._shapes.text(violation.shape, SH.message)
        if triple and (violation.value is not None or not path):
            about = f"{focus} {spelt(triple.predicate, at, self._model)} {self._show(triple.object)}"
        else:
            about = focus
        if message:
            return f"{about}: {message}"
        if violation.causes:
            joint = " Or else: " if violation.component == SH.OrConstraintComponent else " "
            return joint.join(sorted({self.sentence(cause, at) for cause in violation.causes}))
        return self._from_component(violation, about, self._path(path, at) if path else None)

    def _from_component(self, violation: Violation, about: str, path: str | None) -> str:
        name = local_name(violation.component) if isinstance(violation.component, NamedNode) else ""
        parameter = name[:1].lower() + name[1:].removesuffix("ConstraintComponent")
        if parameter not in _REQUIREMENTS:
            return f"{about} does not fit {self._argument(violation.shape)}."
        must = self._requirement(violation.shape, parameter)
        if parameter.startswith("qualified"):
            inner = self._shapes.value(violation.shape, SH.qualifiedValueShape)
            return f"{about} must {must} {path} that would fit {inner and self._argument(inner)}."
        if parameter.endswith("Count"):
            found = self._count(violation)
            return f"{about} must {must} {path}{'' if found is None else f', and has {found}'}."
        if violation.value is None and path:
            return f"The {path} of {about} must {must}."
        return f"{about}: It must {must}." if path else f"{about} must {must}."

    def _from_sparql(self, violation: Violation) -> str:
        constraints = self._shapes.objects(violation.shape, SH.sparql)
        focus = self._show(violation.focus)
        if not any(self._shapes.value(node, SH.message) for node in (violation.shape, *constraints)):
            return f"{focus} fails the query of {self._argument(violation.shape)}."
        iris = rf"<?({re.escape(self._model.ids.base)}#[\w%~./-]*[\w%~-])>?"
        message = re.sub(iris, lambda match: self._show(NamedNode(match[1])), violation.message)
        return message if focus in message else f"{focus}: {message}"

    def _count(self, violation: Violation) -> int | None:
        path = self._shapes.value(violation.shape, SH.path)
        return len(self._view.graph.objects(violation.focus, path)) if isinstance(path, NamedNode) else None

    def _requirement(self, shape: Term, parameter: str) -> str:
        arguments = map(self._argument, self._shapes.objects(shape, SH[parameter]))
        return _REQUIREMENTS[parameter].format(" and ".join(sorted(arguments)))

    def _argument(self, term: Term) -> str:
        """A shape without a name is told by what it requires."""
        if self._shapes.value(term, RDF.first) is not None:
            return ", ".join(map(self._argument, self._shapes.members(term)))
        if not (isinstance(term, NamedNode) and term.value.startswith(ANONYMOUS)):
            return self._model.show(term)
        needs = [
            self._requirement(term, name) for name in _REQUIREMENTS if self._shapes.objects(term, SH[name])
        ]
        needs += [self._argument(inner).strip("[]") for inner in self._shapes.objects(term, SH.property)]
        path = self._shapes.value(term, SH.path)
        start = f"its {self._path(path, Source(''))} must " if path else ""
        return f"[{start}{' and '.join(needs)}]"

    def _path(self, path: Term, at: Source) -> str:
        """As SPARQL writes it."""
        if isinstance(path, NamedNode):
            return spelt(path, at, self._model)
        for operator, form in _PATH_SIGNS.items():
            if (inner := self._shapes.value(path, operator)) is not None:
                return form.format(self._path(inner, at))
        choices = self._shapes.value(path, SH.alternativePath)
        steps = [self._path(step, at) for step in self._shapes.members(choices or path)]
        return f"({'|'.join(steps)})" if choices else "/".join(steps)

    def _show(self, term: Term) -> str:
        """A fact's params and a blank node have no name that the user wrote, so they are told otherwise."""
        if fact := self._facts.get(term):
            return f"'{self._model.show(fact)}' with"
        return "an entity without an id" if isinstance(term, BlankNode) else self._model.show(term)
