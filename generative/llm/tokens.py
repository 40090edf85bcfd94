"""What asking a model cost."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tokens:
    """As the server counted them. A reply from the cache costs none."""

    prompt: int = 0
    completion: int = 0
    requests: int = 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(
            self.prompt + other.prompt, self.completion + other.completion, self.requests + other.requests
        )

    def __str__(self) -> str:
        if not self.requests:
            return "none, the reply came from the cache"
        requests = "1 request" if self.requests == 1 else f"{self.requests} requests"
        if not self.prompt and not self.completion:
            return f"not counted by the server, in {requests}"
        return f"{self.prompt:,} in and {self.completion:,} out, in {requests}"
