"""The pieces of JSON Schema with which a game describes its view and its effects."""

from common.values import Json

NUMBER: Json = {"type": "integer"}
TEXT: Json = {"type": "string"}
FLAG: Json = {"type": "boolean"}
CARD: Json = {"type": "string", "pattern": "^([A2-9TJQK][cdhs]|Jk)$"}


def many(item: Json) -> Json:
    return {"type": "array", "items": item}


def maybe(schema: Json) -> Json:
    if "null" in schema.get("type", ()):
        return schema
    if schema.get("type", "object") == "object" or "enum" in schema:
        return {"anyOf": [schema, {"type": "null"}]}
    return schema | {"type": [schema["type"], "null"]}


def one_of(*words: str) -> Json:
    return {"type": "string", "enum": list(words)}


def about(schema: Json, description: str) -> Json:
    return schema | {"description": description}


def record(title: str, /, **fields: Json) -> Json:
    """An object that always has these fields. Generated clients name a type after its title."""
    return {"type": "object", "title": title, "properties": fields, "required": list(fields)}


NUMBERS = many(NUMBER)
CARDS = many(CARD)
PILES = about(many(CARDS), "Each bottom first.")
HAND = about(maybe(CARDS), "Null unless it is yours.")
