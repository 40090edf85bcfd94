"""One play of a scenario, tick by tick."""

import math
from collections.abc import Mapping

from geometry.pose import Pose
from kg_core.ids import Id
from kg_core.scenario.atoms import Inside, Not
from kg_core.scenario.robots import Gesture, Loop, Reach
from ontology.errors import WorldgraphError
from runtime_bridge.backends.interface import ROBOT, Backend, Place
from runtime_bridge.episode.metrics import COLLISION_KINDS
from runtime_bridge.episode.opening import opening
from runtime_bridge.episode.runner import Runner, as_agents, standing
from runtime_bridge.episode.scenery import Scenery
from runtime_bridge.episode.settings import DURATION_S, TIME_LIMIT_S, Settings
from runtime_bridge.episode.stage import TICK_S, Stage
from runtime_bridge.episode.tracks import Tracks
from runtime_bridge.judging.monitors import Watch
from runtime_bridge.judging.signals import StopLines
from runtime_bridge.judging.subjects import rows_named
from runtime_bridge.judging.unknowns import unknown_atoms
from runtime_bridge.robots.base import Twist
from runtime_bridge.state import Agents, Teleport


class Episode:
    """On each tick the mechanisms move first, then the people and then the robots. Then all is judged."""

    people: Agents
    agents: Agents
    """The robots, and then the people."""

    def __init__(self, stage: Stage, backend: Backend, settings: Settings, seed: int) -> None:
        self.stage, self.backend, self.seed = stage, backend, seed
        has_task = any(robot.phases for robot in stage.scenario.robots)
        self.limit = settings.duration or settings.time_limit or (TIME_LIMIT_S if has_task else DURATION_S)
        self._ends_early = has_task and settings.duration is None
        self.tick, self.is_over, self.has_timed_out = 0, False, False
        self.decided_at: float | None = None
        self.events: list[dict[str, object]] = []
        """All that has happened, as a recording writes it."""

        start = opening(stage, seed, self.limit, ignore_robots=settings.ignore_robot)
        self.mechanisms, self.crowd, places, self.moved_robots = start
        mechanisms, waiting = self.mechanisms, standing(stage.robots, places)
        backend.load(stage.scene, list(zip(stage.robots, places, strict=True)))
        self.scenery = Scenery(stage, backend, mechanisms, self.crowd)
        self.runners = {
            robot.name: Runner(
                stage, n, places[n], self.scenery, mechanisms, mechanism_map=settings.mechanism_map
            )
            for n, robot in enumerate(stage.robots)
        }
        self.watch = Watch(stage.scenario.conditions, mechanisms.evaluator)
        self.tracks = Tracks()
        self._stop_lines = StopLines(stage.layout, mechanisms)
        self._stop_lines.update(waiting)
        self._doors = [door.id for storey in stage.scene.storeys for door in storey.doors]
        self._robots = waiting
        self.look()
        if clashes := sorted(set(self.runners) & {*self.people.names, *stage.layout.entries}):
            raise WorldgraphError(f"A robot cannot be named '{clashes[0]}': something else has that name.")
        self._judge()

    @property
    def time(self) -> float:
        return round(self.tick * TICK_S, 6)

    @property
    def not_simulated(self) -> list[str]:
        phases = [phase for robot in self.stage.scenario.robots for phase in robot.phases]
        phases += [step for phase in phases if isinstance(phase, Loop) for step in phase.loop]
        kinds = {Gesture: "Gestures", Reach: "Reaches of an arm"}
        return [
            *(
                f"{words} are not simulated, so their phases have no verdict."
                for kind, words in kinds.items()
                if any(isinstance(phase, kind) for phase in phases)
            ),
            *unknown_atoms(self.stage.scenario, self.mechanisms.evaluator, self.agents),
            *(gap.sentence for gap in self.crowd.not_simulated),
            *(
                f"Level {level.id} has pedestrian_walls: false, but its walls stop people all the same."
                for level in self.stage.layout.levels
                if not level.pedestrian_walls
            ),
            *self.mechanisms.left_out,
        ]

    def step(self, commands: Mapping[str, Twist]) -> None:
        """The built-in driver has the robots that are not named."""
        time, mechanisms = self.time, self.mechanisms
        happened = mechanisms.step(time, TICK_S, self.agents)
        for change in happened.changes:
            self.log("change", **change._asdict())
        for sentence in happened.skipped:
            self.log("skipped", text=sentence)
        for teleport in happened.teleports:
            self._carry(teleport)
        others = self._with_boxes(self._robots)
        for news in self.crowd.step(time, TICK_S, others, mechanisms, happened.stimuli):
            self.log(news.what, human=news.person, detail=news.detail)
        self.tick += 1
        self.look()
        bodies = self._with_boxes(self.agents)
        twists = {
            name: runner.command(commands.get(name), time, bodies) for name, runner in self.runners.items()
        }
        for name, reading in self.backend.step(TICK_S, twists).items():
            self.runners[name].reading = reading
        self._read_robots()
        self.agents = self._robots + self.people
        self._measure()
        self._judge()

    def look(self) -> None:
        """Tells the simulator where doors, people and boxes are, and takes stock of the agents."""
        self.people = self.crowd.agents
        self.agents = self._robots + self.people
        self.backend.set_people(self.people)
        self.backend.set_doors({door: self.mechanisms.slabs[door.name].progress for door in self._doors})
        self.scenery.follow()

    def log(self, event: str, **details: object) -> None:
        self.events.append({"type": "event", "time": self.time, "event": event, **details})

    def move_robot(self, name: str, place: Place) -> bool:
        """Whether the simulator has it there afterwards."""
        self.backend.teleport(Id(ROBOT, name), place)
        found = self.backend.locate(Id(ROBOT, name))
        if found is None or found.level != place.level or math.dist(found.pose.xy, place.pose.xy) > 0.1:
            return False
        self.runners[name].jumped(found)
        self._read_robots()
        return True

    def finish(self, reason: str) -> None:
        """What is not done by now fails for this reason."""
        for runner in self.runners.values():
            runner.task.stop(reason)
        self._log_phases()
        self.is_over = True
        if self.decided_at is None:
            self.decided_at = self.time

    def _read_robots(self) -> None:
        self._robots = as_agents(self.stage.robots, [runner.reading for runner in self.runners.values()])

    def _with_boxes(self, agents: Agents) -> Agents:
        return agents + self.mechanisms.moving_bodies if self.mechanisms.movers else agents

    def _carry(self, ride: Teleport) -> None:
        if runner := self.runners.get(ride.agent):
            has_moved = self.move_robot(
                ride.agent, Place(ride.level, Pose(*ride.xy, yaw=runner.place.pose.yaw))
            )
        else:
            try:
                self.crowd.teleport(ride)
                self.tracks.jump(ride.agent)
                has_moved = True
            except WorldgraphError:
                has_moved = False
        if has_moved:
            self.log("ride", agent=ride.agent, level=self.stage.layout.levels[ride.level].id)
        else:
            self.mechanisms.refuse(ride)

    def _measure(self) -> None:
        for name, runner in self.runners.items():
            if runner.task.end is None:
                for thing in runner.measure(self.time, self.people):
                    self.log("collision", robot=name, kind=COLLISION_KINDS[thing.kind], other=str(thing))
        for name, signal in self._stop_lines.update(self._robots):
            if self.runners[name].task.end is None:
                self.runners[name].meter.red_signals += 1
                self.log("ran_red_signal", robot=name, signal=signal)

    def _judge(self) -> None:
        self.tracks.follow(self.time, self.people)
        tasks = [runner.task for runner in self.runners.values()]
        wish = self.watch.update(self.time, self.agents)
        for runner in self.runners.values():
            runner.task.update(self.time, self.agents, runner.place, runner.signal)
            runner.signal = ""
            if wish != "continue":
                runner.task.stop("A condition of the episode failed.")
        self._log_phases()
        working = [task for task in tasks if task.has_phases]
        if (
            self.decided_at is None
            and working
            and all(t.end is not None for t in working)
            and not self._awaits()
        ):
            self.decided_at = self.time
        if wish == "abort_episode" or any(task.aborts for task in tasks):
            self.finish("A failure aborted the episode.")
        elif self.time >= self.limit - 1e-9 or (self._ends_early and self.decided_at is not None):
            self.has_timed_out = self.decided_at is None
            self.finish("The time was up.")

    def _awaits(self) -> bool:
        """Whether a condition may yet come true, although the robots have stopped for good."""
        atoms = (v.condition.p for v in self.watch.verdicts if v.verdict is False and v.time is None)
        claims = (atom.atom if isinstance(atom, Not) else atom for atom in atoms)
        return any(not (isinstance(c, Inside) and rows_named(c.subject, self._robots)) for c in claims)

    def _log_phases(self) -> None:
        for name, runner in self.runners.items():
            for event, attempt in runner.task.take_news():
                outcome = {"done": attempt.done, "reason": attempt.reason} if event == "phase_ended" else {}
                self.log(event, robot=name, phase=attempt.number, **outcome)
