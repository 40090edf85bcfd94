import re
import shlex
from pathlib import Path

import mujoco
import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.M | re.S)


def run_commands(cli, page):
    lines = [
        line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("worldgraph ")
    ]
    results = [cli(*shlex.split(line, comments=True)[1:]) for line in lines]
    assert [(line, result.err) for line, result in zip(lines, results, strict=True) if result.status] == []
    return results


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    monkeypatch.chdir(tmp_path)


def test_the_main_job_of_the_readme_runs(cli):
    generated, _, queried, *_ = run_commands(cli, "README.md")
    assert "built-in" in generated.out
    assert queried.out.count("room:patient_room") == 4
    assert mujoco.MjModel.from_xml_path("out/ward_mj/world.xml").nu >= 5


def test_the_python_of_the_readme_runs(capsys):
    (code,) = blocks("README.md", "python")
    exec(code, {})
    assert "kitchen" in capsys.readouterr().out
    assert "role:staff" in Path("out/office/kg.ttl").read_text()


@pytest.mark.parametrize("page", ["checking.md", "extending.md", "saving.md"])
def test_the_commands_of_a_page_run(cli, page):
    assert run_commands(cli, f"docs/{page}")


def test_the_package_that_the_manual_shows_is_the_one_that_is_tested():
    assert (ROOT / "docs/examples/ward.ttl").read_text() in blocks("docs/extending.md", "turtle")


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    links = {
        page: {
            (page.parent / target).resolve()
            for target in re.findall(r"\]\((?!http)([^)#\s]+)", page.read_text())
        }
        for page in PAGES
    }
    assert [str(target) for targets in links.values() for target in targets if not target.exists()] == []
    assert set(PAGES[1:]) <= links[PAGES[0]]
