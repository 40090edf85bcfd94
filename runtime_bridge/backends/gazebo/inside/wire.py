"""Calls come in on standard input and answers go out, as a line of JSON each."""

import json
import os
import pkgutil
import re
import resource
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any, NoReturn

Numbers = Sequence[float]
"""A pose is x, y and z, and then a quaternion's w, x, y and z."""

PATIENCE_S = 120.0
"""After this long, a silent server counts as gone."""

_HOMES = {"StringMsg": "stringmsg", "StringMsg_V": "stringmsg_v", "SerializedStepMap": "serialized_map"}


class RefusedError(Exception):
    """Its text is for the user."""


@cache
def binding(library: str, module: str = "") -> Any:
    """Before Jetty, the name of each library ended in its version."""
    names = (found.name for found in pkgutil.iter_modules(import_module("gz").__path__))
    name = min((name for name in names if re.fullmatch(rf"{library}\d*", name)), default=library)
    return import_module(f"gz.{name}.{module}".rstrip("."))


def message(kind: str, **fields: object) -> Any:
    module = _HOMES.get(kind) or re.sub(r"(?<=[a-z])(?=[A-Z])", "_", kind).lower()
    return getattr(binding("msgs", f"{module}_pb2"), kind)(**fields)


def request(node: Any, service: str, asked: Any, answer: str, seconds: float) -> Any:
    """None if nobody answered."""
    has_answer, reply = node.request(
        service, asked, type(asked), type(message(answer)), round(seconds * 1000)
    )
    return reply if has_answer else None


def serve(servant: object) -> NoReturn:
    """Until the input ends, which it does however the caller ends."""
    # Physics that blows up aborts, which is reported and needs no core file.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    answers = os.fdopen(os.dup(1), "w")
    # Gazebo logs to standard output.
    os.dup2(2, 1)
    for line in sys.stdin:
        method, arguments = json.loads(line)
        try:
            answer = {"result": getattr(servant, method)(**arguments)}
        except RefusedError as problem:
            answer = {"refusal": str(problem)}
        print(json.dumps(answer), file=answers, flush=True)
    # Gazebo's threads do not survive the interpreter's orderly end.
    os._exit(0)
