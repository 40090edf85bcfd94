import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from worldgraph.cli import completion
from worldgraph.cli.common import EXIT_NO, ForceOption, Format, FormatOption, opened, say, say_json, tell
from worldgraph.cli.help import Command

if TYPE_CHECKING:
    from world_io.assets.pinned.pinning import Outcome


class _ListingByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        is_addressed = bool(args) and args[0] in (*self.commands, *ctx.help_option_names)
        is_completing = ctx.resilient_parsing and not args
        return super().parse_args(ctx, args if is_addressed or is_completing else ["list", *args])


assets = typer.Typer(
    cls=_ListingByDefault,
    rich_markup_mode=None,
    help="""List, search, draw and pin assets. Without a command, it lists.

    \b
    Example:
      worldgraph assets chair --tag office -o chairs.png
    """,
)

LockFolder = Annotated[
    Path, typer.Argument(metavar="DIR", help="The folder of assets.lock, such as a world's. [default: .]")
]


@assets.command("list", cls=Command)
def list_assets(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD", help="Words to search for, or a world's folder."),
    ] = None,
    tags: Annotated[
        list[str] | None, typer.Option("--tag", metavar="TAG", help="Only those with this tag.")
    ] = None,
    world: Annotated[
        str | None,
        typer.Option(
            "--world",
            metavar="WORLD",
            autocompletion=completion.world_names,
            help="Show where this world's assets resolve.",
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Draw a contact sheet, as .png.")
    ] = None,
    force: ForceOption = False,
    format: FormatOption = Format.text,
) -> None:
    """List and search the assets at hand, or those of one world.

    \b
    Example:
      worldgraph assets --world small_clinic -o sheet.png
    """
    from world_io.resolution import find_by_name, find_world
    from worldgraph import asset_listing

    words = words or []
    if world is None and len(words) == 1 and os.path.exists(words[0]) and find_world(words[0]):
        world = words.pop()
    if world is None:
        listing = asset_listing.at_hand(" ".join(words), tags or ())
    else:
        listing = asset_listing.of_world(opened(world), " ".join(words), tags or ())
    for finding in listing.findings:
        tell(str(finding))
    if output and listing.rows:
        listing.draw(output, force=force)
        tell(f"Wrote {output}")
    if format == Format.json:
        say_json({"assets": listing.rows})
    elif listing.rows:
        say(listing.text)
    if not listing.rows and (words or tags or output):
        is_named = len(words) == 1 and find_by_name(words[0])
        tell(f"No asset matches.{f' For that world, give --world {words[0]}.' if is_named else ''}")
        raise typer.Exit(EXIT_NO)


@assets.command(cls=Command)
def add(
    url: Annotated[str, typer.Argument(metavar="URL", help="A zip or tar archive, or a Gazebo Fuel model.")],
    folder: LockFolder = Path(),
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="The model's name in worlds. [default: the archive's]"),
    ] = None,
    version: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Its version. Fuel tells the latest.")
    ] = None,
    licence: Annotated[
        str | None, typer.Option("--licence", "--license", metavar="SPDX", help="Its licence. Fuel tells it.")
    ] = None,
    sha256: Annotated[str | None, typer.Option(metavar="HEX", help="Refuse any other archive.")] = None,
    force: ForceOption = False,
    format: FormatOption = Format.text,
) -> None:
    """Download an outside asset and pin it in assets.lock.

    \b
    Example:
      worldgraph assets add https://example.org/cart.zip my_world --version 2 --licence CC0-1.0
    """
    from world_io.assets.pinned import pinning

    pin = pinning.add(folder, url, name=name, version=version, licence=licence, digest=sha256, force=force)
    if pinning.is_restrictive(pin.licence):
        tell(f"warning: The licence {pin.licence} forbids commercial use or changes.")
    _report([pinning.Outcome(pin, "fetched")], format)


@assets.command(cls=Command)
def fetch(
    folder: LockFolder = Path(), force: ForceOption = False, format: FormatOption = Format.text
) -> None:
    """Download the pinned assets that are not in place.

    \b
    Example:
      worldgraph assets fetch my_world
    """
    from world_io.assets.pinned import pinning

    _report(pinning.fetch(folder, force=force), format)


@assets.command(cls=Command)
def check(folder: LockFolder = Path(), format: FormatOption = Format.text) -> None:
    """Verify, offline, that the pinned assets are as assets.lock says.

    \b
    Example:
      worldgraph assets check my_world
    """
    from world_io.assets.pinned import pinning

    _report(pinning.check(folder), format)


def _report(outcomes: Sequence["Outcome"], format: Format) -> None:
    ok = all(outcome.ok for outcome in outcomes)
    if format == Format.json:
        rows = [{**pin.written(), "state": state, "reason": reason} for pin, state, reason in outcomes]
        say_json({"ok": ok, "assets": rows})
    else:
        for pin, state, reason in outcomes:
            say(f"{state:8} {pin.name} {pin.version} ({pin.licence}){f': {reason}' if reason else ''}")
    if not ok:
        raise typer.Exit(EXIT_NO)
