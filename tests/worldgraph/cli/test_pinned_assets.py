import json
import shutil
import tarfile
import threading
import zipfile
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.support import two_rooms, write_world
from world_io.assets.pinned.archives import RefusedError, unpack

ANNOTATION = b"bounding_box: [[0, 1], [0, 2], [0, 3]]\n"
PINNED = ("--version", "1.10", "--licence", "CC0-1.0")


def zipped(files, links=()):
    with zipfile.ZipFile(archive := BytesIO(), "w") as opened:
        for name, data in {**files, **dict(links)}.items():
            info = zipfile.ZipInfo(name)
            info.external_attr = (0o120777 if name in links else 0o100644) << 16
            opened.writestr(info, data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def tarred(files, links=(), kind=tarfile.SYMTYPE):
    with tarfile.open(fileobj=(archive := BytesIO()), mode="w:gz") as opened:
        for name, data in {**files, **dict.fromkeys(links, b"")}.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            if name in links:
                info.type, info.linkname = kind, links[name]
            opened.addfile(info, BytesIO(data))
    return archive.getvalue()


CART = zipped({"cart-1/annotation.yaml": ANNOTATION, "cart-1/meshes/a.txt": b"a"})
GOOD = {"a": b"a"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if (data := self.server.files.get(self.path)) is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(data) + self.server.withheld))
        self.end_headers()
        return self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.files, served.asked, served.withheld = {"/cart.zip": CART}, [], 0
        served.url = f"http://127.0.0.1:{served.server_port}"
        threading.Thread(target=served.serve_forever, args=(0.005,)).start()
        yield served
        served.shutdown()


@pytest.fixture
def pinned(cli, server, tmp_path):
    world = write_world(
        tmp_path / "w", two_rooms(objects=[{"name": "c", "model": "cart", "pose": [1, 1, 0]}])
    )
    assert cli("assets", "add", f"{server.url}/cart.zip", world, *PINNED).status == 0
    server.asked.clear()
    return world


def states(cli, *arguments):
    result = cli("assets", *arguments, "--format", "json")
    return result.status, [row["state"] for row in json.loads(result.out)["assets"]]


def test_the_lock_holds_version_licence_and_digest(pinned):
    lock = yaml.safe_load((pinned / "assets.lock").read_text())
    [pin] = lock["assets"]
    assert lock["format"] == "worldgraph-assets-lock/1"
    assert (pin["version"], pin["licence"], pin["sha256"]) == ("1.10", "CC0-1.0", sha256(CART).hexdigest())


def test_the_world_finds_a_pinned_asset(cli, pinned):
    [row] = json.loads(cli("assets", "--world", pinned, "cart", "--format", "json").out)["assets"]
    assert (row["origin"], row["size"]) == ("world", [1, 2, 3])


def test_what_is_in_place_or_cached_needs_no_network(cli, server, pinned):
    assert states(cli, "fetch", pinned) == (0, ["ok"])
    shutil.rmtree(pinned / "assets")
    assert [states(cli, verb, pinned) for verb in ("check", "fetch", "check")] == [
        (1, ["missing"]),
        (0, ["fetched"]),
        (0, ["ok"]),
    ]
    assert server.asked == []


def test_a_damaged_cache_is_downloaded_again(cli, server, pinned, tmp_path):
    shutil.rmtree(pinned / "assets")
    next((tmp_path / "cache/worldgraph/archives").iterdir()).write_bytes(b"junk")
    assert (states(cli, "fetch", pinned), server.asked) == ((0, ["fetched"]), ["/cart.zip"])


def test_an_archive_that_changed_on_the_server_is_refused(cli, server, pinned, tmp_path):
    shutil.rmtree(pinned / "assets")
    shutil.rmtree(tmp_path / "cache")
    server.files["/cart.zip"] = zipped(GOOD)
    result = cli("assets", "fetch", pinned)
    assert (result.status, sha256(CART).hexdigest() in result.out) == (1, True)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["assets.lock", "w", "world.yaml"]


@pytest.mark.parametrize("name", ["annotation.yaml", "extra.txt"])
def test_local_changes_are_found_and_overwritten_only_by_force(cli, pinned, name):
    (file := pinned / "assets/Common/Object/cart" / name).write_text("mine")
    assert states(cli, "check", pinned) == states(cli, "fetch", pinned) == (1, ["changed"])
    assert file.read_text() == "mine"
    assert (states(cli, "fetch", pinned, "--force"), states(cli, "check", pinned)) == (
        (0, ["fetched"]),
        (0, ["ok"]),
    )


def test_a_new_version_replaces_the_old_only_by_force(cli, server, pinned):
    server.files["/cart.tar.gz"] = tarred(GOOD)
    call = ("assets", "add", f"{server.url}/cart.tar.gz", pinned, *PINNED)
    assert [cli(*call).status, cli(*call, "--force").status] == [2, 0]
    assert [path.name for path in (pinned / "assets").rglob("*") if path.is_file()] == ["a"]


