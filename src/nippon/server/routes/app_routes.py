"""The app's routes, offered over HTTP."""

import inspect
from collections.abc import Iterable
from functools import wraps
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import PlainTextResponse

from nippon.app.downloads import Download
from nippon.app.routes.router import Route
from nippon.server.routes.common import HttpVisitor, Visit

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_FILE_BODY = {"requestBody": {"required": True, "content": _FILE}}


async def _body(request: Request) -> bytes:
    return await request.body()


_SUPPLIED = {"visit": Visit, "data": Annotated[bytes, Depends(_body)]}


def router_for(routes: Iterable[Route]) -> APIRouter:
    router = APIRouter()
    for route in routes:
        _add(router, route)
    return router


def _add(router: APIRouter, route: Route) -> None:
    @wraps(route.handler)
    async def endpoint(visit: HttpVisitor, **arguments: Any) -> Any:
        answer = await route.handler(visit, **arguments)
        if isinstance(answer, Download):
            return _attachment(answer)
        return visit.json(answer) if route.answer else answer

    signature = inspect.signature(route.handler)
    parameters = [
        each.replace(annotation=_SUPPLIED.get(name, each.annotation))
        for name, each in signature.parameters.items()
    ]
    endpoint.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    is_file = signature.return_annotation is Download
    router.add_api_route(
        route.path,
        endpoint,
        methods=[route.method],
        status_code=route.status,
        tags=[route.tag],
        response_model=None if is_file else route.answer or signature.return_annotation,
        openapi_extra=_FILE_BODY if "data" in signature.parameters else None,
        **({"response_class": PlainTextResponse} if is_file else {}),  # type: ignore[arg-type]
    )


def _attachment(file: Download) -> Response:
    plain = file.name if file.name.isascii() else f"nippon.{file.name.rpartition('.')[2]}"
    saved_as = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(file.name)}"
    return PlainTextResponse(file.text, headers={"Content-Disposition": saved_as})
