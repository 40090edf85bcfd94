import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.serving import FLAT
from tests.support import write_world
from world_io.disk.folder import Folder

PROMPT = "A flat with a bathroom, which is flibbertigibbet"


def test_the_schema_has_the_public_routes_and_no_others(server):
    paths = server.ask("/openapi.json").json()["paths"]
    assert set(paths) == {
        "/sparql",
        *(f"/api/v1/{name}" for name in ("worlds", "check", "route", "generate")),
    }
    assert {"from", "to"} == {p["name"] for p in paths["/api/v1/route"]["get"]["parameters"] if p["required"]}
    assert [server.ask(path).status for path in ("/docs", "/redoc")] == [404, 404]


def test_the_schema_names_just_the_keys_that_are_sent(server):
    shapes = server.ask("/openapi.json").json()["components"]["schemas"]
    report = server.ask("/api/v1/check", {"world": "wing/tower"}).json()["worlds"][0]
    route = server.ask("/api/v1/route", {"world": "flat", "from": "a", "to": "b"}).json()
    sent = {"Report": report, "Finding": report["findings"][0], "Route": route, "Step": route["steps"][0]}
    assert {name: set(shapes[name]["properties"]) for name in sent} == {n: set(v) for n, v in sent.items()}


def test_worlds_are_listed_with_their_graphs(server):
    flat, tower = server.ask("/api/v1/worlds").json()["worlds"]
    assert (flat, tower["world"]) == ({"world": "flat", "graph": FLAT}, "wing/tower")


def test_a_check_is_that_of_the_command(server, cli):
    printed = json.loads(cli("check", server.library, "--strict", "--format", "json").out)["worlds"]
    served = server.ask("/api/v1/check", {"strict": "true"}).json()["worlds"]
    assert [(each["ok"], each["findings"]) for each in served] == [(e["ok"], e["findings"]) for e in printed]
    assert not served[1]["ok"]


def test_a_route_is_that_of_the_command(server, cli):
    flags = {"from": "1,1", "to": "b", "style": "metric", "language": "es", "seed": 3}
    arguments = [part for name, value in flags.items() for part in (f"--{name}", value)]
    printed = json.loads(cli("route", server.library / "flat", *arguments, "--format", "json").out)
    assert server.ask("/api/v1/route", {"world": "flat", **flags}).json() == printed


@pytest.mark.parametrize(
    ("path", "query", "body", "status", "words"),
    [
        ("route", {"from": "a", "to": "b"}, None, 400, "Name a world"),
        ("route", {"world": "flat", "from": "a"}, None, 400, "to: Field required"),
        ("route", {"world": "flat", "from": "a", "to": "vaultt"}, None, 400, "Did you mean 'vault'"),
        ("route", {"world": "flat", "from": "a", "to": "b", "radius": "nan"}, None, 400, "radius"),
        ("route", {"world": "flat", "from": "a", "to": "vault"}, None, 422, "door:safe"),
        ("check", {"world": "flatt"}, None, 404, "Did you mean 'flat'"),
        ("check", {"ignore": "no-such-code"}, None, 400, "no-such-code"),
        ("generate", None, "A flat", 400, "must be a JSON object"),
        ("generate", None, {"prompt": ""}, 400, "no building"),
        ("generate", None, {"prompt": "A flat", "seed": -1}, 400, "A seed is"),
        ("generate", None, {"prompt": "An office with 900 floors"}, 422, "floors"),
        ("generate", None, {"prompt": "A flat", "base_url": "elsewhere"}, 400, "base_url: Extra inputs"),
        ("generate", None, {"prompt": "A flat", "brief": "brief.yaml"}, 400, "brief: Extra inputs"),
    ],
)
def test_a_refusal_has_its_status_and_its_cause(server, path, query, body, status, words):
    reply = server.ask(f"/api/v1/{path}", query, body)
    assert reply.status == status
    assert words in reply.json()["error"]


def test_a_world_that_does_not_open_gives_its_findings(server, newcomer):
    write_world(newcomer, "format: arena-world/2\nlevels: [")
    (report,) = server.ask("/api/v1/check", {"world": "zone"}).json()["worlds"]
    reply = server.ask("/api/v1/route", {"world": "zone", "from": "a", "to": "b"})
    assert (report["ok"], report["findings"][0]["code"]) == (False, "yaml-syntax")
    assert (reply.status, reply.json()["findings"][0]["code"]) == (409, "yaml-syntax")


def test_a_server_generates_what_the_command_would(server, cli, tmp_path):
    flags = ("generate", PROMPT, "--seed", 2, "--format", "json")
    here = json.loads(cli(*flags, "-o", tmp_path / "here").out)
    there = json.loads(cli(*flags, "--endpoint", server.url, "--outdir", tmp_path / "there").out)
    assert there == here | {"world": str(tmp_path / "there")}
    assert here["ignored"]
    own, sent = (
        {n: f.read_bytes() for n, f in Folder(tmp_path / d).files().items()} for d in ("here", "there")
    )
    assert sent == own


@pytest.mark.parametrize(
    ("path", "body"),
    [("/", "A bathroom"), ("/generate", "prompt=A+bathroom"), ("/", {"prompt": "A bathroom", "n": 1})],
)
def test_a_prompt_that_is_posted_in_any_usual_way_gives_a_zip(server, path, body):
    reply = server.ask(path, body=body)
    assert reply.headers["Content-Type"] == "application/zip"
    assert b"bathroom" in ZipFile(BytesIO(reply.body)).read("world.yaml")