REFUSED = {
    "climbing zip": (lambda: zipped(GOOD | {"x/../../out": b""}), "leaves its folder"),
    "climbing tar": (lambda: tarred(GOOD | {"../out": b""}), "leaves its folder"),
    "absolute": (lambda: tarred(GOOD | {"/absent/out": b""}), "leaves its folder"),
    "backslashes": (lambda: zipped(GOOD | {"..\\out": b""}), "leaves its folder"),
    "drive": (lambda: zipped(GOOD | {"C:out": b""}), "leaves its folder"),
    "zip link": (lambda: zipped(GOOD, {"l": "../out"}), "link 'l' leaves"),
    "tar link": (lambda: tarred(GOOD, {"l": "m", "m": "/absent"}), "link 'l' leaves"),
    "hard link": (lambda: tarred(GOOD, {"l": "../out"}, tarfile.LNKTYPE), "link 'l' leaves"),
    "circle": (lambda: tarred(GOOD, {"l": "l"}), "none of its files"),
    "pipe": (lambda: tarred(GOOD, {"l": ""}, tarfile.FIFOTYPE), "a pipe"),
    "zip bomb": (lambda: zipped({"a": bytes(17 * 2**20)}), "expands"),
    "tar bomb": (lambda: tarred({"a": bytes(17 * 2**20)}), "expands"),
    "link bomb": (lambda: zipped({"a": bytes(2**20)}, {f"l{n}": "a" for n in range(20)}), "expands"),
    "twice": (lambda: tarred(GOOD | {"./a": b""}), "twice"),
    "file and folder": (lambda: zipped(GOOD | {"a/b": b""}), "both as a file"),
    "empty": (lambda: zipped({}), "no file"),
    "page": (lambda: b"<html>", "no sound zip or tar"),
    "absent": (lambda: None, "HTTP 404"),
}


@pytest.mark.parametrize(("archive", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_archive_is_refused_and_leaves_nothing(cli, server, tmp_path, archive, message):
    server.files["/x.zip"] = archive()
    result = cli("assets", "add", f"{server.url}/x.zip", tmp_path / "w", *PINNED)
    assert (result.status, message in result.err, list(tmp_path.iterdir())) == (1, True, [])


def test_a_wrong_digest_is_refused_and_leaves_nothing(cli, server, tmp_path):
    result = cli("assets", "add", f"{server.url}/cart.zip", tmp_path / "w", *PINNED, "--sha256", "0" * 64)
    assert (result.status, "digest" in result.err, list(tmp_path.iterdir())) == (1, True, [])


def test_a_download_that_breaks_off_is_not_pinned(cli, server, tmp_path):
    server.withheld = 10
    result = cli("assets", "add", f"{server.url}/cart.zip", tmp_path / "w", *PINNED)
    assert (result.status, "broke off" in result.err, list(tmp_path.iterdir())) == (1, True, [])


@pytest.mark.parametrize("flags", [(), (*PINNED, "--name", "../up"), (*PINNED, "--sha256", "abc")])
def test_an_unusable_call_downloads_nothing(cli, server, tmp_path, flags):
    assert (cli("assets", "add", f"{server.url}/cart.zip", tmp_path, *flags).status, server.asked) == (2, [])


def test_a_fuel_server_tells_the_version_and_the_licence(cli, server, tmp_path):
    about = {"version": 3, "license_name": "Creative Commons Attribution 4.0 International"}
    model = "/1.0/Me/models/Big%20Cart"
    server.files = {model: json.dumps(about).encode(), f"{model}/3/Big%20Cart.zip": CART}
    result = cli("assets", "add", f"{server.url}/1.0/Me/models/Big Cart", tmp_path)
    assert result.out == "fetched  Big Cart 3 (CC-BY-4.0)\n"


@pytest.mark.parametrize(
    ("old", "new"), [("name: cart", "name: ../cart"), ("lock/1", "lock/9"), ("http:", "file:")]
)
def test_a_mistake_in_the_lock_is_shown_with_its_line(cli, pinned, old, new):
    lock = pinned / "assets.lock"
    lock.write_text(lock.read_text().replace(old, new))
    result = cli("assets", "check", pinned)
    assert (result.status, f"{lock}:" in result.err) == (2, True)


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_a_link_that_stays_inside_becomes_a_copy(pack):
    assert unpack(pack({"top/a": b"a"}, {"top/b/c": "../a"})) == {"a": b"a", "b/c": b"a"}


@given(
    st.sampled_from([zipped, tarred]),
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 255)), min_size=1),
)
def test_a_damaged_archive_is_refused_or_stays_inside(pack, damage):
    archive = bytearray(pack({"top/a": b"a" * 50, "top/b/c": b"c"}))
    for place, byte in damage:
        archive[place % len(archive)] = byte
    try:
        files = unpack(bytes(archive))
    except RefusedError:
        return
    assert not any(path.startswith("/") or ".." in path.split("/") for path in files)
