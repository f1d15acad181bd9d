"""The app's routes, offered over HTTP."""

import gzip
from collections.abc import Iterable
from typing import Any, NoReturn
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Match, NoMatchFound
from starlette.types import Receive, Scope, Send

from nippon.app.dispatch import Dispatcher, Reply
from nippon.app.errors import RefusalError
from nippon.app.routes.router import Route
from nippon.server.routes.common import HttpVisitor, visitor

PREFIX = "/api"
# Below this, an answer fits in one packet as it is.
_COMPRESSED_BYTES = 1024


class AppRoutes(BaseRoute):
    """The app checks their input and writes their answers, just as it does for any other host."""

    def __init__(self, routes: Iterable[Route]) -> None:
        self._dispatcher = Dispatcher(route._replace(path=PREFIX + route.path) for route in routes)

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if scope["type"] != "http":
            return Match.NONE, {}
        if found := self._dispatcher.find(scope["method"], scope["path"]):
            return Match.FULL, {"app_endpoint": found[0], "path_params": found[1]}
        return Match.PARTIAL if any(self._dispatcher.methods(scope["path"])) else Match.NONE, {}

    def url_path_for(self, name: str, /, **path_params: Any) -> NoReturn:
        raise NoMatchFound(name, path_params)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (endpoint := scope.get("app_endpoint")) is None:
            allowed = ", ".join(sorted(set(self._dispatcher.methods(scope["path"]))))
            raise HTTPException(405, headers={"Allow": allowed})
        scope["route"] = endpoint.route
        request = Request(scope, receive)
        body, query = await request.body(), scope["query_string"].decode("latin-1")
        # Only a body that says it is JSON has had its depth checked.
        if body and endpoint.takes_json and not _is_json(request.headers.get("content-type", "")):
            raise RefusalError(422, "field-form", field="body")
        visit = await visitor(request)
        reply = await endpoint.call(visit, scope["path_params"], query, body)
        await _response(reply, visit)(scope, receive, send)


def _is_json(content_type: str) -> bool:
    kind = content_type.partition(";")[0].strip().lower()
    return kind.startswith("application/") and kind.endswith(("/json", "+json"))


def _response(reply: Reply, visit: HttpVisitor) -> Response:
    if name := reply.file_name:
        plain = name if name.isascii() else f"nippon.{name.rpartition('.')[2]}"
        saved_as = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
        return PlainTextResponse(reply.body, reply.status, {"Content-Disposition": saved_as})
    if not (body := reply.body.encode()):
        return Response(status_code=reply.status)
    leaves_computer = visit.caller.address or visit.caller.proxied
    accepted = "gzip" in visit.connection.headers.get("accept-encoding", "")
    if leaves_computer and accepted and len(body) > _COMPRESSED_BYTES:
        packed = gzip.compress(body, 1, mtime=0)
        return Response(packed, reply.status, {"Content-Encoding": "gzip"}, "application/json")
    return Response(body, reply.status, media_type="application/json")
