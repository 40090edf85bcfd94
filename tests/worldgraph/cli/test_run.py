import csv
import json

import pytest

from tests.running import human, robot, scenario_files
from tests.support import two_rooms, write_world


@pytest.fixture
def folder(tmp_path):
    def write(name="w", **keys):
        keys = {"robots": [robot({"goto": "b"}, start=(3, 2))], **keys}
        return write_world(tmp_path / name, two_rooms(), files=scenario_files(**keys))

    return write


def test_the_json_has_the_verdict_and_its_parts(cli, folder):
    done = cli(
        "run",
        folder(humans=[human("p", (1, 1))], conditions=[{"op": "eventually", "p": "robot in b"}]),
        "--format",
        "json",
    )
    result = json.loads(done.out)
    assert (done.status, result["success"], result["collisions"], done.err) == (0, True, 0, "")
    assert (
        result["conditions"][0].items()
        >= {"op": "eventually", "p": "robot in b", "q": None, "verdict": True}.items()
    )
    assert (result["robots"][0]["time"], result["humans"][0]["name"]) == (result["time"], "p")


def test_a_failed_scenario_says_why_and_has_status_1(cli, folder):
    done = cli("run", folder(), "--time-limit", 0.5)
    assert done.status == 1
    assert "FAILED  phase 1: goto b. The time was up." in done.out


def test_what_is_not_simulated_is_told_and_fails_nothing(cli, folder):
    done = cli("run", folder(robots=[robot({"gesture": "wave"})]))
    assert (done.status, "no verdict" in done.out) == (0, True)
    assert done.err.startswith("note: Gestures are not simulated")


def test_many_seeds_give_a_row_each_and_names_stay_text(cli, folder, tmp_path):
    done = cli("run", folder("=w"), "--seed", 4, "--episodes", 2, "--csv", tmp_path / "runs.csv")
    rows = list(csv.DictReader((tmp_path / "runs.csv").read_text().splitlines()))
    assert [(row["world"], row["seed"], row["success"]) for row in rows] == [
        ("'=w", "4", "true"),
        ("'=w", "5", "true"),
    ]
    assert (rows[0]["format"], rows[0]["collisions_wall"]) == ("worldgraph-runs/1", "0")
    assert "2 of 2 episodes succeeded" in done.out


def test_a_file_is_overwritten_only_with_force(cli, folder, tmp_path):
    (record := tmp_path / "run.jsonl").write_text("mine")
    assert (cli("run", folder(), "--record", record).status, record.read_text()) == (2, "mine")
    assert cli("run", folder(), "--record", record, "--force").status == 0
    assert record.read_text().startswith('{"type":"header"')


def test_a_world_without_scenarios_runs_as_it_is(cli, tmp_path):
    done = cli("run", write_world(tmp_path, two_rooms(humans=[human("p", (1, 1), (3, 1))])), "--duration", 1)
    assert (done.status, "People: 1" in done.out) == (0, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--scenario", "defualt"], "Did you mean 'default'"),
        (["--sim", "mujco"], "Did you mean 'mujoco'"),
        (["--duration", "nan"], "above 0"),
        (["--duration", "1", "--time-limit", "2"], "not both"),
        (["--radius", "0"], "radius must be"),
        (["--video", "film.avi"], "must end in"),
        (["--episodes", "2", "--record", "one.jsonl"], "{seed}"),
    ],
)
def test_a_bad_call_says_what_is_wrong(cli, folder, flags, cause):
    done = cli("run", folder(), *flags)
    assert (done.status, cause in done.err, done.out) == (2, True, "")


@pytest.mark.parametrize("keys", [{"robots": [robot({"goto": "nowhere"})]}, {"robtos": []}])
def test_a_faulty_scenario_is_refused_with_its_line(cli, folder, keys):
    done = cli("run", folder(**keys))
    assert done.status == 2
    assert "scenario.yaml:" in done.err
