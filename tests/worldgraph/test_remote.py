"""`generate --endpoint`, against servers that are not ours."""

import json
import stat
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from tests.serving import listening
from tests.support import as_bytes, two_rooms
from worldgraph.remote import LONGEST_HEADER, Remarks

WORLD = as_bytes(two_rooms())


def zipped(files):
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return archive.getvalue()


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.fixture
def generate(cli, tmp_path):
    def run(answer, *flags, path=""):
        with listening(answer) as server:
            result = cli("generate", "A flat", "-e", server.url + path, "--outdir", tmp_path / "out", *flags)
        result.heard = server.heard
        return result

    return run


def test_a_server_that_only_answers_at_its_root_is_found(generate, tmp_path):
    archive = zipped({"wrapped/world.yaml": WORLD})
    result = generate(lambda path: (200, {}, archive) if path == "/" else (404, {}, b""), "--format", "json")
    assert json.loads(result.heard[-1].body) == {"prompt": "A flat"}
    assert json.loads(result.out)["planner"] == "remote"
    assert (tmp_path / "out/world.yaml").read_bytes() == WORLD


def test_a_path_is_taken_as_it_is_and_the_token_goes_along(generate, monkeypatch):
    monkeypatch.setenv("WORLDGRAPH_ENDPOINT_TOKEN", "sesame")
    (heard,) = generate(lambda _: (404, {}, b""), path="/make").heard
    assert (heard.path, heard.headers["Authorization"]) == ("/make", "Bearer sesame")


@pytest.mark.parametrize(
    ("answer", "status", "words"),
    [
        ((200, {}, zipped({"world.yaml": WORLD, "../beside": b"x"})), 2, "leaves its folder"),
        ((200, {}, zipped({"world.yaml": WORLD, link("kg.ttl"): b"../beside"})), 2, "leaves its folder"),
        ((200, {}, zipped({"world.yaml": bytes(17 * 2**20)})), 2, "expands to over"),
        ((200, {}, zipped({"notes.txt": b"x"})), 2, "no world.yaml"),
        ((200, {}, b"<html>Welcome</html>"), 2, "no sound zip"),
        ((307, {"Location": "/elsewhere"}, b""), 2, "answered 307"),
        ((401, {}, b""), 2, "Set WORLDGRAPH_ENDPOINT_TOKEN"),
        ((500, {}, b"Out of \x1b[31mideas"), 2, "answered 500: Out of [31mideas"),
        ((422, {}, b'{"error": "Too many floors."}'), 1, "Too many floors."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nothing_is_written_of_a_bad_answer(generate, tmp_path, answer, status, words):
    result = generate(lambda _: answer)
    assert (result.status, len(result.heard), list(tmp_path.iterdir())) == (status, 1, [])
    assert words in result.err


def test_what_a_server_could_not_meet_is_told(generate):
    header = {"Worldgraph-Remarks": Remarks(unmet=("No moat.",) * 1000).as_header()}
    result = generate(lambda _: (200, header, zipped({"world.yaml": WORLD})))
    assert len(header["Worldgraph-Remarks"]) <= LONGEST_HEADER
    assert result.status == 1
    assert f"And {1000 - result.out.count('unmet: No moat.')} more." in result.out


def test_no_server_is_asked_for_what_it_cannot_do_or_what_cannot_be_written(generate, tmp_path):
    assert "--model" in generate(None, "--model", "any").err
    (tmp_path / "out/taken").mkdir(parents=True)
    assert "already exists" in generate(None).err


@pytest.mark.parametrize("url", ["localhost:5501", "file:///world.zip", "http://me:secret@localhost", ""])
def test_an_unusable_url_is_refused(cli, tmp_path, url):
    result = cli("generate", "A flat", "--endpoint", url, "-o", tmp_path / "out")
    assert (result.status, "URL" in result.err, "secret" in result.err) == (2, True, False)
