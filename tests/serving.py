"""A client for tests of servers, and a listener that notes what it is sent."""

import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

from tests.running import human, robot, scenario_files
from tests.support import door, room, world, write_world

MARKUP = "<img src=x onerror=alert(1)>"
SECRET = "kept_to_ourselves"
SLOW = "SELECT (COUNT(*) AS ?n) { GRAPH ?g { ?a ?b ?c . ?d ?e ?f . ?h ?i ?j . ?k ?l ?m } }"
FLAT = "urn:worldgraph:world:flat"


def write_library(path):
    """`flat` has a scenario and a locked door. `tower` has two levels, markup for words, and a wrong fact."""
    locked = [{"preset": "gate", "params": {"locked": True}}]
    level = {
        "zones": [room("a", 0, 0, 4, 4), room("b", 4, 0, 4, 4), room("vault", 8, 0, 2, 4)],
        "doors": [
            door("ab", (4, 1.5), (4, 2.5), activation_distance=1.0),
            door("safe", (8, 1.5), (8, 2.5), semantics=locked),
        ],
    }
    scenario = scenario_files(robots=[robot({"goto": [6, 2, 0]})], humans=[human("ann", (1, 3.3), (2, 3.3))])
    write_world(path / "flat", world(level), 'room:a wg:type "kitchen" ; wg:label "Café service" .', scenario)
    ground = {"zones": [room("hall", 0, 0, 4, 4), room(MARKUP, 4, 0, 4, 4)], "doors": level["doors"][:1]}
    top = {"zones": [room("attic", 0, 0, 4, 4), room("far", 6, 0, 2, 2)]}
    turtle = f'room:hall wg:label "{MARKUP}" . room:attic wg:adjacentTo room:far .'
    write_world(path / "wing/tower", world(ground, top), turtle)


def ask(url, path, query=None, body=None, headers=None):
    """With a `body` it posts, and sends a dict as JSON."""
    if isinstance(body, dict):
        body, headers = json.dumps(body), {"Content-Type": "application/json", **(headers or {})}
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=120)) as connection:
        target = f"{path}?{urlencode(query, doseq=True)}" if query else path
        connection.request("GET" if body is None else "POST", target, body, headers or {})
        reply = connection.getresponse()
        data = reply.read()
    return SimpleNamespace(
        status=reply.status,
        headers=reply.headers,
        body=data,
        text=data.decode(errors="replace"),
        json=lambda: json.loads(data),
    )


@contextmanager
def listening(answer):
    """On loopback. `answer(path)` gives a status, headers and a body."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            heard.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
            status, headers, reply = answer(self.path)
            self.send_response(status)
            for name, value in {"Content-Length": len(reply), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply)

        def do_GET(self):
            self.do_POST()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}", heard=heard)
        server.shutdown()


def no_solutions(_):
    results = b'{"head": {"vars": []}, "results": {"bindings": []}}'
    return 200, {"Content-Type": "application/sparql-results+json"}, results
