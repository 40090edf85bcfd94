"""One real server for all of these tests."""

import os
import shutil
import signal
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest

from tests.serving import ask, write_library


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    write_library(home / "library")
    environment = {
        k: v for k, v in os.environ.items() if not k.startswith(("ARENA_", "OPENAI_", "WORLDGRAPH_"))
    }
    flags = ["--port", "0", "--timeout", "4", "--max-rows", "500", "--workers", "2"]
    command = [sys.executable, "-m", "worldgraph", "serve", str(home / "library"), *flags]
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment) as process,
    ):
        url = process.stdout.readline().strip().rstrip("/")
        assert url.startswith("http://127.0.0.1:"), (home / "log").read_text()
        yield SimpleNamespace(url=url, library=home / "library", ask=partial(ask, url))
        process.send_signal(signal.SIGINT)
    assert process.returncode == 0
    assert "Traceback" not in (home / "log").read_text()


@pytest.fixture
def newcomer(server):
    """Where a test may put one more world."""
    yield (path := server.library / "zone")
    if path.is_symlink():
        path.unlink()
    shutil.rmtree(path, ignore_errors=True)
