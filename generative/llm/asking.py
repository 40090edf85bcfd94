"""Asks a model for a value of any pydantic type, and sends its mistakes back to be mended.

Importing this takes a second, so import it where a model is about to be asked.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from openai.types.chat import ChatCompletionMessageParam
from pydantic import BaseModel, ValidationError

from generative.brief import one_line
from generative.endpoint import Endpoint
from generative.llm import cache
from generative.llm.client import connected
from generative.llm.schemas import reply_schema
from generative.llm.tokens import Tokens
from ontology.errors import WorldgraphError, own_words

REPAIR_ROUNDS = 3
MOST_MISTAKES = 8

_OF_NO_SCHEMA = ("json_invalid", "missing", "extra_forbidden")
"""These mistakes show that the server took the schema and did nothing with it."""

Value = TypeVar("Value", bound=BaseModel)


@dataclass(frozen=True)
class Answer(Generic[Value]):
    value: Value
    findings: tuple[str, ...]
    """What the check still has against the value."""
    tokens: Tokens


def ask(
    endpoint: Endpoint,
    instructions: str,
    text: str,
    schema: type[Value],
    check: Callable[[Value], Sequence[str]] = lambda _: (),
) -> Answer[Value]:
    """A reply that breaks the schema, or in which `check` finds something, goes back at most three times.

    The answer is the first of the valid replies with the fewest findings. If there is none, or the model
    fails, that is a `WorldgraphError`. Only an exchange that ends without findings is cached, so that trying
    again after a failure does try again.
    """
    question = (endpoint.address, endpoint.model, instructions, reply_schema(schema, strict=True))
    messages: list[ChatCompletionMessageParam] = [{"role": "user", "content": text}]
    replies: dict[Path, str] = {}
    valid: list[tuple[Value, tuple[str, ...]]] = []
    with connected(endpoint, instructions, schema) as client:
        for _ in range(1 + REPAIR_ROUNDS):
            entry = cache.entry_for((question, messages))
            recalled = cache.recall(entry) if endpoint.is_cached else None
            reply = replies[entry] = client.reply(messages) if recalled is None else recalled
            try:
                value = schema.model_validate_json(reply)
            except ValidationError as problem:
                mistakes = _mistakes(problem, reply)
                if any(error["type"] in _OF_NO_SCHEMA for error in problem.errors()):
                    client.spell_out_schema()
            else:
                if valid and value == valid[-1][0]:
                    break  # The model stands by its answer.
                mistakes = tuple(check(value))
                valid.append((value, mistakes))
            if not mistakes:
                break
            messages += [{"role": "assistant", "content": reply}, _complaint(mistakes)]
    if not valid:
        raise WorldgraphError(
            f"The model gave no valid {schema.__name__.lower()} in {1 + REPAIR_ROUNDS} tries."
            f" The last: {endpoint.quoted('; '.join(mistakes))}"
        )
    value, findings = min(valid, key=lambda tried: len(tried[1]))
    if endpoint.is_cached and not findings:
        for entry, reply in replies.items():
            cache.keep(entry, reply)
    return Answer(value, findings, client.tokens)


def _mistakes(problem: ValidationError, reply: str) -> tuple[str, ...]:
    if "{" not in reply:  # Perhaps a refusal, which the user should see.
        return (f'The reply is no JSON object: "{one_line(reply)}"',)
    return tuple(
        f"{'.'.join(map(str, error['loc'])) or 'reply'}: {own_words(error['msg'])}"
        for error in problem.errors(include_url=False)
    )


def _complaint(mistakes: Sequence[str]) -> ChatCompletionMessageParam:
    listed = "".join(f"- {mistake}\n" for mistake in mistakes[:MOST_MISTAKES])
    return {"role": "user", "content": f"That has these faults:\n{listed}Send all of it again, mended."}
