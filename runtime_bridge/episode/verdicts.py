"""Sums up an episode."""

import math
from collections.abc import Collection, Iterable

from kg_core.scenario.atoms import Not
from kg_core.scenario.robots import Gesture, Goto, Reach
from runtime_bridge.episode.episode import Episode
from runtime_bridge.episode.metrics import COLLISION_KINDS
from runtime_bridge.episode.result import ConditionResult, HumanResult, PhaseResult, RobotResult, RunResult
from runtime_bridge.episode.runner import Runner
from runtime_bridge.episode.task import UNJUDGED, Attempt
from runtime_bridge.judging.monitors import Verdict
from runtime_bridge.judging.truth import all_of


def result_of(episode: Episode) -> RunResult:
    """For an episode that is over."""
    levels, runners = episode.stage.layout.levels, episode.runners.values()
    unsure = {name for gap in episode.crowd.not_simulated for name in gap.people}
    robots = [_robot(runner, levels[runner.place.level].id, unsure) for runner in runners]
    conditions = _conditions(episode.watch.verdicts, unsure, is_cut_short=any(map(_is_cut_short, runners)))
    by_kind = {
        kind: sum(robot.collisions_by_kind[kind] for robot in robots) for kind in COLLISION_KINDS.values()
    }
    return RunResult(
        world=episode.stage.world.model.name,
        scenario=episode.stage.file.name or None,
        seed=episode.seed,
        success=all_of([*(robot.success for robot in robots), *(c.verdict for c in conditions)]),
        time=episode.decided_at or 0.0,
        duration=episode.time,
        collisions=sum(by_kind.values()),
        collisions_by_kind=by_kind,
        robots=robots,
        humans=[
            HumanResult(
                name,
                name in episode.people.rows,
                levels[t.level].id,
                rounded(t.start),
                rounded(t.xy),
                round(t.path_length, 3),
                t.set_off,
            )
            for name, t in episode.tracks.by_name.items()
        ],
        conditions=conditions,
        not_simulated=episode.not_simulated,
        moved=moved_poses(episode),
    )


def moved_poses(episode: Episode) -> list[str]:
    return [
        f"The {what} of {name} at {_point(written)} on level {level} is not on free floor."
        f" It moves to {_point(used)}."
        for name, what, level, written, used in (*episode.moved_robots, *episode.crowd.moved)
    ]


def rounded(values: Iterable[float]) -> list[float]:
    return [round(float(value), 3) + 0.0 for value in values]


def _point(xy: Iterable[float]) -> str:
    return ",".join(f"{round(value, 2) + 0.0:g}" for value in xy)


def _is_cut_short(runner: Runner) -> bool:
    """It never got past a wait for something that is not simulated."""
    return any(attempt.reason == UNJUDGED and attempt.may_be_done for attempt in runner.task.attempts)


def _robot(runner: Runner, level: str, unsure: Collection[str]) -> RobotResult:
    task, meter, pose = runner.task, runner.meter, runner.place.pose
    phases = [_phase(attempt, unsure) for attempt in task.attempts]
    conditions = _conditions(task.watch.verdicts, unsure, is_cut_short=_is_cut_short(runner))
    success = all_of([*(phase.verdict for phase in phases), *(c.verdict for c in conditions)])
    shortest = runner.journeys.shortest_length()
    efficiency = shortest / max(shortest, meter.path_length) if shortest else 1.0
    return RobotResult(
        name=runner.robot.name,
        success=success,
        time=task.end or 0.0,
        path_length=round(meter.path_length, 3),
        shortest_path=round(shortest, 3),
        spl=None if success is None else round(success * efficiency, 3),
        collisions=sum(meter.collisions.values()),
        collisions_by_kind=dict(meter.collisions),
        min_person_distance=_if_finite(meter.person_distance),
        personal_space_time=round(meter.personal_space_time, 3),
        min_time_to_collision=_if_finite(meter.time_to_collision),
        mean_jerk=round(meter.mean_jerk, 3),
        ran_red_signal=meter.red_signals,
        level=level,
        pose=rounded((*pose.xy, pose.yaw)),
        phases=phases,
        conditions=conditions,
    )


def _phase(attempt: Attempt, unsure: Collection[str]) -> PhaseResult:
    phase, kind = attempt.phase, type(attempt.phase).__name__.lower()
    verdicts = [v for v in attempt.watch.verdicts if v.time is not None or not attempt.is_dropped]
    conditions = _conditions(verdicts, unsure, is_cut_short=attempt.done is None)
    verdict = all_of([attempt.done, *(condition.verdict for condition in conditions)])
    target = phase.gesture if isinstance(phase, Gesture) else None
    if isinstance(phase, Goto | Reach):
        pose = phase.goto if isinstance(phase, Goto) else phase.reach
        target = pose.place or _point(pose.xy)
    reason = (
        attempt.reason
        or {True: "", False: "A condition failed.", None: "A condition has no verdict."}[verdict]
    )
    return PhaseResult(attempt.number, kind, target, verdict, reason, attempt.start, attempt.end, conditions)


def _conditions(
    verdicts: Iterable[Verdict], unsure: Collection[str], *, is_cut_short: bool
) -> list[ConditionResult]:
    """Also unknown are those about people who are partly simulated, and those that had no fair chance."""
    results = []
    for condition, verdict, time in verdicts:
        claims = [atom.atom if isinstance(atom, Not) else atom for atom in (condition.p, condition.q)]
        is_unsure = any(
            getattr(claim, role, None) in unsure for claim in claims for role in ("subject", "other")
        )
        if is_unsure or (is_cut_short and verdict is False and time is None):
            verdict, time = None, None
        q = str(condition.q) if condition.q else None
        results.append(ConditionResult(condition.op, str(condition.p), q, verdict, time, condition.text))
    return results


def _if_finite(value: float) -> float | None:
    return round(value, 3) if math.isfinite(value) else None
