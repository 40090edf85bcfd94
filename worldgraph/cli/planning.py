"""What the commands that read English share: the choice of planner, and what a model cost."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from worldgraph.cli.common import tell

if TYPE_CHECKING:
    from generative.llm.tokens import Tokens

OfflineOption = Annotated[
    bool, typer.Option("--offline", help="Use the built-in planner even if a model is configured.")
]
ModelOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="The language model. [default: WORLDGRAPH_MODEL]")
]
BaseUrlOption = Annotated[
    str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server. [default: OPENAI_BASE_URL]")
]
NoCacheOption = Annotated[
    bool,
    typer.Option("--no-cache", help="Ask the model even if it has been asked before, and keep no reply."),
]


def token_use(tokens: "Tokens | None") -> dict[str, object]:
    """Tells of it, and gives its key for the JSON result. The built-in planner has none."""
    if tokens is None:
        return {}
    tell(f"tokens: {tokens}")
    return {"tokens": asdict(tokens)}
