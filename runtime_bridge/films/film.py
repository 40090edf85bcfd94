"""A film of one episode, with the time written on it."""

from pathlib import Path
from typing import Literal, get_args

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from geometry.drawing import theme
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from runtime_bridge.backends.interface import Showing, Viewpoint
from runtime_bridge.episode.episode import Episode
from runtime_bridge.episode.result import RunResult
from runtime_bridge.episode.stage import TICK_S
from runtime_bridge.episode.text import VERDICTS
from runtime_bridge.films.encoding import encoder_for
from runtime_bridge.films.from_above import FromAbove

Camera = Literal["top", "3d"]

CAPTION_PX = 36
PHOTOGRAPH_PX = (800, 500)
FOLLOWING_M = 9.0


class Film:
    def __init__(self, episode: Episode, path: Path, camera: Camera) -> None:
        if camera not in (cameras := get_args(Camera)):
            raise WorldgraphError(
                f"There is no camera '{camera}'.{spelling_or_choices(str(camera), cameras)}"
            )
        self._episode, self._font = episode, ImageFont.load_default(18)
        self._frame = FromAbove(episode).frame if camera == "top" else self._photograph
        self._encoder = encoder_for(path, TICK_S)

    def observe(self) -> None:
        if self._encoder.wants(self._episode.tick):
            self._encoder.add(self._captioned(""))

    def finish(self, result: RunResult) -> bytes:
        """The last frame gives the verdict."""
        self._encoder.add(self._captioned(VERDICTS[result.success]))
        return self._encoder.finish()

    def close(self) -> None:
        self._encoder.close()

    def _captioned(self, verdict: str) -> Image.Image:
        image = ImageOps.expand(self._frame(), (0, CAPTION_PX, 0, 0), theme.PAPER)
        words = [f"{self._episode.time:.1f} s", *sorted(self._episode.mechanisms.regimes), verdict]
        ImageDraw.Draw(image).text((14, CAPTION_PX / 2), "    ".join(words), theme.INK, self._font, "lm")
        return image

    def _photograph(self) -> Image.Image:
        """It follows the first robot. Without one, it takes in the level where most people are."""
        episode = self._episode
        if not isinstance(episode.backend, Showing):
            raise WorldgraphError("This simulator gives no pictures. Film from above instead.")
        if runner := next(iter(episode.runners.values()), None):
            viewpoint = Viewpoint(runner.place.level, runner.place.pose.xy, FOLLOWING_M)
        else:
            level = int(np.bincount(episode.people.level, minlength=1).argmax())
            west, south, east, north = episode.stage.scene.storeys[level].bounds
            middle = ((west + east) / 2, (south + north) / 2)
            viewpoint = Viewpoint(level, middle, 1.3 * max(east - west, north - south) + 2)
        return Image.fromarray(episode.backend.photograph(viewpoint, *PHOTOGRAPH_PX))
