"""Finds the JSON in a reply. Models wrap it in fences, in talk, or in their thoughts."""

import json

# Without a schema to hold them, models write null for whatever they leave at its default.
_DECODER = json.JSONDecoder(object_hook=lambda keys: {k: v for k, v in keys.items() if v is not None})


def json_in(reply: str) -> str | None:
    """The longest whole object, written plainly. A part of one that is broken does not count."""
    said = reply if reply.lstrip().startswith("{") else reply.rpartition("</think>")[2]
    found, end = [], 0
    while (start := said.find("{", end)) >= 0:
        try:
            value, end = _DECODER.raw_decode(said, start)
        except json.JSONDecodeError as problem:
            if said[start + 1 : problem.pos].lstrip().startswith('"'):
                break
            end = max(problem.pos, start + 1)
        except (RecursionError, ValueError):
            break
        else:
            found.append(json.dumps(value))
    return max(found, key=len, default=None)
