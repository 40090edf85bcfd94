"""Checks worlds under their project's settings. A world that cannot be read is a finding."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kg_core.check.policy import Override, overridden, with_mend
from kg_core.check.report import Report
from kg_core.check.runner import check_view
from kg_core.check.shacl.engines import ENGINES, EngineName
from kg_core.findings import Finding, InvalidWorldError, Source, error, in_order
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from world_io.assets.overrides import override_mistakes
from world_io.baseline import Baseline
from world_io.loading import without_collection
from world_io.settings import settings_for
from worldgraph.arguments import as_texts
from worldgraph.opening import open_in_project


@dataclass(frozen=True)
class CheckOptions:
    """What is given here wins over `worldgraph.toml`."""

    strict: bool = False
    fail_on: Sequence[str] = ()
    ignore: Sequence[str] = ()
    engine: EngineName = "shifty"
    robot_radius: float | None = None
    baseline: Baseline | None = None
    packages: Sequence[Path] = ()

    def __post_init__(self) -> None:
        self.overrides()
        if self.engine not in ENGINES:
            raise WorldgraphError(
                f"Unknown engine '{self.engine}'.{spelling_or_choices(self.engine, ENGINES)}"
            )
        require_radius(self.robot_radius)

    def overrides(self) -> list[Override]:
        raised = [Override(code, "error") for code in _codes(self.fail_on)]
        return [*raised, *(Override(code, "ignore") for code in _codes(self.ignore))]


@dataclass(frozen=True)
class Checked:
    report: Report
    folder: Path | None = None
    """None if the world could not be read, or lies in no folder."""
    iri: str | None = None


def require_radius(robot_radius: float | None) -> None:
    if robot_radius is not None and not 0 < robot_radius < 100:
        raise WorldgraphError(f"A robot's radius is in metres and above 0; found {robot_radius:g}.")


def check_path(spec: str, options: CheckOptions) -> Checked:
    try:
        loaded = open_in_project(spec, packages=options.packages)
        findings = findings_of(View(loaded.model), loaded.folder.root, options)
    except (WorldgraphError, OSError) as problem:
        return refused(spec, problem, options)
    return Checked(Report(spec, findings, options.strict), loaded.folder.root, loaded.model.ids.base)


def findings_of(view: View, folder: Path | None, options: CheckOptions) -> tuple[Finding, ...]:
    found = all_findings(view, options.engine, options.robot_radius or settings_for(folder).robot_radius)
    return under_policy(found, folder, options)


def all_findings(view: View, engine: EngineName, robot_radius: float | None) -> tuple[Finding, ...]:
    with without_collection():
        found = check_view(view, engine=engine, robot_radius=robot_radius)
    return in_order([*found, *map(with_mend, override_mistakes(view.model))])


def under_policy(found: Sequence[Finding], folder: Path | None, options: CheckOptions) -> tuple[Finding, ...]:
    """With the severities that the project and the call give them, and without those of the baseline."""
    settings = settings_for(folder)
    findings = overridden(found, [*settings.overrides, *options.overrides()])
    baseline = options.baseline or (settings.baseline and Baseline.read(settings.baseline))
    return baseline.new_findings(folder, findings) if baseline and folder else findings


def refused(spec: str, problem: Exception, options: CheckOptions) -> Checked:
    """Nothing sets aside the mistakes that keep a world from opening: it would pass without being checked."""
    if not isinstance(problem, InvalidWorldError):
        problem = InvalidWorldError([error("unreadable-file", str(problem), Source(spec))])
    return Checked(Report(spec, tuple(map(with_mend, problem.findings)), options.strict))


def _codes(given: Sequence[str]) -> list[str]:
    """Each may be a comma list."""
    return [code.strip() for each in as_texts(given) for code in each.split(",")]
