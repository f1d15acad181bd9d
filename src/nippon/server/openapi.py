"""The OpenAPI schema, with the socket's messages. `python -m nippon.server.openapi` prints it."""

import json
import re
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.openapi.utils import get_openapi

from nippon.app.schemas.play import ClientMessage, ServerMessage

_REFERENCE = re.compile(r'"#/components/schemas/([^"]+)"')


def schema_of(app: FastAPI) -> dict[str, Any]:
    # OpenAPI has no sockets, so a route stands in for ours while the schemas are collected.
    socket = APIRouter()

    @socket.post("/socket", response_model=ServerMessage)
    def messages(message: ClientMessage) -> None: ...

    schema = get_openapi(title=app.title, version=app.version, routes=[*app.routes, *socket.routes])
    schemas = schema["components"]["schemas"]
    answer = schema["paths"].pop("/socket")["post"]["responses"]["200"]
    schemas["ServerMessage"] = answer["content"]["application/json"]["schema"] | {
        "title": "ServerMessage",
        "description": "What the WebSocket at `/api/games/{id}/socket?since=VERSION` sends.",
    }
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    answers = [way["responses"] for path in schema["paths"].values() for way in path.values()]
    asks = [way.get("requestBody") for path in schema["paths"].values() for way in path.values()]
    answered = _reached(schemas, [answers, schemas["ServerMessage"]])
    for name in answered - _reached(schemas, asks):
        # A field with a default is always sent.
        if "properties" in schemas[name]:
            schemas[name]["required"] = list(schemas[name]["properties"])
    for name in schemas.keys() - answered:
        # Generators read a default as "always there", which is wrong for a request.
        for field in schemas[name].get("properties", {}).values():
            if (default := field.pop("default", None)) is not None:
                said = f"{field.get('description', '')} By default `{json.dumps(default)}`."
                field["description"] = said.strip()
    return _with_short_names(schema)


def _reached(schemas: dict[str, Any], start: object) -> set[str]:
    found: set[str] = set()
    todo = [start]
    while todo:
        new = set(_REFERENCE.findall(json.dumps(todo.pop()))) - found
        found |= new
        todo += [schemas[name] for name in new]
    return found


def _with_short_names(schema: dict[str, Any]) -> dict[str, Any]:
    """Of classes with one name, the game's keeps it, a set's gains `Set`, others their package."""
    prefixes = {"game": "", "components": "Set"}
    text = re.sub(
        r"nippon__([a-z]+)__[a-z_]+__",
        lambda path: prefixes.get(path[1], path[1].capitalize()),
        json.dumps(schema),
    )
    short: dict[str, Any] = json.loads(text)
    return short


if __name__ == "__main__":
    from nippon.server.asgi import create_api

    print(json.dumps(create_api().openapi(), indent=1))
