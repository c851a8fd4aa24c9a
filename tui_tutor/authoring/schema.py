"""The lesson format as a JSON Schema, generated from the model."""

from typing import Any

import msgspec

from tui_tutor.course.conversion import TRUTH
from tui_tutor.course.format import CHOICES, LessonFile

_SCALAR = ["string", "number", "integer", "boolean"]


def lesson_schema() -> dict[str, Any]:
    schema = msgspec.json.schema(LessonFile, schema_hook=lambda _: {"type": "string"})
    for definition in schema["$defs"].values():
        definition["properties"] = {key: _as_written(part, key) for key, part in definition["properties"].items()}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _as_written(part: dict[str, Any], key: str) -> dict[str, Any]:
    """Allow what the loader allows: any scalar as text, and a lone value for a list of one."""
    part = {name: value for name, value in part.items() if name not in ("default", "discriminator")}
    if "anyOf" in part:
        return {"anyOf": [_as_written(member, key) for member in part["anyOf"]]}
    if isinstance(part.get("additionalProperties"), dict):
        return part | {"additionalProperties": _as_written(part["additionalProperties"], "")}
    if "items" in part:
        item = _as_written(part["items"], key)
        may_be_lone = part["items"].get("type") in _SCALAR and part.get("minItems", 0) < 2
        return {"anyOf": [part | {"items": item}, *[item] * may_be_lone]}
    if part.get("type") == "boolean":
        return {"enum": [True, False, *TRUTH]}
    if part.get("type") == "string":
        return {"enum": list(CHOICES[key])} if key in CHOICES else part | {"type": _SCALAR}
    return part
