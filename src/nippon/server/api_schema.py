"""The OpenAPI schema, with the socket's messages."""

import inspect
import json
import re
from collections.abc import Iterable
from functools import wraps
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.responses import JSONResponse, PlainTextResponse

from nippon.app.downloads import Download
from nippon.app.routes.router import Route
from nippon.app.schemas.base import Problem
from nippon.app.schemas.play import ClientMessage, ServerMessage
from nippon.server.routes.app_routes import PREFIX

REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, and nothing has changed."}
}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_FILE_BODY = {"requestBody": {"required": True, "content": _FILE}}
_REFERENCE = re.compile(r'"#/components/schemas/([^"]+)"')


def _described(routes: Iterable[Route]) -> APIRouter:
    """FastAPI reads the signatures of the app's routes. It never serves them."""
    router = APIRouter(prefix=PREFIX, responses=REFUSALS)
    for route in routes:
        signature = inspect.signature(route.handler)
        _, *parameters = signature.parameters.values()
        declared: Any = wraps(route.handler)(lambda: None)
        declared.__signature__ = signature.replace(
            parameters=[each for each in parameters if each.name != "data"]
        )
        is_file = signature.return_annotation is Download
        router.add_api_route(
            route.path,
            declared,
            methods=[route.method],
            status_code=route.status,
            tags=[route.tag],
            operation_id=route.handler.__name__,
            response_model=None if is_file else route.answer or signature.return_annotation,
            response_class=PlainTextResponse if is_file else JSONResponse,
            openapi_extra=_FILE_BODY if "data" in signature.parameters else None,
        )
    return router


def schema_of(app: FastAPI, app_routes: Iterable[Route]) -> dict[str, Any]:
    # OpenAPI has no sockets, so a route stands in for ours while the schemas are collected.
    socket = APIRouter()

    @socket.post("/socket", response_model=ServerMessage)
    def messages(message: ClientMessage) -> None: ...

    routes = [*_described(app_routes).routes, *app.routes, *socket.routes]
    schema = get_openapi(title=app.title, version=app.version, routes=routes)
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
    schemas["Health"]["required"].remove("disk")  # It is left out while there is no fault.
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
