"""Tables whose entries inherit from one another, and their lists of names."""

from pathlib import Path
from typing import Any

from ontology.tables import read_table


def entries(name: str, beside: str = __file__) -> dict[str, Any]:
    """An entry that is `like` an earlier one inherits all from it but its names."""
    table = read_table(Path(beside).with_name(f"{name}.yaml"))
    for key, entry in table.items():
        if "like" in entry:
            table[key] = table[entry.pop("like")] | {"names": ""} | entry
    return table


def phrases(text: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in text.split(",") if phrase.strip())
