"""What went wrong with a model, in words that say what to do and never hold the key."""

import openai

from generative.endpoint import Endpoint


def explained(problem: Exception, endpoint: Endpoint) -> str:
    host = endpoint.host
    match problem:
        case openai.APITimeoutError():
            return (
                f"{host} timed out: no answer in {endpoint.timeout_s:g} s."
                " Try again, raise WORLDGRAPH_MODEL_TIMEOUT, or use --offline."
            )
        case openai.APIConnectionError():
            return f"Cannot reach the model at {host}. Check the base URL, or use --offline."
        case openai.AuthenticationError() | openai.PermissionDeniedError():
            return f"{host} did not accept the API key (HTTP {problem.status_code}). Check OPENAI_API_KEY."
        case openai.RateLimitError():
            return f"{host} says that a rate limit or quota is used up. Try again later, or use --offline."
        case openai.APIStatusError():
            hint = " Check --model and the base URL." if isinstance(problem, openai.NotFoundError) else ""
            return f"{host} answered with HTTP {problem.status_code}: {_reason(problem.body, endpoint)}{hint}"
    return no_completion(endpoint)


def no_completion(endpoint: Endpoint, error: object = None) -> str:
    """Gateways send their `error` with a status of 200."""
    if error:
        return f"{endpoint.host} answered with an error: {_reason(error, endpoint)}"
    return f"{endpoint.host} did not answer with a chat completion. Check the base URL."


def _reason(error: object, endpoint: Endpoint) -> str:
    said = error.get("message") or error.get("detail") if isinstance(error, dict) else error
    return endpoint.quoted(said or "no reason given").removesuffix(".") + "."
