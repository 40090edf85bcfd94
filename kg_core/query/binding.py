"""Gives variables of a query their values beforehand.

Oxigraph can do so only for variables that a query selects, and the SPARQL protocol not at all. So each
variable token gives way to the term in its N-Triples form, in which no text can end its own quotes.
"""

from collections.abc import Mapping

from pyoxigraph import Literal, NamedNode

from kg_core.query.errors import QueryError
from kg_core.query.tokens import Token, code_tokens
from ontology.namespaces import XSD

Constant = NamedNode | Literal

_CLAUSES = frozenset({"SELECT", "BY", "VALUES"})
"""In these, a variable may stand where a bare term may not."""
_CLAUSE_ENDS = frozenset({"{", "}", "HAVING", "LIMIT", "OFFSET"})


def bound(text: str, terms: Mapping[str, Constant]) -> str:
    tokens, pieces, copied = code_tokens(text) if terms else [], [], 0
    clause, braces, brackets = "", 0, 0
    for index, token in enumerate(tokens):
        braces += {"{": 1, "}": -1}.get(token.text, 0)
        brackets += {"(": 1, ")": -1}.get(token.text, 0)
        if token.keyword in _CLAUSES:
            clause, brackets = token.keyword, 0
        elif (token.keyword or token.text) in _CLAUSE_ENDS and (not brackets or clause == "VALUES"):
            clause = ""
        if token.kind != "variable" or (term := terms.get(token.text[1:])) is None:
            continue
        before = tokens[max(0, index - 2) : index]
        if clause == "VALUES" or _keyword(before[-1:]) == "AS":
            raise QueryError(f"The query itself gives {token.text} a value, so it cannot be a parameter.")
        start = token.offset
        if _keyword(before[:1]) == "BOUND":
            start, written = before[0].offset, "(true"
        else:
            written = _written(token, term, "" if brackets else clause, _keyword(before[-1:]), braces > 0)
        pieces += [text[copied:start], f" {written} "]
        copied = token.offset + len(token.text)
    return "".join(pieces) + text[copied:]


def _keyword(tokens: list[Token]) -> str:
    return tokens[0].keyword if tokens else ""


def _written(variable: Token, term: Constant, clause: str, after: str, in_subquery: bool) -> str:
    if after in ("LIMIT", "OFFSET") and isinstance(term, Literal) and term.datatype == XSD.integer:
        return str(int(term.value))
    if clause == "SELECT":
        # The outer query has the term too, and may not assign a variable that its subquery has.
        return f"({term} AS {variable.text}{f'_{variable.offset}' if in_subquery else ''})"
    return f"({term})" if clause == "BY" else str(term)
