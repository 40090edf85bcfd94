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
            said = problem.body.get("message") if isinstance(problem.body, dict) else problem.body
            hint = " Check --model and the base URL." if isinstance(problem, openai.NotFoundError) else ""
            reason = endpoint.quoted(said or "no reason given")
            return f"{host} answered with HTTP {problem.status_code}: {reason}{hint}"
    return no_completion(endpoint)


def no_completion(endpoint: Endpoint) -> str:
    return f"{endpoint.host} did not answer with a chat completion. Check the base URL."
