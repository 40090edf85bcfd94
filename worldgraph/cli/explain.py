from typing import Annotated

import typer

from worldgraph.cli.common import (
    EXIT_NO,
    Derive,
    DeriveOption,
    Format,
    FormatOption,
    PackagesOption,
    WorldArgument,
    opened,
    say,
    say_json,
)


def explain(
    world: WorldArgument,
    subject: Annotated[str, typer.Argument(help="An id such as room:lab, or just its name.")],
    verb: Annotated[str, typer.Argument(help="Such as leads_to, leadsTo or wg:leadsTo.")],
    object: Annotated[str, typer.Argument(help="An id, a name or a value.")],
    derive: DeriveOption = Derive.auto,
    format: FormatOption = Format.text,
    package: PackagesOption = None,
) -> None:
    """Say why a fact holds, or why it does not. The exit status is 1 if it does not.

    \b
    Example:
      worldgraph explain small_clinic room:exam leads_to room:hallway
    """
    from kg_core.explain import explain as explain_fact
    from kg_core.view import View

    explanation = explain_fact(
        View(opened(world, packages=package or ()).model, derive.value), subject, verb, object
    )
    if format == Format.json:
        say_json(explanation.to_json())
    else:
        say(str(explanation))
    raise typer.Exit(0 if explanation.holds else EXIT_NO)
