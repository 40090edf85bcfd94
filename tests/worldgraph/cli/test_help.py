import re
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.calls import arguments_in, command_called, root_command


def paths_below(command, path=()):
    yield path
    for name, below in getattr(command, "commands", {}).items():
        yield from paths_below(below, (*path, name))


PATHS = list(paths_below(root_command()))


@pytest.mark.parametrize("path", PATHS, ids=" ".join)
def test_every_help_has_examples_that_call_its_command_rightly(cli, path):
    (examples,) = re.findall(r"Examples?:\n((?: {4}.+\n)+)", cli(*path, "--help").out)
    assert {command_called(arguments_in(line))[: len(path)] for line in examples.splitlines()} == {path}


@pytest.mark.parametrize("path", PATHS, ids=" ".join)
def test_no_help_speaks_of_pythons_types(cli, path):
    assert re.findall(r"<(?:str|int|float|path|list)\b|\{[A-Z]|\[\[", cli(*path, "--help").out) == []


def test_the_usage_shows_what_is_optional_and_what_repeats(cli):
    assert cli("check", "-h").out.startswith("Usage: worldgraph check [OPTIONS] WORLD...\n")
    assert cli("assets", "add", "-h").out.startswith("Usage: worldgraph assets add [OPTIONS] URL [DIR]\n")
    assert re.search(r"--fail-on CODE +Make this code an error.\s+Repeatable.", cli("check", "-h").out)


def test_a_wrong_choice_is_told_plainly(cli):
    assert "Invalid value for '--style': 'long' is not one of" in cli("route", "w", "--style", "long").err


def test_a_format_that_would_be_ignored_is_refused(cli):
    assert cli("query", "--list", "--format", "json").status == 2


def test_a_search_for_a_worlds_name_among_the_assets_says_how_to_ask(cli):
    assert "--world small_clinic" in cli("assets", "small_clinic").err


@pytest.mark.parametrize("call", ["draw w", "draw w -o a.png --colour", "export w --to obj -o out"])
def test_an_example_that_is_wrong_would_be_noticed(call):
    with pytest.raises(Exception, match=r"(?i)missing|no such option|obj"):
        command_called(call.split())


def test_each_command_is_listed_with_a_whole_sentence_on_one_line(cli):
    listed = re.findall(r"^  (\w+)  +[A-Z].*[^.]\.$", cli("--help").out, re.M)
    assert sorted(listed) == sorted(root_command().commands)


def test_the_version_is_that_of_the_distribution(cli):
    assert cli("--version").out == f"worldgraph {version('worldgraph')}\n"


def test_help_imports_nothing_heavy():
    call = [sys.executable, "-X", "importtime", "-m", "worldgraph", "--help"]
    log = subprocess.run(call, capture_output=True, text=True, check=True).stderr
    imported = set(re.findall(r"\| +(\w+)$", log, re.M))
    assert imported & {"typer", "numpy", "pydantic", "pyoxigraph", "rich", "shapely", "yaml"} == {"typer"}
