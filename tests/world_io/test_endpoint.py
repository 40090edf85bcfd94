import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest

from tests.support import room, two_rooms, world, write_world
from world_io.endpoint import PASSWORD, TOKEN, USER

ROOMS = ("-q", "SELECT ?room { ?room a wg:Room }")


@pytest.fixture(autouse=True)
def no_credentials_or_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name in (USER, PASSWORD, TOKEN):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="module")
def oxigraph():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("oxigraph"), "serve", "--bind", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert "Listening" in process.stderr.readline()
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.fixture
def server(oxigraph, no_credentials_or_proxy):
    update(oxigraph, "DROP ALL")
    return oxigraph


def update(server, text):
    urlopen(f"{server}/update", urlencode({"update": text}).encode()).close()


@pytest.fixture
def stub():
    """A server that gives every request `stub.reply`, and notes the credentials that it is shown."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            server.logins.append(self.headers["Authorization"])
            status, body = (200, b"") if self.path == "/moved" else server.reply
            self.send_response(status)
            self.send_header("Content-Type", "text/html")
            self.send_header("Location", "/moved")
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST  # noqa: N815

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.logins, server.url = [], f"http://127.0.0.1:{server.server_port}/sparql"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def flat(tmp_path):
    return write_world(tmp_path / "flat", two_rooms(), r'room:a wg:description "é \"} ; DROP ALL #\n\\" .')


@pytest.mark.parametrize(
    "question",
    [
        ("-q", "SELECT * { ?s ?p ?o }"),
        ("-q", "# no INSERT here\nASK { room:a wg:leadsTo+ <#room/b> ; a/rdfs:subClassOf bot:Space }"),
        ("-q", "CONSTRUCT WHERE { ?a wg:leadsTo ?b }"),
        ("-q", "SELECT ?g ?r { GRAPH ?g { ?r a wg:Room } }"),
        ("-q", "SELECT ?r { ?r a wg:Rom }"),
        ("-q", "SELCT * {}"),
        ("--named", "neighbours", "--param", "room=a", "--format", "json"),
        ("--named", "neighbours", "--param", "room=room:aa"),
    ],
)
def test_a_server_answers_as_the_folder_does(cli, server, flat, question):
    assert cli("publish", flat, "--endpoint", f"{server}/update").status == 0
    assert cli("query", "--endpoint", f"{server}/query", *question) == cli("query", flat, *question)


@pytest.mark.parametrize("path", ["", "/", "/query", "/update"])
def test_one_url_does_for_both_commands(cli, server, flat, path):
    cli("publish", flat, "--endpoint", server + path)
    assert cli("query", "--endpoint", server + path, *ROOMS).out.split()[2:] == ["room:a", "room:b"]


def test_publishing_replaces_one_graph_and_leaves_the_rest(cli, server, flat, tmp_path):
    update(server, "INSERT DATA { GRAPH <urn:theirs> { <urn:x> a <urn:worldgraph:vocab:Room> } }")
    cli("publish", flat, write_world(tmp_path / "other", two_rooms()), "--endpoint", server)
    (flat / "kg.ttl").unlink()
    cli("publish", write_world(flat, world({"zones": [room("c", 0, 0, 2, 2)]})), "--endpoint", server)
    rooms = cli("query", "--endpoint", server, *ROOMS).out.split()[2:]
    assert rooms == ["flat#room:c", "other#room:a", "other#room:b"]
    assert cli("query", "--endpoint", server, "-q", "ASK FROM <urn:theirs> { ?r a wg:Room }").out == "true\n"


def test_the_prefixes_of_a_world_are_bound(cli, server, tmp_path):
    path = write_world(tmp_path / "w", two_rooms(), "@prefix team: <urn:team:> . room:a team:owner 7 .")
    cli("publish", path, "--endpoint", server)
    assert cli("query", "--endpoint", server, "-q", "ASK { room:a team:owner 7 }").out == "true\n"


def test_a_broken_world_does_not_keep_the_others_back(cli, server, flat, tmp_path):
    write_world(tmp_path / "broken", "format: arena-world/2\nlevels: [")
    result = cli("publish", tmp_path, "--endpoint", server)
    assert (result.status, result.out.startswith("flat: ")) == (1, True)


def test_what_a_server_lacks_is_told(cli, server, flat):
    assert "has no worlds" in cli("query", "--endpoint", server, *ROOMS).err
    cli("publish", flat, "--endpoint", server)
    named = ("query", "--endpoint", server, "--named")
    assert "does not have wgf:reaches" in cli(*named, "rooms-lost", "--param", "door=ab").err
    assert "its own geof:" in cli(*named, "room-at", "--param", "x=1", "--param", "y=1").err


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, b""), f"401 Unauthorized. Set {USER}"),
        ((403, b"<p>Read only</p>"), "It says: 'Read only'"),
        ((404, b""), "Is this the URL"),
        ((500, b"disk full"), "It says: 'disk full'"),
        ((302, b""), "redirects to"),
        ((200, b"<html>Welcome</html>"), "not SPARQL results"),
    ],
)
def test_a_refusal_is_explained(cli, stub, flat, reply, message):
    stub.reply = reply
    for result in (
        cli("publish", flat, "--endpoint", stub.url),
        cli("query", "--endpoint", stub.url, *ROOMS),
    ):
        assert (result.status, result.out) == (2, "")
        assert message in result.err


def test_credentials_come_from_the_environment_and_follow_no_redirect(cli, stub, flat, monkeypatch):
    stub.reply = (302, b"")
    monkeypatch.setenv(USER, "me")
    monkeypatch.setenv(PASSWORD, "pw")
    cli("publish", flat, "--endpoint", stub.url)
    monkeypatch.setenv(TOKEN, "abc")
    cli("publish", flat, "--endpoint", stub.url)
    assert stub.logins == ["Basic bWU6cHc=", None, "Bearer abc", None]


def test_a_password_in_the_url_is_refused_and_not_shown(cli, stub):
    result = cli("query", "--endpoint", stub.url.replace("//", "//me:secret@"), *ROOMS)
    assert (result.status, "secret" in result.err, stub.logins) == (2, False, [])


def test_only_a_web_url_is_an_endpoint(cli, flat):
    assert "is not a URL" in cli("query", "--endpoint", (flat / "kg.ttl").as_uri(), *ROOMS).err


def test_a_server_that_is_down_or_silent_is_explained(cli):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        call = ("query", "--endpoint", f"http://127.0.0.1:{silent.getsockname()[1]}", *ROOMS)
        assert "Cannot reach" in cli(*call).err
        silent.listen()
        assert "did not answer within 0.05 s" in cli(*call, "--timeout", "0.05").err
