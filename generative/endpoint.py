"""Which language model to ask, if any."""

import os
from dataclasses import dataclass, field

from ontology.errors import WorldgraphError

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-4.1-mini"


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    key: str | None = field(repr=False)


def configured_endpoint(model: str | None, base_url: str | None) -> Endpoint | None:
    """Arguments win over the environment."""
    key = os.environ.get("OPENAI_API_KEY", "").strip() or None
    url = base_url or os.environ.get("OPENAI_BASE_URL")
    model = model or os.environ.get("WORLDGRAPH_MODEL")
    if key or url:
        return Endpoint(url or OPENAI_URL, model or DEFAULT_MODEL, key)
    if model:
        raise WorldgraphError(
            f"The model '{model}' needs OPENAI_API_KEY, or an address in --base-url or OPENAI_BASE_URL."
            " For the built-in planner, use --offline."
        )
    return None
