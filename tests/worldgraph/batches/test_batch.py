import json
import os
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontology.errors import WorldgraphError
from tests.dying import Fatal
from tests.support import two_rooms, write_world
from worldgraph.batches.batch import Batch
from worldgraph.batches.executor import InProcess, open_executor
from worldgraph.batches.generating import Generate
from worldgraph.batches.manifest import open_manifest
from worldgraph.batches.task import Failure, Product, Task


@dataclass(frozen=True)
class Square(Task):
    number: int
    folder: Path = field(repr=False)
    worked: list = field(default_factory=list, repr=False)

    @property
    def name(self):
        return str(self.number)

    @property
    def outputs(self):
        return [self.folder / self.name]

    def run(self):
        self.worked.append(self.number)
        if (self.folder / f"{self.number}.poison").exists():
            raise WorldgraphError("Poisoned.")
        return Product({"square": self.number**2}, {str(self.outputs[0]): b"made"})


def squares(folder, numbers, *, force=False, executor=None):
    """The results, and which of them had to be worked out."""
    worked = []
    with open_manifest(folder / "manifest", force=force) as manifest:
        batch = Batch(executor or InProcess(), manifest, lambda _: None, force=force)
        entries = [entry for _, entry in batch.run([Square(n, folder, worked) for n in numbers])]
        batch.finish()
    return [entry.error or entry.result["square"] for entry in entries], worked


@dataclass
class Shuffled:
    """Ends its tasks in the given order, and is interrupted after the last of them."""

    order: list

    def outcomes(self, tasks):
        by_number = {task.number: task for task in tasks}
        yield from InProcess().outcomes([by_number[number] for number in self.order])
        if len(self.order) < len(by_number):
            raise KeyboardInterrupt


@given(st.permutations(range(5)), st.integers(0, 5), st.integers(0, 40))
def test_however_a_batch_is_cut_short_it_ends_as_if_it_had_not_been(tmp_path_factory, order, ended, torn):
    whole, cut = tmp_path_factory.mktemp("whole"), tmp_path_factory.mktemp("cut")
    squares(whole, range(5))
    with suppress(KeyboardInterrupt):
        squares(cut, range(5), executor=Shuffled(order[:ended]))
    if is_torn := torn and 0 < ended < 5:
        os.truncate(cut / "manifest", (cut / "manifest").stat().st_size - torn)
    results, worked = squares(cut, range(5))
    assert (results, worked) == ([0, 1, 4, 9, 16], sorted(order[ended - bool(is_torn) :]))
    assert (cut / "manifest").read_bytes() == (whole / "manifest").read_bytes()


def test_a_failed_item_costs_only_itself_and_is_tried_again(tmp_path):
    (poison := tmp_path / "1.poison").touch()
    assert squares(tmp_path, range(3)) == ([0, "Poisoned.", 4], [0, 1, 2])
    poison.unlink()
    assert squares(tmp_path, range(3), force=True) == ([0, 1, 4], [1])


def test_a_finished_batch_is_extended_and_only_force_repeats_it(tmp_path):
    squares(tmp_path, range(2))
    (tmp_path / "0").unlink()
    assert squares(tmp_path, range(3))[1] == [0, 2]
    assert squares(tmp_path, range(3), force=True)[1] == [0, 1, 2]


@pytest.mark.parametrize("name", ["2", "manifest"])
def test_a_file_that_is_not_ours_stops_the_batch_before_it_starts(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(WorldgraphError, match="--force"):
        squares(tmp_path, range(3))
    assert ((tmp_path / name).read_text(), (tmp_path / "0").exists()) == ("mine", False)


def test_a_batch_that_was_killed_while_it_wrote_leaves_no_draft_behind(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setattr("world_io.disk.output._remove", lambda _: None)
        patch.setattr(Path, "replace", Mock(side_effect=KeyboardInterrupt))
        squares(tmp_path, [0])
    assert any(tmp_path.glob(".*"))
    squares(tmp_path, [0])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["0", "manifest"]


def test_two_batches_cannot_share_a_manifest(tmp_path):
    with open_manifest(tmp_path / "manifest", force=False), pytest.raises(WorldgraphError, match="Another"):
        squares(tmp_path, range(1))


def test_a_task_outlives_one_dead_worker_and_fails_with_the_second(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    with closing(open_executor(2)) as executor:
        ended = dict(executor.outcomes([Fatal(deaths, tmp_path) for deaths in (2, 1, 0)]))
    assert {task.deaths: type(outcome) for task, outcome in ended.items()} == {
        0: Product,
        1: Product,
        2: Failure,
    }


def test_the_command_says_that_it_was_interrupted_and_goes_on_from_there(cli, tmp_path, monkeypatch):
    call, run = ("generate", "a bedroom", "--count", 2, "-o", tmp_path), Generate.run

    def interrupted(task):
        if task.seed:
            raise KeyboardInterrupt
        return run(task)

    with monkeypatch.context() as patch:
        patch.setattr(Generate, "run", interrupted)
        cut = cli(*call)
    assert (cut.status, "Interrupted at 1 of 2" in cut.err) == (130, True)
    resumed = cli(*call, "--format", "json")
    assert (resumed.status, len(json.loads(resumed.out))) == (0, 2)
    assert resumed.err.splitlines()[-1] == "2 of 2 done, 1 from an earlier run"
    assert "--force" in cli("generate", "a kitchen", *call[2:]).err


def test_the_manifest_of_a_folder_keeps_the_seeds_of_earlier_calls(cli, tmp_path, monkeypatch):
    made = Product({"planner": "built-in", "unmet": [], "ignored": []}, {"world.yaml": b""})
    monkeypatch.setattr(Generate, "run", lambda _: made)
    for seed in (10, 8):
        cli("generate", "a bedroom", "--seed", seed, "--count", 2, "-o", tmp_path)
    lines = (tmp_path / "manifest.jsonl").read_text().splitlines()[1:-1]
    assert [json.loads(line)["item"] for line in lines] == ["seed_8", "seed_9", "seed_10", "seed_11"]


def test_a_world_is_checked_again_once_a_world_that_it_links_has_changed(cli, tmp_path):
    write_world(tmp_path / "plain", two_rooms())
    write_world(tmp_path / "floor", two_rooms())
    write_world(tmp_path / "tower", {"format": "arena-world/2", "levels": [{"from": "../floor"}]})
    call = ("check", tmp_path / "plain", tmp_path / "tower", "--strict", "--manifest", tmp_path / "manifest")
    assert cli(*call).status == 0
    write_world(tmp_path / "floor", two_rooms(doors=[]))
    again = cli(*call)
    assert (again.status, again.err.splitlines()[-1]) == (1, "2 of 2 done, 1 from an earlier run")


def test_a_dataset_takes_from_the_others_what_a_broken_world_cannot_give(cli, tmp_path):
    write_world(tmp_path / "worlds/good", two_rooms())
    write_world(tmp_path / "worlds/torn", "levels: [")
    call = ("route", tmp_path / "worlds", "--sample", 5, "-o", output := tmp_path / "routes.jsonl")
    done = cli(*call)
    records = [json.loads(line) for line in output.read_text().splitlines()]
    assert [(each["world"], each["path_id"]) for each in records] == [("good", n) for n in range(5)]
    assert (done.status, "torn/world.yaml:" in done.err, "With --force" in done.err) == (1, True, True)
    assert "1 from an earlier run" in cli(*call, "--force").err
