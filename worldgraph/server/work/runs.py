"""Plays a scenario for the page, and draws the stage on which the page plays a recording back."""

from dataclasses import replace

import numpy as np

from geometry.bodies import bodies
from geometry.drawing.symbols import is_door_sign
from geometry.pose import Pose
from runtime_bridge.episode.recording import Recording
from runtime_bridge.episode.stage import Stage
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.robots.base import Robot
from worldgraph.running import player_for
from worldgraph.server.library import Served
from worldgraph.server.work.plans import outline, sheets
from worldgraph.server.work.worlds import opened

DOOR_STAGES = 10


def record(world: Served, scenario: str | None, seed: int, duration: float | None) -> bytes:
    """What `run --record` writes."""
    with opened(world) as own:
        player = player_for(own.loaded, scenario, {"duration": duration})
        try:
            episode = player.begin(seed)
            recording = Recording(episode)
            recording.observe()
            while not episode.is_over:
                player.step({})
                recording.observe()
            return recording.finish(player.finish())
        finally:
            player.close()


def stage(world: Served, scenario: str | None) -> dict[str, object]:
    """Sheets with the scenario's objects and without what moves, and the shapes of what does."""
    with opened(world) as own:
        staged = Stage(own.loaded, scenario, Robot())
        layout = staged.furnished.layout
        mechanisms = Mechanisms(own.model, staged.file, np.random.default_rng(0), own.loaded.asset_folders)
        things = [thing for level in layout.levels for thing in level.objects]
        moving = (thing.replace(pose=Pose()) for thing in things if thing.name in mechanisms.movers)
        still = (
            level.replace(
                objects=tuple(t for t in level.objects if t.name not in mechanisms.movers), humans=()
            )
            for level in layout.levels
        )
        return {
            "sheets": sheets(own.view, replace(layout, levels=tuple(still)), lambda s: not is_door_sign(s)),
            "boxes": {body.name: outline(body.footprint) for body in bodies(moving, own.model.assets)},
            "doors": [
                {
                    "name": name,
                    "level": layout.levels[slab.level].id,
                    "isLocked": bool(mechanisms.fields[name].get("locked")),
                    "track": [slab.segment_at(step / DOOR_STAGES) for step in range(DOOR_STAGES + 1)],
                }
                for name, slab in mechanisms.slabs.items()
            ],
            "robotRadius": Robot().radius,
        }
