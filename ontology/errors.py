"""The root exception. It lives in the lowest package so that every layer can raise it."""


class WorldgraphError(Exception):
    """A call or its input is unusable. The message is a sentence meant for the user."""


class UnmetRequestError(WorldgraphError):
    """The request was understood, and cannot be met."""


def own_words(message: str) -> str:
    """What one of our validators said, without the heading that pydantic gives it."""
    return message.removeprefix("Value error, ")
