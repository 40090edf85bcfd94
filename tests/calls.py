"""Reads calls of `worldgraph` out of help texts and pages, and parses them without running them."""

import shlex
from functools import cache
from itertools import dropwhile, takewhile

import typer

from worldgraph.cli import app


@cache
def root_command():
    return typer.main.get_command(app)


def arguments_in(line):
    """What a shell would pass to `worldgraph` in this line, or None if the line calls something else."""
    words = list(dropwhile(lambda word: "=" in word, shlex.split(line, comments=True)))
    if words[:1] != ["worldgraph"]:
        return None
    return list(takewhile(lambda word: word not in ("|", ">", "&", "&&"), words[1:]))


def command_called(arguments):
    """The names that lead to the command. A flag, a value or an argument that it would refuse raises."""
    command, path = root_command(), ()
    rest = [word for word in arguments if word != "--help"]
    while hasattr(command, "commands"):
        rest = rest if rest and rest[0] in command.commands else ["list", *rest]
        command, path, rest = command.commands[rest[0]], (*path, rest[0]), rest[1:]
    if "--help" not in arguments:
        command.make_context(path[-1], rest)
    return path
