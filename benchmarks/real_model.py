"""Scores a real language model as the planner: `make test-llm`.

It asks the server in `OPENAI_BASE_URL`. Given a GGUF file, it starts llama.cpp's `llama-server` on loopback
instead, and stops it at the end. It fails if no description gives a world; a weak model's misreadings only
lower the score. The expectations are model-labelled, and are held against the built world.
"""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from generative.endpoint import Endpoint, configured_endpoint
from generative.generation import build, read_request
from generative.llm.tokens import Tokens
from ontology.errors import WorldgraphError
from world_io.disk.folder import Folder
from world_io.loading import load
from worldgraph.draft import Draft
from worldgraph.world import World

LOADING_S = 300
ANSWER_S = 900


def _rooms(word: str, count: int) -> str:
    rooms = f'?room a wg:Room ; wg:type ?type FILTER CONTAINS(?type, "{word}")'
    return f"{{ SELECT (COUNT(?room) AS ?{word}) {{ {rooms} }} }} FILTER (?{word} = {count})"


CASES: tuple[tuple[str, dict[str, int], str], ...] = (
    ("A school with 3 classrooms", {"classroom": 3}, ""),
    ("A hotel with five guest rooms and a lobby", {"guest": 5, "lobby": 1}, ""),
    ("A flat with two bedrooms and a bathroom", {"bedroom": 2, "bathroom": 1}, ""),
    ("A ward with 4 patient rooms", {"patient": 4}, ""),
    ("Two labs and a sauna", {"lab": 2, "sauna": 1}, ""),
    ("Three offices, no kitchen", {"office": 3, "kitchen": 0}, ""),
    ("A two-storey building with 4 offices", {"office": 4}, "?a a wg:Elevator"),
    (
        "A kitchen next to a dining room",
        {"kitchen": 1, "dining": 1},
        '?a wg:type "kitchen" ; wg:adjacentTo/wg:type "dining_room"',
    ),
    (
        "A library and a staff-only archive",
        {"archive": 1},
        '?a wg:type "archive" ; wg:restrictedTo role:staff',
    ),
    (
        "One meeting room with 6 chairs",
        {"meeting": 1},
        '{ SELECT (COUNT(?a) AS ?chairs) { ?a wg:category ?k FILTER STRENDS(?k, "chair") } }'
        " FILTER (?chairs = 6)",
    ),
    (
        "Two offices with doors 1.2 m wide",
        {"office": 2},
        "FILTER NOT EXISTS { ?a a wg:Door ; wg:openingWidth ?width FILTER (?width < 1.19) }",
    ),
    ("A warehouse with a loading bay and an office", {"loading": 1, "office": 1}, ""),
)
"""A description, how many rooms have each word in their type, and a graph pattern that must match."""


@contextmanager
def _llama_server(weights: Path) -> Iterator[Endpoint]:
    program = shutil.which(os.environ.get("LLAMA_SERVER") or "llama-server")
    if program is None or not weights.is_file():
        raise WorldgraphError(f"This needs the file {weights}, and llama-server on PATH or in LLAMA_SERVER.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [program, "-m", str(weights), "--host", "127.0.0.1", "--port", str(port), "-np", "1"]
    # At temperature 0 a score can be repeated.
    command += ["-c", "6144", "-n", "900", "--temp", "0"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            _await(server, f"http://127.0.0.1:{port}/health")
            yield Endpoint(f"http://127.0.0.1:{port}/v1", weights.stem, None, ANSWER_S)
        finally:
            server.terminate()


def _await(server: "subprocess.Popen[bytes]", health: str) -> None:
    for _ in range(LOADING_S):
        if server.poll() is not None:
            break
        with suppress(OSError), build_opener(ProxyHandler({})).open(health, timeout=1):
            return
        time.sleep(1)
    raise WorldgraphError(f"llama-server did not come up. To see why, run: {server.args!r}")


def score(endpoint: Endpoint) -> int:
    """Prints a line for each description and the totals, and gives the number of worlds built."""
    built, valid, right, spent = 0, 0, 0, Tokens()
    for prompt, rooms, pattern in CASES:
        try:
            request, tokens = read_request(prompt, 0, replace(endpoint, is_cached=False))
            made = build(request, 0)
        except WorldgraphError as problem:
            print(f"failed  {prompt}: {problem}", flush=True)
            continue
        world = World(Draft.of(load(Folder(changes=made.files), "scored")))
        counts = " ".join(_rooms(word, count) for word, count in rooms.items())
        is_right = bool(world.query(f"ASK {{ {counts} {pattern} }}"))
        built, valid, right = built + 1, valid + (not made.unmet), right + is_right
        spent += tokens or Tokens()
        print(
            f"{'right' if is_right else 'wrong':7} {prompt} ({len(made.unmet)} unmet; {tokens})", flush=True
        )
    print(f"Of {len(CASES)}: {built} built, {valid} with nothing unmet, {right} right. Tokens: {spent}.")
    return built


def _serving(arguments: list[str]) -> AbstractContextManager[Endpoint]:
    if arguments:
        return _llama_server(Path(arguments[0]))
    if os.environ.get("OPENAI_BASE_URL") and (endpoint := configured_endpoint(None, None)):
        return nullcontext(endpoint)
    raise WorldgraphError("Name a model: make test-llm GGUF=FILE, or set OPENAI_BASE_URL.")


def main() -> None:
    try:
        with _serving(sys.argv[1:]) as endpoint:
            sys.exit(0 if score(endpoint) else 1)
    except WorldgraphError as problem:
        sys.exit(f"error: {problem}")


if __name__ == "__main__":
    main()
