"""JSON Schemas of the files that people write, made from the records that read them."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from geometry.layout.document import WorldDocument
from geometry.layout.record import written
from kg_core.scenario.document import Scenario
from ontology.vocabulary import Vocabulary
from world_io.assets.annotation import Annotation
from world_io.graph_files.kg_document import GraphDocument
from world_io.settings import SettingsDocument

RECORDS: Mapping[str, tuple[str, type[BaseModel]]] = {
    "world": ("world.yaml", WorldDocument),
    "kg": ("kg.yaml", GraphDocument),
    "scenario": ("scenario.yaml", Scenario),
    "annotation": ("annotation.yaml", Annotation),
    "settings": ("worldgraph.toml", SettingsDocument),
}


class _AsWritten(GenerateJsonSchema):
    def encode_default(self, dft: object) -> object:
        return written(dft)

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def json_schema(kind: str) -> dict[str, Any]:
    title, record = RECORDS[kind]
    schema = record.model_json_schema(by_alias=True, schema_generator=_AsWritten)
    if record is GraphDocument:
        _add_words(schema["$defs"])
    return {"$schema": _AsWritten.schema_dialect, **schema, "title": title}


def _add_words(definitions: dict[str, Any]) -> None:
    """Arena's words, so that an editor can offer them."""
    words = Vocabulary.of()
    props, verbs, constraints = (
        {name: word for name, word in table.items() if words.known_to_arena(word.term)}
        for table in (words.named("prop"), words.named("verb"), words.constraints)
    )
    values = definitions["EntityEntry"]["properties"]["props"]["additionalProperties"]
    described = {name: {**values, "description": prop.comment} for name, prop in props.items()}
    closed = {"type": "object", "properties": described, "additionalProperties": False}
    definitions["EntityEntry"]["properties"]["props"] = closed
    definitions["ConstraintEntry"]["properties"] |= {"params": closed, "kind": {"enum": list(constraints)}}
    definitions["FactEntry"]["properties"]["verb"] = {"enum": list(verbs)}
