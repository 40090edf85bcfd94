"""A user's side of a server. What is sent before a peer has connected is lost, so all is repeated."""

import json
import os
import signal
import subprocess
import time

import pytest

from runtime_bridge.backends.gazebo.relay import gazebo_python

PATIENCE_S = 300
"""Only a test that fails waits so long."""
PUBLISHER = """
import importlib, sys, time
from google.protobuf.text_format import Parse
from gz.transport import Node

_, topic, kind, text = sys.argv
order = Parse(text, getattr(importlib.import_module(f"gz.msgs.{kind.lower()}_pb2"), kind)())
node = Node()
publisher = node.advertise(topic, type(order))
while True:
    publisher.publish(order)
    time.sleep(0.1)
"""


def gz(*words):
    return subprocess.run(["gz", *map(str, words)], capture_output=True, text=True, timeout=PATIENCE_S).stdout


def asked(service, kind, request, answer):
    deadline, types = time.monotonic() + PATIENCE_S, ["--reqtype", f"gz.msgs.{kind}"]
    types += ["--reptype", f"gz.msgs.{answer}"]
    while time.monotonic() < deadline:
        if reply := gz("service", "-s", service, *types, "--timeout", 10_000, "--req", request).strip():
            return reply
    pytest.fail(f"{service} does not answer.")


def heard(topic, is_wanted=lambda _: True):
    """The first message that is wanted."""
    command = ["gz", "topic", "-e", "--json-output", "-t", topic, "-d", str(PATIENCE_S)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as echo:
        try:
            messages = map(json.loads, filter(str.strip, echo.stdout))
            return next(filter(is_wanted, messages), None) or pytest.fail(f"{topic} never said it.")
        finally:
            os.killpg(echo.pid, signal.SIGKILL)


def obeyed(topic, kind, order, answers, is_wanted):
    """`gz topic -p` would not do: it sends once, and on a busy machine too soon."""
    with subprocess.Popen([gazebo_python(["transport"]), "-c", PUBLISHER, topic, kind, order]) as publisher:
        try:
            return heard(answers, is_wanted)
        finally:
            publisher.kill()
