import json
import os
import shutil
import subprocess

import pytest

WITH_GAZEBO = os.environ.get("WORLDGRAPH_SIM") == "gazebo"

collect_ignore = [] if WITH_GAZEBO else ["gazebo/live"]


@pytest.fixture(scope="session", autouse=True)
def loopback_only():
    """Gazebo finds its peers by multicast, which must not reach another machine or another server."""
    if WITH_GAZEBO and interfaces() != ["lo"]:
        pytest.exit("Gazebo is tested only in a network of its own. Run 'make test-gazebo'.", returncode=2)


def interfaces():
    listing = shutil.which("ip") and subprocess.check_output(["ip", "-json", "link", "show", "up"])
    return [link["ifname"] for link in json.loads(listing or "[]") if link]
