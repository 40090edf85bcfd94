"""The `worldgraph` command. Each subcommand is one module, which imports what is heavy only when it runs."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from itertools import chain
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from ontology.errors import UnmetRequestError, WorldgraphError
from worldgraph.cli.common import EXIT_NO, EXIT_UNUSABLE, say, tell
from worldgraph.cli.help import Command

COMMANDS = {
    "Make and change": ("generate", "import_", "copy", "edit", "place", "crowd", "update"),
    "Ask and check": ("query", "explain", "check", "route", "nav", "draw"),
    "Simulate": ("run", "export", "push"),
    "Share": ("serve", "index", "publish"),
    "Files and assets": ("worlds", "assets", "touch", "schema"),
}
"""By their heading in the help. `worldgraph.cli.<name>` defines `<name>`: a function, or a group."""

FIRST_STEPS = """\b
Examples:
  worldgraph generate "A clinic with a waiting room and 3 exam rooms" -o clinic
  worldgraph query clinic --named rooms
  worldgraph route small_clinic --from lobby --to pharmacy
  worldgraph run --help
"""


class _UnderHeadings(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, modules in COMMANDS.items():
            names = [module.removesuffix("_") for module in modules]
            with formatter.section(heading):
                formatter.write_dl(
                    [(f"{name:8}", self.commands[name].get_short_help_str(limit=100)) for name in names]
                )


app = typer.Typer(
    cls=_UnderHeadings,
    epilog=FIRST_STEPS,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for _name in chain(*COMMANDS.values()):
    _command = getattr(import_module(f"{__name__}.{_name}"), _name)
    if isinstance(_command, typer.Typer):
        app.add_typer(_command, name=_name)
    else:
        app.command(_name.removesuffix("_"), cls=Command)(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"worldgraph {version('worldgraph')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Robot-simulation worlds as knowledge graphs.

    Exit status: 0 if all is well, 1 if the answer is no, 2 if the call or its input is unusable.
    """


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:
        # The process is ours. Collecting cycles during imports and at exit takes a fifth of a short run.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        # Our arrays are small. Idle threads of numpy's would only spin on the cores that --jobs needs.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="worldgraph")
    except WorldgraphError as problem:
        # A finding already says where it is and that it is an error.
        tell(str(problem) if hasattr(problem, "findings") else f"error: {problem}")
        sys.exit(EXIT_NO if isinstance(problem, UnmetRequestError) else EXIT_UNUSABLE)
    except OSError as problem:
        tell(f"error: {os.fsdecode(problem.filename or 'input or output')}: {problem.strerror or problem}.")
        sys.exit(EXIT_UNUSABLE)
