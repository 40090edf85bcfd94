"""The JSON Schema of a reply, in the form that suits a server."""

import json
from typing import Any

import openai
from pydantic import BaseModel


def reply_schema(schema: type[BaseModel], *, strict: bool) -> dict[str, object]:
    """Strict output has to spell out every key. Otherwise keys that say nothing by default may be left out.

    That makes a reply several times shorter, and a small model does not make up values to fill them.
    """
    whole = openai.pydantic_function_tool(schema)["function"]["parameters"] if strict else _lean(schema)
    found: dict[str, object] = json.loads(json.dumps(whole), object_hook=_without_notes)
    return found


def _lean(schema: type[BaseModel]) -> dict[str, Any]:
    whole = schema.model_json_schema()
    for part in (whole, *whole.get("$defs", {}).values()):
        defaults = {name: key.get("default", "none") for name, key in part.get("properties", {}).items()}
        part["required"] = [name for name, default in defaults.items() if default and default is not True]
    return whole


def _without_notes(keys: dict[str, object]) -> dict[str, object]:
    # Where `default` or `title` holds a schema, it is the name of a field.
    return {k: v for k, v in keys.items() if k not in ("default", "title") or isinstance(v, dict)}
