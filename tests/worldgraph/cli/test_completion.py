import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import room, world, write_world


@pytest.fixture
def offered(cli, monkeypatch, tmp_path):
    """What is offered for the last word of a line, asked as bash asks."""

    def complete(line):
        monkeypatch.setenv("_WORLDGRAPH_COMPLETE", "complete_bash")
        monkeypatch.setenv("COMP_WORDS", f"worldgraph {line}")
        monkeypatch.setenv("COMP_CWORD", str(len(line.split(" "))))
        result = cli()
        assert result.err == ""
        return result.out.split()

    for folder in ("smithy", "out"):
        (tmp_path / folder).mkdir()
    monkeypatch.chdir(tmp_path)
    return complete


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ex", ["explain", "export"]),
        ("assets ", ["list", "add", "fetch", "check"]),
        ("check small_clinic --str", ["--strict"]),
        ("export small_clinic --to m", ["map", "mjcf"]),
        ("draw sm", ["small_clinic", "smithy/"]),
        ("check small_clinic hos", ["hospital_ward"]),
        ("serve fam", ["family_flat"]),
        ("query small_clinic --named narrow", ["narrow-doors"]),
        ("check small_clinic --ignore wall-in-d", ["wall-in-door"]),
        ("run small_clinic --sim ", ["gazebo", "mujoco"]),
        ("run family_flat --scenario ", ["default", "evening"]),
        ("route small_clinic --from lobby --to room", ["room_1", "room_2"]),
    ],
)
def test_a_word_is_completed(offered, line, words):
    assert offered(line) == words


@pytest.mark.parametrize("line", ["draw ou", "draw out/", "draw small_clinic -o ", "run nowhere --scenario "])
def test_with_nothing_to_offer_the_shell_is_left_to_offer_paths(offered, line):
    assert offered(line) == []


def test_a_name_that_the_shell_would_expand_is_not_offered(offered, tmp_path):
    write_world(tmp_path / "w", world({"zones": [room("a*", 0, 0, 4, 4), room("ab", 4, 0, 4, 4)]}))
    assert offered("route w --from a") == ["ab"]


@pytest.mark.skipif(not shutil.which("bash"), reason="No bash.")
def test_bash_gets_the_words_through_the_script():
    script = """
        eval "$(_WORLDGRAPH_COMPLETE=source_bash worldgraph)"
        COMP_WORDS=(worldgraph export small_clinic --to m) COMP_CWORD=4
        _worldgraph_completion worldgraph
        echo "${COMPREPLY[@]}"; complete -p worldgraph
    """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    out = subprocess.check_output(["bash", "-c", script], env=os.environ | {"PATH": path}, text=True)
    assert out.splitlines() == ["map mjcf", "complete -o default -F _worldgraph_completion worldgraph"]
