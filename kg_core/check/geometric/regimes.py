"""Gates, plates, sounds, lights and cabins that follow a regime which nothing asserts."""

from collections.abc import Iterable, Iterator

from geometry.layout.level import Entry
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Elevator
from geometry.layout.semantics import primitives
from geometry.layout.things import Human, Object
from geometry.layout.zones import Zone
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding, Source, warning
from kg_core.ids import Id
from ontology.spelling import did_you_mean

FOLLOWING_PARAMS = ("unlock_on", "press_on", "sound_on", "light_on")
FOLLOWERS_IN_SCENARIO = {"objects": "obj", "sounds": "sound", "lights": "light"}


def unasserted_regimes(scene: Scene) -> Iterator[Finding]:
    """The world may follow a regime that only one of its scenarios asserts."""
    model = scene.model
    in_world = _asserted(model.layout.entries.values())
    anywhere = in_world | _asserted(s for file in model.scenarios.values() for s in file.scenario.sounds)
    for entry in model.layout.entries.values():
        for key, regime in _unasserted(entry, anywhere):
            yield _finding(Id.of(entry), key, regime, anywhere, model.source(model.ids.of(entry)))
    for file in model.scenarios.values():
        asserted = in_world | _asserted(file.scenario.sounds)
        for group, kind in FOLLOWERS_IN_SCENARIO.items():
            for index, entry in enumerate(getattr(file.scenario, group)):
                for key, regime in _unasserted(entry, asserted):
                    yield _finding(Id(kind, entry.name), key, regime, asserted, file.source(group, index))


def _finding(entity: Id, key: str, regime: str, asserted: set[str], at: Source) -> Finding:
    message = f"{entity} follows the regime '{regime}' in {key}, which nothing asserts."
    mend = (
        did_you_mean(regime, asserted).strip() or f"Add a schedule with 'regime: {regime}', or remove {key}."
    )
    return warning("unasserted-regime", message, at, str(entity), mend)


def _asserted(entries: Iterable[Entry]) -> set[str]:
    return {regime for entry in entries for key, regime in _params(entry) if key == "regime"}


def _unasserted(entry: Entry, asserted: set[str]) -> list[tuple[str, str]]:
    followed = [(key, value) for key, value in _params(entry) if key in FOLLOWING_PARAMS]
    match entry:
        case Elevator():
            followed.append(("recall_on", entry.recall_on or ""))
        case Light():
            followed.append(("light_on", entry.light_on))
        case Object(light=switch) if switch:
            followed.append(("light_on", switch.light_on))
        case Zone(ceiling=ceiling) if ceiling and ceiling.lights:
            followed.append(("light_on", ceiling.lights.light_on))
    regimes = dict.fromkeys((key, value.removeprefix("!").strip()) for key, value in followed)
    return [(key, regime) for key, regime in regimes if regime and regime not in asserted]


def _params(entry: Entry) -> list[tuple[str, str]]:
    if isinstance(entry, Object | Human | Light):
        return []
    return [(key, str(v)) for field in primitives(entry.semantics) for key, v in field.params.items() if v]
