"""The release as a user gets it, away from the checkout. It downloads, so only `make test-wheel` runs it."""

import json
import os
import re
import shlex
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest

from tests.serving import ask

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
IS_CLONE = (ROOT / ".git").exists()


class Install:
    """A clean environment, and an empty folder to work in."""

    def __init__(self, home):
        self.home, self.bin = home, home / "env/bin"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "env"], check=True)

    def pip_install(self, *requirements):
        pip = [sys.executable, "-m", "pip", "--python", self.bin / "python", "install", "--no-compile"]
        subprocess.run([*pip, "-q", "--constraint", ROOT / "constraints.txt", *requirements], check=True)

    def start(self, line):
        program, *arguments = shlex.split(line)
        env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen([self.bin / program, *arguments], cwd=self.home, env=env, text=True, **pipes)

    def run(self, line, status=0):
        with self.start(line) as process:
            out, err = process.communicate()
        assert process.returncode == status, err
        return err if status else out


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """`build` makes the sdist, and then the wheel from that."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return folder


@pytest.fixture(scope="module")
def wheel(dist):
    return next(dist.glob("*.whl"))


@pytest.fixture(scope="module")
def install(wheel, tmp_path_factory):
    """The tests add to it in their order: first the extra `serve`, and last the install from git."""
    clean = Install(tmp_path_factory.mktemp("user"))
    clean.pip_install(wheel)
    return clean


def files_of_the_clone(*folders):
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *folders]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    return {name for name in names if (ROOT / name).is_file()}


@pytest.mark.skipif(not IS_CLONE, reason="Git says which files belong.")
def test_the_archives_hold_the_project_and_nothing_else(dist, wheel):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist, zipfile.ZipFile(wheel) as built:
        assert {name.partition("/")[2] for name in sdist.getnames()} == {"PKG-INFO", *files_of_the_clone()}
        assert {name for name in built.namelist() if ".dist-info/" not in name} == files_of_the_clone(
            *PACKAGES
        )


def test_the_wheel_states_its_licence_and_that_it_is_typed(wheel):
    with zipfile.ZipFile(wheel) as built:
        names = built.namelist()
        (metadata,) = (message_from_bytes(built.read(name)) for name in names if name.endswith("/METADATA"))
    assert (metadata["License-Expression"], metadata["License-File"]) == ("Apache-2.0", "LICENSE")
    assert {f"{package}/py.typed" for package in PACKAGES} <= set(names)


def test_the_main_job_runs(install):
    assert install.run("worldgraph --version") == f"worldgraph {PROJECT['project']['version']}\n"
    install.run("worldgraph generate 'A hospital floor with 4 patient rooms and a central hallway' -o ward")
    install.run("worldgraph check ward --strict")
    beds = install.run("worldgraph query ward --named rooms-with --param category=hospital_bed")
    assert beds.count("room:patient_room") == 4
    route = install.run("worldgraph route ward --from patient_room_1 --to patient_room_4 --verify")
    assert "patient room 4" in route
    install.run("worldgraph draw ward -o ward.png")
    assert "succeeded" in install.run("worldgraph run ward")


def test_the_examples_are_found_in_the_install(install):
    listed = json.loads(install.run("worldgraph worlds --format json"))["worlds"]
    assert {each["name"] for each in listed} == {
        path.parent.name for path in ROOT.glob("worlds/*/world.yaml")
    }
    assert all(Path(each["path"]).is_relative_to(install.home) for each in listed)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ("serve small_clinic --port 0", "pip install fastapi uvicorn"),
        ("export small_clinic --to usd -o usd", "pip install usd-core"),
        ("check small_clinic --scheduler tcp://127.0.0.1:8786", "pip install distributed"),
    ],
)
def test_what_needs_an_extra_says_what_to_install(install, call, advice):
    assert install.run(f"worldgraph {call}", status=2).endswith(f"{advice}\n")


def test_with_its_extra_the_page_and_the_endpoint_are_served(install, wheel):
    install.pip_install(f"{wheel}[serve]")
    with install.start("worldgraph serve small_clinic --port 0") as server:
        try:
            url = server.stdout.readline()
            assert url, server.stderr.read()
            parts = re.findall(r'(?:src|href)="(_page/[^"]+)"', ask(url, "/").text)
            assert {ask(url, f"/{part}").status for part in parts} == {200}
            assert ask(url, "/sparql", {"query": "ASK { room:lobby wg:leadsTo+ room:wc }"}).json()["boolean"]
        finally:
            server.terminate()


@pytest.mark.skipif(not IS_CLONE, reason="It installs the last commit.")
def test_an_install_from_a_git_url_runs(install):
    install.pip_install("--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
    (origin,) = install.home.glob("env/lib/*/site-packages/worldgraph-*/direct_url.json")
    assert json.loads(origin.read_text())["vcs_info"]["vcs"] == "git"
    install.run("worldgraph generate 'A flat with a kitchen and a bedroom' -o flat")
    install.run("worldgraph check flat small_clinic")
