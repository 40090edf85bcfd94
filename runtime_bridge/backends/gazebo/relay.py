"""Finds Gazebo's Python, and calls a program of `inside` that runs in it."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from geometry.pose import Point, Pose
from ontology.errors import WorldgraphError

PYTHON_VARIABLE = "WORLDGRAPH_GAZEBO_PYTHON"
INSTALL = "micromamba create -n gazebo -c conda-forge gz-sim gz-sim-python gz-transport-python gz-msgs-python"

_HOME = Path(__file__).parent
"""Python finds `inside` in its working folder, and nothing of the user's."""
_PROBE = "import sys; from inside.wire import binding; [binding(name) for name in sys.argv[1:]]"
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


class EndedError(WorldgraphError):
    """Gazebo's process is gone."""


class Relay:
    """The process ends with `close`, with this object, and with our own process, even if that is killed."""

    def __init__(self, program: str, libraries: Sequence[str], environment: Mapping[str, str]) -> None:
        python = gazebo_python(libraries)
        with ExitStack() as stack:
            self._log = stack.enter_context(tempfile.TemporaryFile())
            self._process = subprocess.Popen(
                [python, "-m", f"inside.{program}"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                cwd=_HOME,
                env={**os.environ, **environment},
                text=True,
                # Ctrl-C is for us, and we then end it.
                start_new_session=True,
            )
            stack.callback(_end, self._process)
            self.close = weakref.finalize(self, stack.pop_all().close)

    def call(self, method: str, **arguments: object) -> Any:
        calls, answers, line = self._process.stdin, self._process.stdout, ""
        if calls and answers and self.close.alive:
            with suppress(BrokenPipeError):
                print(json.dumps([method, arguments]), file=calls, flush=True)
                line = answers.readline()
        if not line:
            words = self._last_words()
            self.close()
            raise EndedError(f"Gazebo has ended.{words}")
        answer = json.loads(line)
        if "refusal" in answer:
            raise WorldgraphError(answer["refusal"])
        return answer["result"]

    def _last_words(self) -> str:
        if not self.close.alive:
            return ""
        self._log.seek(0)
        lines = _COLOUR.sub("", self._log.read().decode(errors="replace")).strip().splitlines()
        return f" Its last words: {lines[-1]}" if lines else ""


def pose_numbers(pose: Pose) -> Sequence[float]:
    return (*pose.position, *pose.quaternion)


def pose_from(numbers: Sequence[float]) -> Pose:
    x, y, z, w, i, j, k = numbers
    return Pose.from_quaternion(Point(x, y, z), (w, i, j, k))


def gazebo_python(libraries: Sequence[str]) -> str:
    """The first that can import these bindings."""
    for python in dict.fromkeys(_candidates()):
        with suppress(OSError):
            probe = [python, "-c", _PROBE, *libraries]
            if not subprocess.run(probe, cwd=_HOME, capture_output=True, check=False).returncode:
                return python
    chosen, names = os.environ.get(PYTHON_VARIABLE), ", ".join(f"gz.{name}" for name in libraries)
    problem = f"{PYTHON_VARIABLE} is {chosen}, which cannot" if chosen else "No Python here can"
    raise WorldgraphError(
        f"{problem} import Gazebo's bindings ({names}). They come with Gazebo, and not from pip:\n"
        f"  {INSTALL}\nThen put its bin folder on PATH, or set {PYTHON_VARIABLE} to its python."
    )


def _candidates() -> Iterator[str]:
    if chosen := os.environ.get(PYTHON_VARIABLE):
        found = shutil.which(os.path.expanduser(chosen))
        yield from [str(Path(found).absolute())] if found else []
        return
    if command := shutil.which("gz"):
        yield str(Path(command).absolute().with_name("python3"))
    yield from (sys.executable, "/usr/bin/python3")


def _end(process: subprocess.Popen[str]) -> None:
    process.kill()
    with suppress(BrokenPipeError), process:
        process.wait()
