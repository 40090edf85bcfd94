import pytest

from tests.support import two_rooms, write_world


@pytest.mark.parametrize("command", ["run", "push"])
@pytest.mark.parametrize("python", ["/no/such/python", "false"])
def test_without_gazebo_the_error_says_what_to_install(cli, tmp_path, monkeypatch, command, python):
    monkeypatch.setenv("WORLDGRAPH_GAZEBO_PYTHON", python)
    result = cli(command, write_world(tmp_path / "w", two_rooms()), "--sim", "gazebo")
    assert result.status == 2
    assert "conda-forge gz-sim" in result.err
