"""The examples of each page run in order, in a folder that has only `docs/`, as a reader would paste them.

A block that cannot run here says why after its language, as in `sh needs=gazebo`. It is only parsed.
"""

import ast
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import worldgraph
from tests.calls import arguments_in, command_called

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = {"sh", "console", "python", "sparql"}
LISTINGS = {"text", "turtle", "yaml", "toml", "json", "xml"}
SHELL_OPERATORS = {"|", ">", "&&"}


class Block(NamedTuple):
    language: str
    needs: str
    text: str


def blocks(page):
    fenced = re.findall(r"^```(\w*)(?: needs=(\S+))?\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return [Block(*parts) for parts in fenced]


def commands(block):
    """Each command with what it prints, which only a `console` block shows."""
    lines, prompt = block.text.splitlines(), "$ " if block.language == "console" else ""
    while lines:
        command, printed = lines.pop(0).removeprefix(prompt), ""
        while not is_whole(command):
            command += f"\n{lines.pop(0)}"
        while prompt and lines and not lines[0].startswith(prompt):
            printed += f"{lines.pop(0)}\n"
        yield command.replace("\\\n", ""), printed if prompt else None


def is_whole(command):
    try:
        return shlex.split(command, comments=True) is not None
    except ValueError:
        return False


def run_command(cli, command):
    """Plain calls run in this process, which saves their start-up."""
    words = shlex.split(command, comments=True)
    if words[:1] == ["worldgraph"] and SHELL_OPERATORS.isdisjoint(words):
        result = cli(*words[1:])
        return result.status, result.out, result.err
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


def run_block(cli, block, names):
    if block.language == "python":
        exec(block.text, names)
    elif block.language == "sparql":
        assert worldgraph.open("small_clinic").query(block.text).warnings == ()
    else:
        for command, shown in commands(block):
            status, out, err = run_command(cli, command)
            assert status == 0 if shown is None else shown in (out + err, err + out), f"{command}\n{out}{err}"


def parse_block(block):
    if block.language == "python":
        ast.parse(block.text)
    elif block.language != "sparql":
        for arguments in filter(None, (arguments_in(command) for command, _ in commands(block))):
            command_called(arguments)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(block.language in EXAMPLES for block in blocks(page))],
    ids=lambda page: page.stem,
)
def test_the_examples_of_a_page_run(cli, page, tmp_path, monkeypatch):
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names = {}
    for block in blocks(page):
        if block.language in EXAMPLES:
            parse_block(block) if block.needs else run_block(cli, block, names)


@pytest.mark.parametrize(
    "block",
    [
        Block("sh", "", "worldgraph check nowhere\n"),
        Block("console", "", "$ worldgraph --version\nworldgraph 0\n"),
        Block("sparql", "", "ASK { ?room wg:leadsToo ?other }"),
    ],
    ids=lambda block: block.language,
)
def test_a_wrong_example_would_be_noticed(cli, block):
    with pytest.raises(AssertionError):
        run_block(cli, block, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_block_says_what_it_is_and_no_listing_hides_a_command(page):
    assert 2 * len(blocks(page)) == page.read_text("utf-8").count("```")
    listings = [block for block in blocks(page) if block.language not in EXAMPLES]
    assert {block.language for block in listings} <= LISTINGS
    assert [block.text for block in listings if re.search(r"^(\$ )?worldgraph ", block.text, re.M)] == []


@pytest.mark.parametrize(("page", "file"), [("extending", "ward.ttl"), ("placement", "study/kg.ttl")])
def test_the_file_that_a_page_shows_is_the_one_that_its_examples_use(page, file):
    shown = [block.text for block in blocks(ROOT / f"docs/{page}.md")]
    assert (ROOT / "docs/examples" / file).read_text("utf-8") in shown


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {"", *(re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    links = {
        (page, (page.parent / file).resolve() if file else page, anchor)
        for page in PAGES
        for file, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8"))
    }
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page, target, anchor in links
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []
    assert set(PAGES[1:]) <= {target for page, target, _ in links if page == PAGES[0]}
