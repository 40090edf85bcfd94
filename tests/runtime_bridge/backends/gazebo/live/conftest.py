"""These tests need Gazebo: see `make test-gazebo`."""

import os
import signal
import subprocess
from contextlib import contextmanager
from uuid import uuid4

import pytest

from tests.runtime_bridge.backends.gazebo.live.client import heard


@pytest.fixture(scope="module")
def serving(tmp_path_factory):
    """`with serving(file) as log:` has a headless server, in a partition that the environment leads to."""

    @contextmanager
    def started(*arguments):
        log = tmp_path_factory.mktemp("server") / "log"
        with pytest.MonkeyPatch.context() as patch, log.open("wb") as output:
            patch.setenv("GZ_PARTITION", uuid4().hex)
            command = ["gz", "sim", "-s", "--headless-rendering", *map(str, arguments)]
            server = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True)
            try:
                heard("/stats")
                yield log
            finally:
                os.killpg(server.pid, signal.SIGKILL)
                server.wait()

    return started
