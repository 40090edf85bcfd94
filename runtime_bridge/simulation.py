"""`Simulation`, the public face of a running world. It only wires the parts of an episode together."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import gymnasium

from geometry.layout.scalars import Scalar
from kg_core.query.results import QueryResult
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from runtime_bridge.episode import senses, world_events
from runtime_bridge.episode.live_graph import LiveDataset
from runtime_bridge.episode.planner_map import PlannerMap, planner_map
from runtime_bridge.episode.player import Player, checked_seed
from runtime_bridge.episode.result import RunResult
from runtime_bridge.episode.runner import Runner
from runtime_bridge.episode.senses import Observation
from runtime_bridge.episode.world_events import Where
from runtime_bridge.robots.base import Robot

if TYPE_CHECKING:
    from kg_core.routes.route import Route
    from runtime_bridge.episode.live_routes import LiveRouter

SUCCESS_REWARD = 10.0


class Simulation(gymnasium.Env[Observation, Any]):
    """A scenario that you step, query and change. Get one from `World.simulate`.

    As a Gymnasium environment it is the first robot's. An action is its speed and its turn rate.
    """

    def __init__(self, player: Player, view: View) -> None:
        self._player, self._view = player, view
        robots = player.stage.robots
        self.robots = tuple(robot.name for robot in robots)
        self.action_space = senses.action_space(robots[0] if robots else Robot())
        self.observation_space = senses.observation_space(robots[0] if robots else None)

    def reset(
        self, seed: int | None = None, *, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins an episode. The same seed and commands give the same one. Without a seed, one is drawn."""
        super().reset(seed=None if seed is None else checked_seed(seed))
        self._player.begin(int(self.np_random.integers(2**31)) if seed is None else seed)
        return self.observe(), self._info()

    def step(self, action: Any = None) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Moves on by 0.1 s. `action` may map robots' names to commands. The built-in driver has the rest."""
        episode = self._player.running
        given = action if isinstance(action, Mapping) else {} if action is None else {None: action}
        commands = {self._runner(n).robot.name: senses.as_twist(c) for n, c in given.items() if c is not None}
        first = next(iter(episode.runners.values()), None)
        earned = first.earned if first else 0.0
        self._player.step(commands)
        reward = (first.earned if first else 0.0) - earned
        if episode.is_over and self.result().success:
            reward += SUCCESS_REWARD
        is_truncated = episode.is_over and episode.has_timed_out
        return self.observe(), reward, episode.is_over and not is_truncated, is_truncated, self._info()

    def observe(self, robot: str | None = None) -> Observation:
        """What a robot senses now: `lidar`, `odometry`, `velocity`, its true `pose`, and its `goal`."""
        return senses.observe(self._player.episode, self._runner(robot)) if self.robots or robot else {}

    def signal(self, signal: str, robot: str | None = None) -> None:
        """The robot sends this with its next step. It ends a phase that waits for it."""
        self._runner(robot).signal = signal

    def map(self, robot: str | None = None) -> PlannerMap:
        """The walls of the robot's level. With `mechanism_map`, so are doors that no robot can open."""
        return planner_map(self._player.episode, self._runner(robot).place.level, self._player.settings)

    @property
    def time(self) -> float:
        return self._player.episode.time

    @property
    def is_over(self) -> bool:
        return self._player.episode.is_over

    def result(self) -> RunResult:
        """The verdict. An episode that is still running ends here, and what is not done yet fails."""
        return self._player.finish()

    def query(self, sparql: str, **params: object) -> QueryResult:
        """Like `World.query`, with the live graph: `SELECT ?who { ?who wg:nowIn room:lab }`."""
        return self._dataset.ask(self._player.episode, sparql, params)

    def route(self, start: str, goal: str, *, role: str | None = None) -> "Route":
        """Like `World.route`, by the doors and objects as they are now. An end may be a robot or a person."""
        return self._router.route(self._player.episode, start, goal, role)

    def get(self, entity: str, field: str) -> Scalar:
        """A published field: `get("front_door", "state")`."""
        return self._player.episode.mechanisms.get(entity, field)

    def set(self, entity: str, field: str, value: Scalar) -> str:
        """Writes a field: `set("lab_door", "locked", True)`.

        Like every world event, it returns what happened once it has. If it cannot, it raises why not.
        """
        return self._apply("set", world_events.set_field, entity, field, value)

    def spawn(self, name: str, model: str, pose: Where, *, level: str | None = None) -> str:
        """Adds an object. `pose` is written as in `world.yaml`."""
        return self._apply("spawn", world_events.spawn, name, model, pose, level)

    def spawn_human(self, name: str, pose: Where, *, level: str | None = None, **keys: object) -> str:
        """Adds a person. `keys` are those of an entry in `humans`, such as `waypoints`."""
        return self._apply("spawn", world_events.spawn_human, name, pose, level, keys)

    def remove(self, name: str) -> str:
        """Takes away an object or a person."""
        return self._apply("remove", world_events.remove, name)

    def teleport(self, name: str, pose: Where, *, level: str | None = None) -> str:
        """Moves a robot, a person or an object."""
        return self._apply("teleport", world_events.teleport, name, pose, level)

    def set_wind(self, velocity: Sequence[float]) -> str:
        """Along x and y, in metres per second. It pushes objects that are free to move."""
        return self._apply("wind", world_events.set_wind, velocity)

    def close(self) -> None:
        """Ends a running episode, so that its film and its recording are written, and frees the simulator."""
        self._player.close()

    @cached_property
    def _dataset(self) -> LiveDataset:
        return LiveDataset(self._view)

    @cached_property
    def _router(self) -> "LiveRouter":
        from runtime_bridge.episode.live_routes import LiveRouter

        return LiveRouter(self._view)

    def _apply(self, event: str, change: Callable[..., str], *arguments: object) -> str:
        episode = self._player.running
        answer = change(episode, *arguments)
        episode.look()
        episode.log(event, text=answer)
        return answer

    def _runner(self, name: str | None) -> Runner:
        runners = self._player.episode.runners
        if not runners:
            raise WorldgraphError("The scenario has no robot.")
        if name is not None and name not in runners:
            raise WorldgraphError(f"There is no robot '{name}'.{spelling_or_choices(str(name), runners)}")
        return runners[name or self.robots[0]]

    def _info(self) -> dict[str, Any]:
        episode = self._player.episode
        robots = {
            name: {
                "level": episode.stage.layout.levels[runner.place.level].id,
                "has_goal": runner.journeys.goal is not None,
                "text": runner.task.text,
                "signal": runner.task.awaited_signal,
                "touching": sorted(map(str, runner.reading.touching)),
            }
            for name, runner in episode.runners.items()
        }
        ending = {"is_success": self.result().success} if episode.is_over else {}
        return {"time": episode.time, "robots": robots, **ending}
