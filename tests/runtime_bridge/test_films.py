import shutil
import subprocess

import pytest
from PIL import Image

from runtime_bridge.films.encoding import encoder_for
from tests.running import robot, staged
from worldgraph import WorldgraphError


def with_ffmpeg(script, folder, monkeypatch):
    (folder / "ffmpeg").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "ffmpeg").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=":")


def encoded(path, *frames):
    encoder = encoder_for(path, 0.1)
    try:
        for frame in frames:
            encoder.add(frame)
        return encoder.finish()
    finally:
        encoder.close()


def test_without_ffmpeg_an_mp4_is_refused_before_the_run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(WorldgraphError, match=r"needs ffmpeg.*GIF or WebP"):
        staged().simulate(video=tmp_path / "film.mp4").reset(0)
    assert not list(tmp_path.iterdir())


def test_ffmpeg_gets_every_frame_and_its_file_is_the_film(tmp_path, monkeypatch):
    with_ffmpeg('for last; do :; done; cat > "$last"', tmp_path, monkeypatch)
    frames = [Image.new("RGB", (3, 3), colour) for colour in ("red", "blue")]
    assert encoded(tmp_path / "film.mp4", *frames) == frames[0].tobytes() + frames[1].tobytes()


@pytest.mark.parametrize("side", [2, 900])
def test_an_ffmpeg_that_fails_is_quoted(tmp_path, monkeypatch, side):
    with_ffmpeg("echo No encoder >&2; exit 1", tmp_path, monkeypatch)
    with pytest.raises(WorldgraphError, match=r"ffmpeg failed: No encoder\. A GIF"):
        encoded(tmp_path / "film.mp4", Image.new("RGB", (side, side)))


@pytest.mark.skipif(not shutil.which("ffprobe"), reason="needs ffmpeg")
def test_an_mp4_has_a_frame_for_each_tick_and_one_for_the_verdict(tmp_path):
    staged(robots=[robot({"goto": "b"})]).run(duration=0.5, video=tmp_path / "film.mp4")
    count = ["ffprobe", "-v", "error", "-show_entries", "stream=nb_frames", "-of", "csv=p=0", "film.mp4"]
    assert int(subprocess.check_output(count, cwd=tmp_path)) == 7
