"""The named queries: the `.rq` files in `named/`, each with a header of comments.

    # What it finds, in one sentence.
    # param width: number = 0.9 | What the parameter means.

A parameter's type is `number`, `text`, `entity` or a kind such as `room`. One that ends in `?` may be left
out, and the variable then stays unbound.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from kg_core.query.errors import QueryError
from ontology.spelling import did_you_mean

_PARAMETER = re.compile(r"# param (\w+): (\w+)(\?)?(?: = (.+?))? \| (.+)")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    default: str | None
    is_required: bool
    comment: str

    def __str__(self) -> str:
        usage = f"{self.name}={self.default or self.type.upper()}"
        return usage if self.is_required else f"[{usage}]"


@dataclass(frozen=True)
class NamedQuery:
    name: str
    summary: str
    parameters: Mapping[str, Parameter]
    text: str
    """Its parameters are written `$name`."""


@cache
def named_queries() -> Mapping[str, NamedQuery]:
    entries = files("kg_core.query").joinpath("named").iterdir()
    texts = {e.name.removesuffix(".rq"): e.read_text("utf-8") for e in entries if e.name.endswith(".rq")}
    return {name: _read(name, texts[name]) for name in sorted(texts)}


def named_query(name: str) -> NamedQuery:
    if found := named_queries().get(name.replace("_", "-")):
        return found
    advice = did_you_mean(name, named_queries()) or " 'worldgraph query --list' shows them all."
    raise QueryError(f"There is no query named '{name}'.{advice}")


def _read(name: str, text: str) -> NamedQuery:
    parameters = {
        key: Parameter(key, kind, default or None, not (optional or default), comment)
        for key, kind, optional, default, comment in _PARAMETER.findall(text)
    }
    return NamedQuery(name, text.partition("\n")[0].removeprefix("# "), parameters, text)
