from typing import Annotated

import typer

from worldgraph.cli.common import (
    PackagesOption,
    SparqlFile,
    SparqlText,
    WorldArgument,
    opened,
    say,
    sparql_from,
    warnings_told,
)


def update(
    world: WorldArgument,
    text: SparqlText = None,
    file: SparqlFile = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Validate and show the change, unsaved.")
    ] = False,
    package: PackagesOption = None,
) -> None:
    """Change a world's stated facts with SPARQL Update.

    It saves in place, unless the change would give the world new errors.

    \b
    Example:
      worldgraph update my_world -q 'INSERT DATA { room:lab wg:restrictedTo role:staff }'
    """
    from kg_core.editing import effect_of
    from kg_core.findings import InvalidWorldError
    from kg_core.view import View
    from ontology.errors import UnmetRequestError
    from worldgraph.draft import Draft

    sparql, origin = sparql_from(text, file)
    loaded = opened(world, packages=package or ())
    view = View(loaded.model)
    added, removed = effect_of(view, sparql, origin)
    try:
        draft = Draft.of(loaded, package or ()).edited(view, added, removed)
        with warnings_told():
            draft.validate() if dry_run else draft.saved(None, force=False)
    except InvalidWorldError as refusal:
        errors = "".join(f"\n  {finding.message} [{finding.code}]" for finding in refusal.findings)
        raise UnmetRequestError(
            f"Nothing was saved, since the update would bring these errors:{errors}"
        ) from None
    lines = [
        f"{sign} {view.model.show(t)}" for sign, triples in (("-", removed), ("+", added)) for t in triples
    ]
    say("\n".join(lines) or "Nothing changed.")
