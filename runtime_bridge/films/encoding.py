"""Frames to the bytes of a film."""

import io
import tempfile
from collections.abc import Generator
from pathlib import Path
from typing import Protocol

import imageio_ffmpeg
import numpy as np
from PIL import Image, ImageOps

from ontology.errors import WorldgraphError

MOST_FRAMES = 300
ANIMATION_PX = 900
PALETTE_FRAMES = 6


class Encoder(Protocol):
    def wants(self, tick: int) -> bool: ...

    def add(self, frame: Image.Image) -> None: ...

    def finish(self) -> bytes: ...

    def close(self) -> None: ...


def encoder_for(path: Path, tick: float) -> Encoder:
    suffix = path.suffix.lower()
    if suffix not in (".mp4", ".gif", ".webp"):
        raise WorldgraphError(f"Cannot write the film {path}: the name must end in .mp4, .gif or .webp.")
    return _Mp4(tick) if suffix == ".mp4" else _Animation(suffix[1:], tick)


class _Mp4:
    """In real time. Frames go straight to ffmpeg."""

    def __init__(self, tick: float) -> None:
        self._rate, self._folder = 1 / tick, tempfile.TemporaryDirectory()
        self._file = Path(self._folder.name, "film.mp4")
        self._pipe: Generator[None, bytes | None, None] | None = None

    def wants(self, tick: int) -> bool:
        return True

    def add(self, frame: Image.Image) -> None:
        try:
            if self._pipe is None:
                options = ["-preset", "veryfast", "-crf", "22", "-movflags", "+faststart"]
                self._pipe = imageio_ffmpeg.write_frames(
                    str(self._file),
                    frame.size,
                    fps=self._rate,
                    quality=None,
                    macro_block_size=2,
                    output_params=options,
                )
                self._pipe.send(None)
            self._pipe.send(frame.tobytes())
        except (OSError, RuntimeError) as problem:
            cause = str(problem).strip().partition("\n")[0]
            raise WorldgraphError(f"ffmpeg failed: {cause} A .gif or .webp film does without it.") from None

    def finish(self) -> bytes:
        self._end()
        return self._file.read_bytes()

    def close(self) -> None:
        self._end()
        self._folder.cleanup()

    def _end(self) -> None:
        if self._pipe:
            self._pipe.close()


class _Animation:
    """Pillow needs all frames at once. So a long run keeps every other frame, and plays faster."""

    def __init__(self, format: str, tick: float) -> None:
        self._format, self._tick = format, tick
        self._frames: list[Image.Image] = []
        self._every = 1

    def wants(self, tick: int) -> bool:
        return tick % self._every == 0

    def add(self, frame: Image.Image) -> None:
        if len(self._frames) == MOST_FRAMES:
            self._frames, self._every = self._frames[::2], 2 * self._every
        self._frames.append(
            ImageOps.contain(frame, (ANIMATION_PX,) * 2) if max(frame.size) > ANIMATION_PX else frame
        )

    def finish(self) -> bytes:
        first, *rest = self._in_one_palette() if self._format == "gif" else self._frames
        file, milliseconds = io.BytesIO(), round(1000 * self._tick)
        first.save(file, self._format, save_all=True, append_images=rest, duration=milliseconds, loop=0)
        return file.getvalue()

    def close(self) -> None:
        self._frames.clear()

    def _in_one_palette(self) -> list[Image.Image]:
        """What stands still then keeps its colours, and takes no room."""
        samples = self._frames[:: -(-len(self._frames) // PALETTE_FRAMES)]
        sheet = Image.fromarray(np.concatenate([np.asarray(frame)[::2, ::2] for frame in samples]))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
        return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames]
