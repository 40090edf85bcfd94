"""How a server is set up. Nothing here is a client's to choose."""

import re
import secrets
from dataclasses import dataclass, field, replace
from ipaddress import ip_address
from typing import Self

from generative.endpoint import Endpoint
from ontology.errors import WorldgraphError


@dataclass(frozen=True)
class Limits:
    query_s: float = 30.0
    rows: int = 100_000
    workers: int = 4
    """For queries. Other work has workers of its own."""
    work_s: float = 600.0
    """For all that is no query: reading worlds, checking, routing, generating and running."""
    request_bytes: int = 2**20
    result_bytes: int = 128 * 2**20
    query_memory_bytes: int = 8 * 2**30


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    names: tuple[str, ...] = ()
    """Further host names that the server goes by."""
    token: str | None = field(default=None, repr=False)
    limits: Limits = Limits()
    model: Endpoint | None = None

    def __post_init__(self) -> None:
        if self.token is not None and not re.fullmatch("[!-~]+", self.token):
            raise WorldgraphError("A token is ASCII text without spaces.")

    @property
    def is_exposed(self) -> bool:
        """Whether other machines may get to it, directly or through a proxy."""
        return not all(map(is_loopback, (self.host, *self.names)))

    def secured(self) -> Self:
        """With a new token, if it needs one and has none."""
        return replace(self, token=secrets.token_urlsafe(24)) if self.is_exposed and not self.token else self


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
