"""Schedules and signals."""

from collections.abc import Iterator

from pyoxigraph import Triple

from geometry.layout.semantics import Schedule, ScheduleSettings, Signal, SignalSettings, settings
from kg_core.ids import Ids
from kg_core.model import WorldModel
from kg_core.projection.facts import asserting, declared, part, values
from ontology.namespaces import WG


def timers(model: WorldModel) -> Iterator[Triple]:
    for schedule in model.layout.schedules:
        yield from _schedule(model.ids, schedule)
    for signal in model.layout.signals:
        yield from _signal(model.ids, signal)


def _schedule(ids: Ids, schedule: Schedule) -> Iterator[Triple]:
    owner, script = ids.of(schedule), settings(schedule.semantics, ScheduleSettings) or ScheduleSettings()
    yield from values(owner, defaultValue=script.default)
    yield from asserting(ids, owner, script.regime)
    for order, window in enumerate(script.windows, start=1):
        node = part(ids, owner, "window", order)
        yield Triple(owner, WG.hasWindow, node)
        yield from declared(node, WG.TimeWindow, f"{schedule.name}/window/{order}")
        yield from values(node, order=order, startTime=window.start, endTime=window.end, value=window.value)


def _signal(ids: Ids, signal: Signal) -> Iterator[Triple]:
    owner, script = ids.of(signal), settings(signal.semantics, SignalSettings) or SignalSettings()
    yield from values(owner, triggerRadius=script.radius)
    if script.position:
        yield from values(owner, x=script.position.x, y=script.position.y)
    yield from asserting(ids, owner, script.regime)
    for order, phase in enumerate(script.phases, start=1):
        node = part(ids, owner, "phase", order)
        yield Triple(owner, WG.hasPhase, node)
        yield from declared(node, WG.SignalPhase, phase.name)
        yield from values(node, order=order, duration=phase.duration, stops=phase.name in script.stop_phases)
