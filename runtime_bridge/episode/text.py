"""The outcome of episodes, in words."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from runtime_bridge.episode.result import ConditionResult, RobotResult, RunResult

VERDICTS = {True: "succeeded", False: "failed", None: "no verdict"}
_MARKS = {True: "ok", False: "FAILED", None: "unknown"}


def headline(result: RunResult) -> str:
    title = f"{result.world}/{result.scenario}" if result.scenario else result.world
    return f"{title}, seed {result.seed}: {VERDICTS[result.success]} after {result.time:g} s"


def report(result: RunResult) -> Iterator[str]:
    yield headline(result)
    yield from (_condition(condition, "  ") for condition in result.conditions)
    for robot in result.robots:
        yield from _robot(robot)
    if result.humans:
        walked = sum(human.path_length for human in result.humans)
        yield f"People: {len(result.humans)}, who walked {walked:.0f} m in all."


def summary(results: Sequence[RunResult]) -> str:
    unknown = sum(result.success is None for result in results)
    words = [f"{sum(bool(result.success) for result in results)} of {len(results)} episodes succeeded"]
    words += [f"{unknown} had no verdict"] * bool(unknown)
    if spls := [robot.spl for result in results for robot in result.robots if robot.spl is not None]:
        words.append(f"mean SPL {fmean(spls):.2f}")
    return ", ".join([*words, f"collisions {sum(result.collisions for result in results)}."])


def _robot(robot: RobotResult) -> Iterator[str]:
    kinds = ", ".join(f"{kind} {count}" for kind, count in robot.collisions_by_kind.items() if count)
    spl = "" if robot.spl is None else f", SPL {robot.spl:.2f}"
    drive = f"{robot.path_length:.1f} m in {robot.time:g} s{spl}, mean jerk {robot.mean_jerk:.1f} m/s³"
    yield f"{robot.name}: {drive}, collisions: {kinds or 'none'}"
    if robot.ran_red_signal:
        yield f"  red signals run: {robot.ran_red_signal}"
    if (nearest := robot.min_person_distance) is not None:
        soonest = robot.min_time_to_collision
        threat = "" if soonest is None else f", least time to collision {soonest:.1f} s"
        yield f"  nearest person {nearest:.2f} m, {robot.personal_space_time:g} s in personal space{threat}"
    for phase in robot.phases:
        what = " ".join(filter(None, (phase.kind, phase.target)))
        yield f"  {_MARKS[phase.verdict]:8}phase {phase.phase}: {what}. {phase.reason}".rstrip()
        yield from (_condition(condition, "    ") for condition in phase.conditions)
    yield from (_condition(condition, "  ") for condition in robot.conditions)


def _condition(condition: ConditionResult, indent: str) -> str:
    atoms = f"{condition.p}; {condition.q}" if condition.q else condition.p
    when = "" if condition.time is None else f" (at {condition.time:g} s)"
    return f"{indent}{_MARKS[condition.verdict]:8}{condition.op}: {atoms}{when}"
