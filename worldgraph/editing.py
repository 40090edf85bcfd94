"""Edits a world by an instruction: joins a planner, the designer and the placement solver to its files."""

from dataclasses import dataclass
from functools import cache

from generative.editing.changes import Edit
from generative.editing.inventory import Inventory
from generative.endpoint import Endpoint
from generative.english import instructions
from generative.generation import BUILT_IN, require_seed, usable_text
from generative.llm.tokens import Tokens
from kg_core.view import View
from ontology.errors import WorldgraphError
from worldgraph.draft import Draft
from worldgraph.editor import Editor, Outcome


@dataclass(frozen=True)
class EditReport:
    planner: str
    """`built-in`, or `model:` and the model's name."""
    changes: tuple[str, ...]
    """What differs in the brief and in the world. Each line starts with `+`, `-` or `~`."""
    unmet: tuple[str, ...]
    """What `check` finds now and did not find before."""
    ignored: tuple[str, ...]
    """The parts of the instruction that the planner made nothing of."""
    not_kept: tuple[str, ...]
    """What had to go though nobody asked for that, and the files that still have it."""
    tokens: Tokens | None


def edit(
    draft: Draft, instruction: str, *, seed: int | None, endpoint: Endpoint | None, backs_up: bool
) -> tuple[Draft, EditReport]:
    """Raises `UnmetRequestError` rather than give the world an error that it did not have.

    With `backs_up`, a file that was changed by hand and loses something keeps its old bytes in a `.bak`.
    """
    require_seed(seed or 0)
    draft.require_editable()
    draft.validate()
    instruction, inventory = usable_text(instruction), Inventory(View(draft.loaded.model))
    editor = Editor(draft, inventory, seed, backs_up=backs_up)

    @cache
    def outcome(asked: Edit) -> Outcome:
        return editor.applied(asked, instruction)

    def faults(asked: Edit) -> tuple[str, ...]:
        try:
            return () if asked.is_empty else outcome(asked).unmet
        except WorldgraphError as problem:
            return (str(problem),)

    if endpoint and instruction.strip():
        from generative.editing import model_editor  # The client takes a second to import.

        answer = model_editor.read_edit(instruction, inventory, endpoint, faults)
        planner, asked, tokens = endpoint.planner, answer.value, answer.tokens
    else:
        asked = instructions.read_edit(instruction, inventory, editor.request)
        planner, tokens = BUILT_IN, None
    if asked.is_empty:
        unread = f" It made nothing of: {'; '.join(asked.ignored)}." if asked.ignored else ""
        raise WorldgraphError(
            f"The planner found no change in the instruction.{unread}"
            ' Say what to add, remove, move or restrict: "add two chairs to the waiting room".'
        )
    done = outcome(asked)
    return done.draft, EditReport(planner, done.changes, done.unmet, asked.ignored, done.not_kept, tokens)
