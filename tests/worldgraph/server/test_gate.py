"""The application is called in this process, so its settings may name any address and nothing listens."""

import socket
import sys

import pytest
from starlette.testclient import TestClient

from worldgraph.server.app import application
from worldgraph.server.backend import Backend
from worldgraph.server.library import Library
from worldgraph.server.settings import Settings

TOKEN = "open+sesame/="
WORLDS = "/api/v1/worlds"


def client(**settings):
    app = application(Backend(Library([]), Settings(**settings)))
    return TestClient(app, "http://localhost:5501", follow_redirects=False)


@pytest.fixture(scope="module")
def local():
    return client()


@pytest.fixture(scope="module")
def exposed():
    return client(host="0.0.0.0", names=("lab.example",), token=TOKEN)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:5501"}, 200),
        ({"Host": "[::1]:5501"}, 200),
        ({"Host": "LOCALHOST"}, 200),
        ({"Origin": "http://localhost:5501", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "other.example:5501", "Origin": "http://other.example:5501"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "localhost:5501@other.example"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Host": ""}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:8000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_only_our_own_host_and_origin_are_answered(local, headers, status):
    assert local.get(WORLDS, headers=headers).status_code == status


def test_another_site_may_link_to_the_page_but_not_post_to_it_or_frame_it(local):
    page = local.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.status_code == 200
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert local.post("/", content="A flat", headers={"Origin": "http://other.example"}).status_code == 403


@pytest.mark.parametrize("settings", [{"host": "0.0.0.0"}, {"host": "::"}, {"names": ("lab.example",)}])
def test_beyond_loopback_there_is_a_token_even_if_none_is_given(settings):
    assert client(**settings).get(WORLDS).status_code == 401


@pytest.mark.parametrize(
    "path", ["/", "/sparql", WORLDS, "/openapi.json", "/_page/library", "/_page/static/icon.svg"]
)
def test_every_route_needs_the_token(exposed, path):
    assert exposed.get(path).status_code == 401
    assert exposed.get(path, headers={"Authorization": f"Bearer {TOKEN}x"}).status_code == 401
    assert exposed.get(path, headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200
    assert exposed.get(path, auth=("anyone", TOKEN)).status_code == 200


def test_a_token_does_not_make_any_host_name_ours(exposed):
    hosts = ("192.0.2.1:5501", "lab.example", "other.example")
    replies = (exposed.get(WORLDS, auth=("", TOKEN), headers={"Host": host}) for host in hosts)
    assert [reply.status_code for reply in replies] == [200, 200, 403]


def test_the_link_trades_its_token_for_a_cookie():
    browser = client(token=TOKEN)
    assert browser.get("/", params={"token": "guess"}).status_code == 401
    reply = browser.get("/", params={"token": TOKEN})
    assert (reply.headers["Location"], "HttpOnly" in reply.headers["Set-Cookie"]) == ("./", True)
    assert browser.get(WORLDS).status_code == 200


@pytest.mark.parametrize("body", [b"x" * (2**20 + 1), [b"x" * 2**19] * 3], ids=["whole", "in chunks"])
def test_a_large_request_is_refused(server, body):
    assert server.ask("/api/v1/generate", body=body).status == 413


def test_a_port_that_is_taken_is_said_to_be(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1])
    assert (result.status, "already in use" in result.err) == (2, True)


def test_a_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    result = cli("serve")
    assert (result.status, "pip install fastapi" in result.err) == (2, True)
