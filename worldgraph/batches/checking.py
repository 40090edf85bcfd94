"""A check for each world. Severities and baselines are applied here, where the project's files are."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields

from pyoxigraph import NamedNode, RdfFormat, parse

from kg_core.check.report import Report
from kg_core.check.shacl.engines import EngineName
from kg_core.check.shacl.shapes import ShapeFinding
from kg_core.findings import Finding, InvalidWorldError
from kg_core.view import View
from ontology.errors import WorldgraphError
from world_io.loading import LoadedWorld
from world_io.resolution import find_world
from world_io.settings import Settings, settings_for
from worldgraph.batches.batch import Batch
from worldgraph.batches.manifest import Entry
from worldgraph.batches.parcel import Parcel, WorldTask
from worldgraph.batches.task import Json, Product
from worldgraph.checking import Checked, CheckOptions, all_findings, refused, under_policy


@dataclass(frozen=True)
class Check(WorldTask):
    engine: EngineName
    robot_radius: float | None

    @property
    def name(self) -> str:
        return self.world.spec

    def run(self) -> Product:
        try:
            return super().run()
        except InvalidWorldError as refusal:
            return Product({"opens": False, "findings": list(map(_written, refusal.findings))})

    def run_on(self, loaded: LoadedWorld) -> Product:
        found = all_findings(View(loaded.model), self.engine, self.robot_radius)
        return Product({"opens": True, "iri": loaded.model.ids.base, "findings": list(map(_written, found))})


def check_all(batch: Batch, specs: Sequence[str], options: CheckOptions) -> Iterator[Checked]:
    tasks = [Check(Parcel(spec, options.packages), options.engine, _radius(spec, options)) for spec in specs]
    return (_checked(entry, options) for _, entry in batch.run(tasks))


def _radius(spec: str, options: CheckOptions) -> float | None:
    settings = Settings()
    with suppress(WorldgraphError, OSError):  # The check itself reports it.
        settings = settings_for(find_world(spec))
    return options.robot_radius or settings.robot_radius


def _checked(entry: Entry, options: CheckOptions) -> Checked:
    spec, result = entry.item, entry.result
    if entry.error is not None:
        return refused(spec, WorldgraphError(entry.error), options)
    found = list(map(_read, result["findings"]))
    if not result["opens"]:
        return refused(spec, InvalidWorldError(found), options)
    folder = find_world(spec)
    try:
        return Checked(
            Report(spec, under_policy(found, folder, options), options.strict), folder, result["iri"]
        )
    except (WorldgraphError, OSError) as problem:
        return refused(spec, problem, options)


def _written(finding: Finding) -> Json:
    data = {own.name: value for own in fields(Finding) if (value := getattr(finding, own.name)) is not None}
    if isinstance(finding, ShapeFinding):
        data["shacl"] = {word.value: str(term) for word, term in finding.shacl.items()}
    return data


def _read(data: Json) -> Finding:
    own = {key: value for key, value in data.items() if key != "shacl"}
    if "position" in own:
        own["position"] = tuple(own["position"])
    if "shacl" not in data:
        return Finding(**own)
    text = "".join(f"_:result {NamedNode(word)} {term} .\n" for word, term in data["shacl"].items())
    return ShapeFinding(**own, shacl={q.predicate: q.object for q in parse(text, RdfFormat.N_TRIPLES)})
