"""The requests that the site itself makes."""

from common.shapes import ref
from common.values import Json
from games.engine.schemas import TEXT, record
from games.webhooks.calls import PING
from games.webhooks.subscribers import TYPES

_TIME = TEXT | {"format": "date-time"}
_HEADERS = {
    "webhook-id": "The same on every try.",
    "webhook-timestamp": "Of this try, in seconds since 1970.",
    "webhook-signature": "As standardwebhooks.com describes. After a rotation there are two.",
}

SCHEMAS = {
    "GameCall": record("GameCall", type=TEXT, timestamp=_TIME, data=ref("GameCallData")),
    "PingCallData": record("PingCallData", webhook_id=TEXT),
    "PingCall": record(
        "PingCall", type=TEXT | {"const": PING}, timestamp=_TIME, data=ref("PingCallData")
    ),
    "WebhookPayload": {"anyOf": [ref("PingCall"), ref("GameCall")]},
}


def webhooks() -> Json:
    told = {name: _call(name, when, "GameCall") for name, when in TYPES.items()}
    return told | {PING: _call(PING, "I have asked for a test.", "PingCall")}


def _call(name: str, when: str, schema: str) -> Json:
    headers = [
        {"in": "header", "name": header, "required": True, "schema": TEXT, "description": words}
        for header, words in _HEADERS.items()
    ]
    operation = {
        "operationId": f"on_{name.replace('.', '_')}",
        "summary": when.rstrip("."),
        "parameters": headers,
        "requestBody": {"required": True, "content": {"application/json": {"schema": ref(schema)}}},
        "responses": {
            "2XX": {"description": "Received. Any other answer has it tried again."},
            "410": {"description": "Switch this webhook off."},
        },
    }
    return {"post": operation}
