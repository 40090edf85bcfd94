import re
import sys
import tomllib
from pathlib import Path

from worldgraph.extras import EXTRAS


def test_the_advice_names_what_each_extra_installs():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    declared = {
        extra: [re.split(r"[<>=]", requirement)[0] for requirement in requirements]
        for extra, requirements in project["optional-dependencies"].items()
        if extra != "dev"
    }
    assert {extra: list(modules.values()) for extra, modules in EXTRAS.items()} == declared


def test_a_cluster_without_its_extra_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = cli("check", "small_clinic", "--scheduler", "tcp://127.0.0.1:8786")
    assert (result.status, "pip install distributed" in result.err) == (2, True)
