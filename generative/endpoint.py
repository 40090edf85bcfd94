"""Which language model to ask, if any."""

import math
import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from generative.brief import one_line
from ontology.errors import WorldgraphError

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-4.1-mini"
TIMEOUT_S = 300.0
"""A local model on a laptop may need minutes."""
LONGEST_TIMEOUT_S = 86_400
SHORTEST_SECRET = 8
"""Local servers take dummy keys such as `x`, which are no secret and occur in any text."""


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    model: str
    key: str | None = field(repr=False)
    timeout_s: float = TIMEOUT_S
    is_cached: bool = True

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_usable = False
        if not is_usable or not self.url.isprintable():
            raise WorldgraphError("The model's base URL must look like http://localhost:8080/v1.")
        if self.key and not (self.key.isascii() and self.key.isprintable()):
            raise WorldgraphError("OPENAI_API_KEY holds characters that no key has.")
        if not self.model.isprintable():
            raise WorldgraphError("The model's name holds characters that no name has.")

    @property
    def planner(self) -> str:
        """How results name it."""
        return f"model:{self.model}"

    @property
    def is_strict(self) -> bool:
        """A hosted service keeps to a schema only in strict mode. A keyless local one needs no such mode."""
        return self.key is not None

    @property
    def host(self) -> str:
        """Without any password that the URL holds."""
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def address(self) -> str:
        return self.host + urlsplit(self.url).path.rstrip("/")

    def without_key(self, text: str) -> str:
        return text.replace(self.key, "[key]") if self.key and len(self.key) >= SHORTEST_SECRET else text

    def quoted(self, said: object) -> str:
        """What the server said, fit to be shown."""
        return one_line(self.without_key(str(said)))


def configured_endpoint(model: str | None, base_url: str | None, *, cache: bool = True) -> Endpoint | None:
    """Arguments win over the environment."""
    key = os.environ.get("OPENAI_API_KEY", "").strip() or None
    url = base_url or os.environ.get("OPENAI_BASE_URL")
    model = model or os.environ.get("WORLDGRAPH_MODEL")
    if key or url:
        return Endpoint(url or OPENAI_URL, model or DEFAULT_MODEL, key, _timeout_s(), cache)
    if model:
        raise WorldgraphError(
            f"The model '{model}' needs OPENAI_API_KEY, or an address in --base-url or OPENAI_BASE_URL."
            " For the built-in planner, use --offline."
        )
    return None


def _timeout_s() -> float:
    try:
        seconds = float(os.environ.get("WORLDGRAPH_MODEL_TIMEOUT") or TIMEOUT_S)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= LONGEST_TIMEOUT_S:
        raise WorldgraphError("WORLDGRAPH_MODEL_TIMEOUT must be a number of seconds, such as 600.")
    return seconds
