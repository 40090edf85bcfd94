import json
import os
import subprocess
import sys

import worldgraph

PROMPT = "a clinic with an exam room and a garden"


def test_a_generated_world_passes_a_strict_check(cli, tmp_path):
    result = cli("generate", PROMPT, "-o", tmp_path / "w")
    assert (result.status, result.err) == (0, "ignored: garden\n")
    assert "planner: built-in" in result.out
    assert cli("check", tmp_path / "w", "--strict").status == 0


def test_json_has_the_four_keys(cli, tmp_path):
    result = cli("generate", PROMPT, "-o", tmp_path / "w", "--format", "json")
    assert json.loads(result.out) == {
        "world": str(tmp_path / "w"),
        "planner": "built-in",
        "unmet": [],
        "ignored": ["garden"],
    }


def test_an_unmet_requirement_exits_1_and_still_writes_the_world(cli, tmp_path):
    result = cli("generate", "a 3 x 3 m bedroom with 6 beds", "-o", tmp_path / "w")
    assert (result.status, "unmet: The request conflicts" in result.out) == (1, True)
    assert (tmp_path / "w/world.yaml").exists()


def test_a_refused_prompt_writes_nothing(cli, tmp_path):
    statuses = [
        cli("generate", prompt, "-o", tmp_path / "w").status for prompt in ("hello", "a million labs")
    ]
    assert (statuses, list(tmp_path.iterdir())) == ([2, 1], [])


def test_the_destination_is_checked_before_the_prompt_is_read(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    result = cli("generate", "hello", "-o", tmp_path)
    assert (result.status, "--force" in result.err) == (2, True)


def test_force_replaces_the_old_world_and_keeps_other_files(cli, tmp_path):
    cli("generate", "a bedroom", "-o", tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    assert cli("generate", "a kitchen", "-o", tmp_path, "--force").status == 0
    assert not (tmp_path / "assets/Common/Object/bed/bed.sdf").exists()
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_count_writes_the_world_of_each_seed(cli, tmp_path):
    result = cli(
        "generate", "a bedroom", "-o", tmp_path / "many", "--seed", 4, "--count", 2, "--format", "json"
    )
    cli("generate", "a bedroom", "-o", tmp_path / "one", "--seed", 5)
    assert [entry["world"] for entry in json.loads(result.out)] == [
        str(tmp_path / f"many/seed_{n}") for n in (4, 5)
    ]
    assert (tmp_path / "many/seed_5/world.yaml").read_bytes() == (tmp_path / "one/world.yaml").read_bytes()


def test_another_process_writes_the_same_bytes(cli, tmp_path):
    prompt = "two floors, 2 bedrooms with en-suites, a kitchen next to a staff-only lab"
    cli("generate", prompt, "-o", tmp_path / "a")
    command = [sys.executable, "-m", "worldgraph", "generate", prompt, "-o", tmp_path / "b"]
    subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": "1"}, check=True, capture_output=True)
    for name in ("world.yaml", "kg.ttl", "scenarios/default/scenario.yaml"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()


def test_the_default_goal_is_not_shut_off_by_a_bed_and_an_open_door():
    flat = worldgraph.generate("A two-bedroom apartment with a kitchen and a bathroom", seed=32)
    assert flat.run().success
