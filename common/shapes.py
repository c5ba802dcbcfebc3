"""Shapes: the types of responses, from which the OpenAPI document gets its schemas.

A shape is a TypedDict whose name ends in "Shape". mypy holds the code that builds a body to it.
A field may be `Annotated` with a description, a tuple of its values, or a `Component`.
"""

from dataclasses import dataclass
from functools import reduce
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    NewType,
    NotRequired,
    TypedDict,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from common.values import Json, Time

Url = NewType("Url", str)
Item = TypeVar("Item")

_PLAIN: dict[object, Json] = {
    str: {"type": "string"},
    int: {"type": "integer"},
    bool: {"type": "boolean"},
    float: {"type": "number", "format": "double"},
    Time: {"type": "string", "format": "date-time"},
    Url: {"type": "string", "format": "uri"},
    Json: {"type": "object", "additionalProperties": {}},
}


@dataclass(frozen=True)
class Component:
    """A schema that the document makes from the catalog, and that has no shape."""

    name: str


class Page(TypedDict, Generic[Item]):
    results: list[Item]
    next: Url | None


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def schema_of(hint: Any, components: Json) -> Json:
    """Give a type's JSON Schema, and add the shapes in it to `components`."""
    origin, inner = get_origin(hint), get_args(hint)
    if hint in _PLAIN:
        return dict(_PLAIN[hint])
    if _is_optional(hint):
        return schema_of(inner[0], components)
    if origin is Annotated:
        return reduce(_annotated, inner[1:], schema_of(inner[0], components))
    if origin is list:
        return {"type": "array", "items": schema_of(inner[0], components)}
    if origin in (Union, UnionType) and inner[1:] == (NoneType,):
        schema = schema_of(inner[0], components)
        if "$ref" in schema:
            return {"oneOf": [schema, {"type": "null"}]}
        return schema | {"type": [schema["type"], "null"]}
    if origin is Page:
        fields = get_type_hints(Page) | {"results": list[inner]}  # type: ignore[valid-type]
        return _component(f"{_name(inner[0])}Page", fields, None, components)
    assert is_typeddict(hint), f"{hint} cannot be part of a shape."
    fields = get_type_hints(hint, include_extras=True)
    return _component(_name(hint), fields, hint.__doc__, components)


def _is_optional(hint: Any) -> bool:
    origin: object = get_origin(hint)
    return origin is NotRequired


def _name(shape: type) -> str:
    return shape.__name__.removesuffix("Shape")


def _component(name: str, fields: Json, about: str | None, components: Json) -> Json:
    components[name] = {
        "type": "object",
        **({"description": about} if about else {}),
        "properties": {key: schema_of(hint, components) for key, hint in fields.items()},
        "required": sorted(key for key in fields if not _is_optional(fields[key])),
    }
    return ref(name)


def _annotated(schema: Json, note: Component | tuple[str, ...] | str) -> Json:
    if isinstance(note, Component):
        return ref(note.name)
    if isinstance(note, tuple):
        return {"enum": [*note, *[None] * (schema["type"] != "string")], **schema}
    return {**({"allOf": [schema]} if "$ref" in schema else schema), "description": note}
