import os
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

from worldgraph.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def corpus():
    """The folder of real public worlds, which is read in place."""
    path = Path(os.environ.get("WORLDGRAPH_CORPUS") or SHARED / "corpus")
    if path.is_dir():
        return path
    if os.environ.get("CI") == "true" and SHARED.exists():
        pytest.fail(f"The corpus is missing from {path}.")
    pytest.skip("No corpus of real worlds: set WORLDGRAPH_CORPUS.")


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path_factory):
    """A developer's own Arena install, keys and cache must not reach the tests."""
    for name in list(os.environ):
        if name.startswith(("ARENA_", "OPENAI_", "WORLDGRAPH_MODEL", "WORLDGRAPH_ENDPOINT")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / f"cache-{uuid4()}"))


@pytest.fixture
def cli(capsys):
    """Runs the command in this process: `cli("check", path)` gives `.status`, `.out` and `.err`."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code or 0, out=out, err=err)

    return run
