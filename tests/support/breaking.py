"""What would break a program that was written against an earlier OpenAPI document."""

_FLOORS = ("minimum", "minLength", "minItems")
_CEILINGS = ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    return sorted(set(_Comparison(old, new).operations()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new, self._known = old, new, {}

    def operations(self):
        for section in ("paths", "webhooks"):
            for path, methods in self.old[section].items():
                for method, old in methods.items():
                    new = self.new[section].get(path, {}).get(method)
                    faults = self._operation(old, new, section == "paths") if new else [": is gone"]
                    yield from (f"{method.upper()} {path}{fault}" for fault in faults)
        for name in (
            self.old["components"]["schemas"].keys() - self.new["components"]["schemas"].keys()
        ):
            yield f"{name}: is gone, and generated clients have a type of that name"

    def _operation(self, old, new, client_sends):
        for key in ("operationId", "tags"):
            if old.get(key) != new.get(key):
                yield f": has another {key}"
        if any(way not in new.get("security", ()) for way in old.get("security", ())):
            yield ": takes fewer callers"
        yield from self._schema(_request(old), _request(new), client_sends)
        for status, before in old["responses"].items():
            before, after = _follow(self.old, before), new["responses"].get(status)
            after = after and _follow(self.new, after)
            if after is None or set(before.get("x-codes", ())) - set(after.get("x-codes", ())):
                yield f" {status}: is gone, or has lost a code"
            else:
                faults = self._schema(_response(before), _response(after), False)
                yield from (f" {status}{fault}" for fault in faults)

    def _schema(self, old, new, sent):
        """What was sent must still be taken, and what is received must have been expected."""
        key = (old.get("$ref"), new.get("$ref"), sent)
        if not all(key[:2]) or key not in self._known:
            olds, news = _choices(self.old, old), _choices(self.new, new)
            if sent:
                tried = [[list(self._one(o, n, sent)) for n in news] for o in olds]
            else:  # A new game is no break: a program that does not play it never gets its types.
                news = [n for n in news if not _tag(n) or _tag(n) in map(_tag, olds)]
                tried = [[list(self._one(o, n, sent)) for o in olds] for n in news]
                tried += [
                    [[f": {_tag(o)} is gone"]]
                    for o in olds
                    if _tag(o) and _tag(o) not in map(_tag, news)
                ]
            self._known[key] = [fault for each in tried for fault in min(each, key=_badness)]
        return self._known[key]

    def _one(self, old, new, sent):
        narrow, wide = (old, new) if sent else (new, old)
        if wide.get("type", narrow.get("type")) != narrow.get("type") or _tag(old) != _tag(new):
            yield ": has another type"
            return
        if "enum" in wide and not set(narrow.get("enum", [None])) <= set(wide["enum"]):
            yield ": has fewer values" if sent else ": has more values"
        for key in ("const", "pattern", "format"):
            if key in wide and wide[key] != narrow.get(key):
                yield f": has another {key}"
        for key in (*_FLOORS, *_CEILINGS):
            if sent and key in new:
                tighter = max if key in _FLOORS else min
                if key not in old or tighter(old[key], new[key]) != old[key]:
                    yield f": has a tighter {key}"
        for name in set(wide.get("required", ())) - set(narrow.get("required", ())):
            yield f".{name}: is now required" if sent else f".{name}: may now be missing"
        for name, before in old.get("properties", {}).items():
            after = new.get("properties", {}).get(name)
            faults = [": is gone"] if after is None else self._schema(before, after, sent)
            yield from (f".{name}{fault}" for fault in faults)
        if "items" in old:
            yield from self._schema(old["items"], new.get("items", {}), sent)


def _badness(faults):
    return ": has another type" in faults, len(faults)


def _tag(schema):
    fields = schema.get("properties", {})
    return next(
        (fields[key]["const"] for key in ("game", "type") if "const" in fields.get(key, ())), None
    )


def _follow(document, part):
    if "$ref" in part:
        _, _, kind, name = part["$ref"].split("/")
        return document["components"][kind][name]
    return part


def _choices(document, schema):
    """Give a schema as plain alternatives, each of one type."""
    schema = _follow(document, schema)
    if alternatives := schema.get("oneOf") or schema.get("anyOf"):
        return [choice for each in alternatives for choice in _choices(document, each)]
    if "allOf" in schema:
        *bases, own = (_choices(document, part) for part in schema["allOf"])
        for (base,) in bases:
            own = [
                each
                | {
                    "properties": base["properties"] | each["properties"],
                    "required": base["required"] + each["required"],
                }
                for each in own
            ]
        return own
    kinds = schema["type"] if isinstance(schema.get("type"), list) else []
    return [{"type": kind} if kind == "null" else schema | {"type": kind} for kind in kinds] or [
        schema
    ]


def _request(operation):
    """Give all that is sent as one object, so that it is compared as any other is."""
    parameters = operation.get("parameters", ())
    body = operation.get("requestBody", {})
    fields = {each["name"]: each["schema"] for each in parameters} | _bodies(body)
    required = [each["name"] for each in parameters if each.get("required")]
    return {"properties": fields, "required": required + ["body"] * body.get("required", False)}


def _response(response):
    headers = {name: header["schema"] for name, header in response.get("headers", {}).items()}
    return {"properties": headers | _bodies(response)}


def _bodies(message):
    return {kind: each["schema"] for kind, each in message.get("content", {}).items()}
