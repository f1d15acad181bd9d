"""The app's routes, offered over HTTP."""

from collections.abc import Iterable
from urllib.parse import quote

from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from nippon.app.dispatch import Dispatcher, Endpoint, Reply
from nippon.app.errors import RefusalError
from nippon.app.routes.router import Route
from nippon.app.visitor import Visitor
from nippon.server.guard import Caller
from nippon.server.problems import PROBLEMS, refusal_for, response_to
from nippon.server.services import Services

try:
    # The same format in a fifth of the time, where it has a wheel.
    from isal.isal_zlib import compress
except ImportError:
    from zlib import compress  # type: ignore[assignment,unused-ignore]

PREFIX = "/api"
# Below this, an answer fits in one packet as it is.
_COMPRESSED_BYTES = 1024
_GZIP = 31


class AppRoutes:
    """Answers them as any other host would, and passes every other request on to `rest`.

    It stands before FastAPI, whose layers would add a fifth to the cost of a draft step.
    """

    def __init__(self, routes: Iterable[Route], services: Services, rest: ASGIApp) -> None:
        self._dispatcher = Dispatcher(route._replace(path=PREFIX + route.path) for route in routes)
        self._services = services
        self._rest = rest

    def methods(self, path: str) -> set[str]:
        return set(self._dispatcher.methods(path))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope["type"] == "http" and self._dispatcher.find(scope["method"], scope["path"])
        if not found:
            await self._rest(scope, receive, send)
            return
        caller: Caller = scope["caller"]
        scope["route"] = found[0].route
        try:
            reply = await self._reply(caller, *found, scope["query_string"].decode("latin-1"))
        except PROBLEMS as error:
            await response_to(refusal_for(error), caller.headers)(scope, receive, send)
        else:
            await _response(reply, caller)(scope, receive, send)

    async def _reply(
        self, caller: Caller, endpoint: Endpoint, path: dict[str, str], query: str
    ) -> Reply:
        # Only a body that says it is JSON has had its depth checked.
        if caller.body and endpoint.takes_json and not _is_json(caller.headers.get("content-type")):
            raise RefusalError(422, "field-form", field="body")
        services = self._services
        person = await services.person_of(caller.cookie, caller.former)
        visit = Visitor(services.app, person, caller.address, caller.at_home)
        return await endpoint.call(visit, path, query, caller.body)


def _is_json(content_type: str | None) -> bool:
    kind = (content_type or "").partition(";")[0].strip().lower()
    return kind.startswith("application/") and kind.endswith(("/json", "+json"))


def _response(reply: Reply, caller: Caller) -> Response:
    if name := reply.file_name:
        plain = name if name.isascii() else f"nippon.{name.rpartition('.')[2]}"
        saved_as = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
        return PlainTextResponse(reply.body, reply.status, {"Content-Disposition": saved_as})
    if not (body := reply.body.encode()):
        return Response(status_code=reply.status)
    leaves_computer = caller.address or caller.proxied
    accepted = "gzip" in caller.headers.get("accept-encoding", "")
    if leaves_computer and accepted and len(body) > _COMPRESSED_BYTES:
        packed = compress(body, 1, _GZIP)
        return Response(packed, reply.status, {"Content-Encoding": "gzip"}, "application/json")
    return Response(body, reply.status, media_type="application/json")
