import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.running import human, robot, scenario_files
from tests.support import room, two_rooms, world, write_world
from worldgraph.batches.batch import Batch
from worldgraph.batches.processes import Processes

SLOW_WALKER = "extends: adult\ndesired_velocity: {mean: 0.3, std: 0}\n"
STRICT_PACKAGE = """\
@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix wg: <urn:worldgraph:vocab:> .
<#small> a sh:NodeShape ; sh:targetClass wg:Room ; sh:property [ sh:path wg:area ; sh:maxInclusive 10 ] .
"""
COMMANDS = (
    ("generate", "a bedroom", "--count", 3, "-o", "made"),
    ("check", "library", "--format", "shacl", "-o", "report.ttl"),
    ("route", "library/flat", "library/linked", "--sample", 5, "-o", "routes.jsonl"),
    (
        "run",
        "library/flat",
        "--episodes",
        2,
        "--duration",
        2,
        "--csv",
        "runs.csv",
        "--record",
        "{seed}.jsonl",
    ),
)


def write_project(folder):
    """Its worlds lean on files outside their own folders: a link, an agent type, settings and a package."""
    walker = human("p", (1, 1), agent="../../../../types/slow.yaml", waypoints=[[3, 1]])
    scenario = scenario_files(robots=[robot({"goto": "b"}, start=(3, 2))], humans=[walker])
    write_world(folder / "library/flat", two_rooms(), files=scenario)
    write_world(folder / "library/linked", world({"from": "../flat"}))
    write_world(folder / "library/broken", world({"zones": [room("a", 0, 0, 4, 4, colour="red")]}))
    (folder / "types").mkdir()
    (folder / "types/slow.yaml").write_text(SLOW_WALKER)
    (folder / "rules.ttl").write_text(STRICT_PACKAGE)
    (folder / "worldgraph.toml").write_text('packages = ["rules.ttl"]\n')


@pytest.fixture
def kept_workers(monkeypatch):
    """Two processes serve every command. Starting them takes longer than their work."""
    pool = Processes(2)
    kept = SimpleNamespace(outcomes=pool.outcomes, close=lambda: None)
    monkeypatch.setattr("worldgraph.batches.processes.Processes", lambda _: kept)
    yield
    pool.close()


@pytest.fixture
def outcome(cli, tmp_path, monkeypatch):
    """All that the commands print and write, when they are run afresh with these flags."""

    def run(*flags):
        monkeypatch.chdir(tmp_path)
        shutil.rmtree(project := tmp_path / "project", ignore_errors=True)
        write_project(project)
        monkeypatch.chdir(project)
        said = [(done.status, done.out) for done in (cli(*command, *flags) for command in COMMANDS)]
        return said, {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    return run


def test_results_are_the_same_bytes_in_one_process_in_two_and_on_a_cluster_that_loses_a_worker(
    cli, outcome, kept_workers, cluster, monkeypatch
):
    said, files = alone = outcome("--jobs", 1)
    assert [status for status, _ in said] == [0, 1, 0, 0]
    assert b"MaxInclusiveConstraintComponent" in files["report.ttl"]
    assert {"made/manifest.jsonl", "runs.csv.manifest", "1.jsonl"} <= files.keys()
    assert json.loads(files["runs.csv.manifest"].splitlines()[1])["result"]["not_simulated"] == []
    assert outcome("--jobs", 2) == alone

    record = Batch._record

    def record_and_kill(*arguments):
        cluster.workers[0].kill()
        record(*arguments)

    monkeypatch.setattr(Batch, "_record", record_and_kill)
    assert outcome("--scheduler", cluster.address) == alone
    assert cluster.workers[0].wait() < 0

    monkeypatch.setattr(Batch, "_record", lambda *given: (cluster.scheduler.kill(), record(*given)))
    lost = cli("generate", "a bedroom", "--count", 9, "-o", "cut", "--scheduler", cluster.address)
    assert (lost.status, "broke off" in lost.err, any(Path("cut").glob("seed_*"))) == (2, True, True)


def test_a_batch_checks_as_a_plain_check_does(cli, tmp_path):
    write_project(tmp_path)
    (tmp_path / "worldgraph.toml").write_text('packages = ["rules.ttl"]\nrobot_radius = 0.6\n')
    call = ("check", tmp_path / "library", "--format", "json", "--ignore", "shape-violation")
    plain, batched = cli(*call), cli(*call, "--jobs", 1)
    assert (batched.status, batched.out) == (plain.status, plain.out)
    assert [bool(each["findings"]) for each in json.loads(plain.out)["worlds"]] == [True] * 3


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--count", 2, "--jobs", 2, "--scheduler", "x"), "either --jobs or --scheduler"),
        (("--jobs", 2), "--jobs only goes with --count"),
        (("--count", 2, "--scheduler", "pigeon://loft"), "No Dask scheduler answers"),
    ],
)
def test_an_unusable_spread_is_refused_before_anything_is_written(cli, tmp_path, flags, words):
    done = cli("generate", "a bedroom", "-o", tmp_path / "made", *flags)
    assert (done.status, words in done.err, (tmp_path / "made").exists()) == (2, True, False)
