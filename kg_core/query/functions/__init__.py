"""The functions that queries and rules may call: GeoSPARQL in metres, and our own under `wgf:`."""

from inspect import Parameter, signature

from pyoxigraph import Literal, NamedNode
from shapely.errors import ShapelyError

from kg_core.query.functions.arguments import ArgumentError, Function
from kg_core.query.functions.geosparql import GEOSPARQL
from kg_core.query.functions.wayfinding import Wayfinding
from ontology.graph import Term
from ontology.namespaces import GEOF, WGF

_STANDARD = {GEOF[name]: function for name, function in GEOSPARQL.items()}


def custom_functions(
    wayfinding: Wayfinding, complaints: dict[NamedNode, str] | None = None
) -> dict[NamedNode, Function]:
    """A wrong argument gives unbound, and `complaints` gets the first cause for each function."""
    noted = {} if complaints is None else complaints
    own: dict[str, Function] = {
        "walkingDistance": wayfinding.walking_distance,
        "lineOfSight": wayfinding.line_of_sight,
        "reaches": wayfinding.reaches,
    }
    table = {**_STANDARD, **{WGF[name]: function for name, function in own.items()}}
    return {name: _guarded(name, function, noted) for name, function in table.items()}


def _guarded(name: NamedNode, function: Function, complaints: dict[NamedNode, str]) -> Function:
    def call(*arguments: Term) -> Literal | NamedNode | None:
        try:
            return function(*arguments)
        except (ArgumentError, ShapelyError) as problem:
            complaints.setdefault(name, str(problem).strip().rstrip("."))
        except TypeError:
            if not (cause := _miscount(function, len(arguments))):
                raise
            complaints.setdefault(name, cause)
        return None

    return call


def _miscount(function: Function, given: int) -> str | None:
    parameters = signature(function).parameters.values()
    fixed = [parameter for parameter in parameters if parameter.kind != Parameter.VAR_POSITIONAL]
    least, is_open = sum(p.default is Parameter.empty for p in fixed), len(fixed) < len(parameters)
    if least <= given and (is_open or given <= len(fixed)):
        return None
    wanted = f"at least {least}" if is_open else " or ".join(map(str, range(least, len(fixed) + 1)))
    return f"it takes {wanted} argument{'' if wanted == '1' else 's'}, and got {given}"
