"""What every request passes first: Host, Origin, its cookie, and the limits on rate and size."""

import logging
import re
import time
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nippon.app.errors import RefusalError
from nippon.app.tokens import new_token
from nippon.server.network import source_of
from nippon.server.problems import log, response_to
from nippon.server.services import Services

COOKIE_SECONDS = 400 * 86400  # The longest that browsers allow.
# Routes that take a record or a component set. The others take only small bodies.
_LARGE_BODIES = re.compile(
    r"/api/(analysis/\w+|studies/[^/]+|drills/own|backup|games|games/import|components|components/[^/]+)"
)

# Svelte and the charts set styles on elements; nothing else may be inline or from elsewhere.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self' data:; media-src 'self'; connect-src 'self' {socket}; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-robots-tag", b"noindex"),
]
Headers = dict[str, str]
_COOKIE = re.compile(r"[A-Za-z0-9_-]{32}")
_HOST = re.compile(r"[A-Za-z0-9.:\[\]_-]{1,260}")
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


@dataclass(slots=True)
class Caller:
    """`address` is None for this computer. Set `issued` to send the cookie, or a new one."""

    cookie: str
    # From servers whose backups were restored here.
    former: list[str]
    address: str | None
    proxied: bool
    # Only this computer can reach the server.
    at_home: bool
    issued: bool
    # By their names in lower case. Of one that is repeated, the first.
    headers: Headers
    body: bytes = b""


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._config = services.config

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = {
            name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"][::-1]
        }
        caller = scope["caller"] = self._caller(scope, headers)
        if scope["type"] == "http":
            await self._serve(scope, headers, caller, receive, send)
            return
        try:
            self._admit(scope, headers, caller)
        except RefusalError:
            await send({"type": "websocket.close", "code": 1008})
            return
        await self._app(scope, receive, send)
        return

    async def _serve(
        self, scope: Scope, headers: Headers, caller: Caller, receive: Receive, send: Send
    ) -> None:
        began, status = time.perf_counter(), 500

        async def answer(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *self._headers(scope, headers, caller)]
            await send(message)

        try:
            self._admit(scope, headers, caller)
            if scope["method"] not in ("GET", "HEAD"):
                caller.body = await self._read_body(scope, headers, receive)
                receive = _again(caller.body, receive)
        except RefusalError as refusal:
            caller.issued = False
            await response_to(refusal, headers)(scope, receive, answer)
        else:
            await self._app(scope, receive, answer)
        finally:
            if log.isEnabledFor(logging.INFO):
                # The route's pattern and not its address, which is an unlisted table's secret.
                route = getattr(scope.get("route"), "path", None)
                spent = round((time.perf_counter() - began) * 1000, 1)
                entry = {"method": scope["method"], "route": route, "status": status, "ms": spent}
                log.info("request", extra=entry)

    def _caller(self, scope: Scope, headers: Headers) -> Caller:
        sent = cookie_parser(headers.get("cookie", ""))
        names = (self._services.cookie_name, *self._services.former_cookie_names)
        cookies = [sent[name] for name in names if _COOKIE.fullmatch(sent.get(name, ""))]
        address = (scope.get("client") or ("localhost",))[0]
        proxied = "x-forwarded-for" in headers or "forwarded" in headers
        return Caller(
            cookie=cookies[0] if cookies else new_token(),
            former=cookies[1:],
            address=source_of(address),
            proxied=proxied,
            at_home=self._services.network.reach == "computer" and not proxied,
            issued=not cookies,
            headers=headers,
        )

    def _admit(self, scope: Scope, headers: Headers, caller: Caller) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not _HOST.fullmatch(host) or not self._services.network.answers_to(host):
            raise RefusalError(400, "bad-host")
        if not scope["path"].startswith("/api/"):
            return
        ours = (None, f"http://{host}", f"https://{host}", self._config.public_url)
        if origin not in ours or headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            raise RefusalError(403, "bad-origin")
        if not self._services.requests.allows(caller.cookie, caller.address):
            raise RefusalError(429, "too-fast")

    async def _read_body(self, scope: Scope, headers: Headers, receive: Receive) -> bytes:
        limits = self._config.limits
        large = _LARGE_BODIES.fullmatch(scope["path"])
        limit = limits.file_bytes if large else limits.body_bytes
        declared = headers.get("content-length", "0")
        if not declared.isdecimal() or len(declared) > 12 or int(declared) > limit:
            raise RefusalError(413, "too-large", limit=limit)
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] != "http.request":
                raise RefusalError(400, "not-json")
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > limit:
                raise RefusalError(413, "too-large", limit=limit)
        if "json" in headers.get("content-type", "").lower():
            if 0 in body:  # Python would read it as UTF-16, in which brackets are not counted.
                raise RefusalError(400, "not-json")
            if _is_deep(body, limits.json_depth):
                raise RefusalError(400, "too-deep", limit=limits.json_depth)
        return bytes(body)

    def _headers(self, scope: Scope, headers: Headers, caller: Caller) -> list[tuple[bytes, bytes]]:
        host, public = headers.get("host", ""), self._config.public_url or ""
        added = [*_HEADERS, (b"content-security-policy", _policy(host, public))]
        api = scope["path"].startswith("/api/")
        if api:
            added.append((b"cache-control", b"no-store"))
        # Never on a file that a proxy may cache. A refusal sets none either: another site's
        # request comes without the cookie, and a new one would replace it.
        if caller.issued and (api or scope.get("page")):
            secure = scope["scheme"] == "https" or public == f"https://{host}"
            cookie = f"{self._services.cookie_name}={caller.cookie}; Max-Age={COOKIE_SECONDS}"
            cookie += "; Path=/; HttpOnly; SameSite=Lax" + "; Secure" * secure
            added.append((b"set-cookie", cookie.encode()))
        return added


@lru_cache(maxsize=64)
def _policy(host: str, public: str) -> bytes:
    # Older Safari does not count a socket to the same host as 'self'.
    socket = f"ws{public[4:]}" if public else ""
    if _HOST.fullmatch(host) and "[" not in host:
        socket += f" ws://{host}"
    return _POLICY.format(socket=socket.strip()).encode()


def _again(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again


def _is_deep(body: bytearray, limit: int) -> bool:
    if body.count(b"[") + body.count(b"{") <= limit:
        return False
    brackets = re.sub(rb"[^\[\]{}]+", b"", _STRING.sub(b"", body))
    return any(depth > limit for depth in accumulate(1 if b in b"[{" else -1 for b in brackets))
