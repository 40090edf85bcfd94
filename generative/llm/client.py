"""One request for JSON, in the strictest form that the server takes."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import openai
from openai.types.chat import ChatCompletion, ChatCompletionMessageParam
from openai.types.chat.completion_create_params import ResponseFormat
from pydantic import BaseModel

from generative.endpoint import Endpoint
from generative.llm.failures import explained, no_completion
from generative.llm.replies import json_in
from generative.llm.schemas import reply_schema
from generative.llm.tokens import Tokens
from ontology.errors import WorldgraphError

RETRIES = 1

_NO_SUCH_FORM = (400, 422, 500, 501)
"""Servers without structured output say so with any of these."""


class Client:
    def __init__(self, api: openai.OpenAI, endpoint: Endpoint, instructions: str, schema: type[BaseModel]):
        self._api, self._endpoint, self._system = api, endpoint, instructions
        name, strict = schema.__name__.lower(), endpoint.is_strict
        form = reply_schema(schema, strict=strict)
        self._spelt_out = (
            f"{instructions}\nAnswer with one JSON object of this JSON Schema: {json.dumps(form)}"
        )
        self._forms: list[ResponseFormat | openai.Omit] = [
            {"type": "json_schema", "json_schema": {"name": name, "strict": strict, "schema": form}},
            {"type": "json_object"},
            openai.omit,
        ]
        self.tokens = Tokens()

    def spell_out_schema(self) -> None:
        """From now on the model reads the schema itself."""
        self._system = self._spelt_out

    def reply(self, messages: Sequence[ChatCompletionMessageParam]) -> str:
        """Its JSON alone, if it has any."""
        while True:
            try:
                completion = self._api.chat.completions.create(
                    model=self._endpoint.model,
                    messages=[{"role": "system", "content": self._system}, *messages],
                    response_format=self._forms[0],
                )
            except openai.APIStatusError as problem:
                if not self._may_lack_the_form(problem):
                    raise
                del self._forms[0]
                self.spell_out_schema()
            else:
                self.tokens += _cost(completion)
                content = self._content(completion)
                return self._endpoint.without_key(json_in(content) or content)

    def _may_lack_the_form(self, problem: openai.APIStatusError) -> bool:
        """Servers give many reasons for refusing a schema. JSON mode is given up only if they name it."""
        form = self._forms[0]
        if isinstance(form, openai.Omit) or problem.status_code not in _NO_SUCH_FORM:
            return False
        return form["type"] == "json_schema" or bool(
            re.search("response_format|json_object", problem.message)
        )

    def _content(self, completion: object) -> str:
        """The library does not validate what a server sends."""
        choices = completion.choices if isinstance(completion, ChatCompletion) else None
        choice = choices[0] if isinstance(choices, list) and choices else None
        if choice is None or not hasattr(getattr(choice, "message", None), "content"):
            raise WorldgraphError(no_completion(self._endpoint, getattr(completion, "error", None)))
        if choice.message.refusal or choice.finish_reason == "content_filter":
            reason = choice.message.refusal or "its content filter stopped the reply."
            raise WorldgraphError(f"The model refused: {self._endpoint.quoted(reason)}")
        if choice.finish_reason == "length":
            raise WorldgraphError(
                "The model's reply was cut off at its token limit. Raise the server's limit, or ask for less."
            )
        return _text(choice.message.content).encode(errors="replace").decode()


def _text(content: object) -> str:
    """Some servers send a list of parts."""
    if isinstance(content, list):
        return "".join(_text(part.get("text")) for part in content if isinstance(part, dict))
    return content if isinstance(content, str) else ""


def _cost(completion: object) -> Tokens:
    usage = getattr(completion, "usage", None)
    counts = (getattr(usage, name, None) for name in ("prompt_tokens", "completion_tokens"))
    prompt, reply = (max(count, 0) if isinstance(count, int) else 0 for count in counts)
    return Tokens(prompt, reply, requests=1)


@contextmanager
def connected(endpoint: Endpoint, instructions: str, schema: type[BaseModel]) -> Iterator[Client]:
    """Turns whatever the library raises into a `WorldgraphError`."""
    # The library insists on a key, though a local server needs none.
    key = endpoint.key or "none"
    try:
        with openai.OpenAI(
            api_key=key, base_url=endpoint.url, timeout=endpoint.timeout_s, max_retries=RETRIES
        ) as api:
            yield Client(api, endpoint, instructions, schema)
    except (openai.OpenAIError, json.JSONDecodeError, UnicodeDecodeError) as problem:
        raise WorldgraphError(explained(problem, endpoint)) from None
