"""Frames to the bytes of a film."""

import io
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Protocol

import numpy as np
from PIL import Image, ImageOps

from ontology.errors import WorldgraphError

MOST_FRAMES = 300
ANIMATION_PX = 900
PALETTE_FRAMES = 6
WITHOUT_FFMPEG = "A GIF or WebP film does without it: end the name in .gif or .webp."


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
    """In real time. Frames go straight to the `ffmpeg` on the PATH."""

    def __init__(self, tick: float) -> None:
        if (program := shutil.which("ffmpeg")) is None:
            raise WorldgraphError(f"An .mp4 film needs ffmpeg, which is not on the PATH. {WITHOUT_FFMPEG}")
        self._program, self._rate, self._folder = program, 1 / tick, tempfile.TemporaryDirectory()
        self._film, self._log = (Path(self._folder.name, name) for name in ("film.mp4", "log"))
        self._ffmpeg: subprocess.Popen[bytes] | None = None

    def wants(self, tick: int) -> bool:
        return True

    def add(self, frame: Image.Image) -> None:
        try:
            self._ffmpeg = self._ffmpeg or self._start(*frame.size)
            assert self._ffmpeg.stdin
            self._ffmpeg.stdin.write(frame.tobytes())
        except OSError as problem:
            self._end()
            raise self._failure(str(problem)) from None

    def finish(self) -> bytes:
        if self._end() or not self._film.exists():
            raise self._failure("It wrote no film")
        return self._film.read_bytes()

    def close(self) -> None:
        self._end()
        self._folder.cleanup()

    def _start(self, width: int, height: int) -> subprocess.Popen[bytes]:
        """No codec is named, as builds differ in which they have. Players want even sides and yuv420p."""
        source = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {self._rate:g} -i -"
        target = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white -pix_fmt yuv420p -q:v 3 -movflags +faststart"
        command = [self._program, "-loglevel", "error", *source.split(), *target.split(), str(self._film)]
        with self._log.open("wb") as log:
            return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log)

    def _end(self) -> int:
        """Its exit status, once it has written all that it was given."""
        ffmpeg, self._ffmpeg = self._ffmpeg, None
        if ffmpeg is None:
            return 0
        ffmpeg.communicate()
        return ffmpeg.returncode

    def _failure(self, fallback: str) -> WorldgraphError:
        cause = self._log.read_text(errors="replace").strip().partition("\n")[0] or fallback
        return WorldgraphError(f"ffmpeg failed: {cause.rstrip('.')}. {WITHOUT_FFMPEG}")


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
