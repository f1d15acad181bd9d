"""From a request to its reply, for any host: finding the route, checking input, writing JSON."""

import inspect
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from pydantic import TypeAdapter, ValidationError

from nippon.app.downloads import Download
from nippon.app.errors import REFUSED, RefusalError, invalid_field
from nippon.app.routes import ROUTES
from nippon.app.routes.router import Route
from nippon.app.visitor import Visitor

Validate = Callable[[Any], Any]


class Reply(NamedTuple):
    """`body` is JSON or empty, unless it is the text of a file to save as `file_name`."""

    status: int
    body: str = ""
    file_name: str | None = None


class Endpoint:
    """A route, ready to be called. Its validators are built at first use, for a quick start."""

    def __init__(self, route: Route) -> None:
        self.route = route
        self.pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path))
        self._signature = inspect.signature(route.handler)
        self.takes_json = "ask" in self._signature.parameters

    @cached_property
    def _validators(self) -> dict[str, Validate]:
        _, *parameters = self._signature.parameters.values()
        # The path and the query first, so that a bad address is named before a bad body.
        parameters.sort(key=lambda each: each.name == "ask")
        return {
            each.name: TypeAdapter(each.annotation).validator.validate_python for each in parameters
        }

    @cached_property
    def _writer(self) -> TypeAdapter[Any]:
        return TypeAdapter(self._signature.return_annotation)

    async def call(
        self, visitor: Visitor, path: Mapping[str, str], query: str, body: bytes
    ) -> Reply:
        """Raises one of `REFUSED`, or of the storage's errors."""
        route = self.route
        answer = await route.handler(visitor, **self._arguments(path, query, body))
        if isinstance(answer, Download):
            return Reply(route.status, answer.text, answer.name)
        if answer is None or route.answer:
            return Reply(route.status, answer or "")
        return Reply(route.status, self._writer.dump_json(answer, by_alias=True).decode())

    def _arguments(self, path: Mapping[str, str], query: str, body: bytes) -> dict[str, Any]:
        texts = {**dict(parse_qsl(query, keep_blank_values=True)), **path} if query else path
        arguments: dict[str, Any] = {}
        for name, validator in self._validators.items():
            if name == "data":
                arguments[name] = body
            elif name == "ask":
                arguments[name] = _checked(validator, _parsed(body), "body")
            elif name in texts:
                arguments[name] = _checked(validator, texts[name], "address", name)
            elif self._signature.parameters[name].default is inspect.Parameter.empty:
                raise RefusalError(422, "field-missing", field=name)
        return arguments


def _parsed(body: bytes) -> Any:
    if not body:
        raise RefusalError(422, "field-missing", field="body")
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise RefusalError(400, "not-json") from None


def _checked(validate: Validate, value: object, *place: str) -> Any:
    try:
        return validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        raise invalid_field({**first, "loc": (*place, *first["loc"])}) from None


class Dispatcher:
    def __init__(self, routes: Iterable[Route] = ROUTES) -> None:
        self._endpoints = [Endpoint(route) for route in routes]
        self._by_shape: dict[tuple[str, int], list[Endpoint]] = {}
        for each in self._endpoints:
            shape = each.route.method, each.route.path.count("/")
            self._by_shape.setdefault(shape, []).append(each)

    def find(self, method: str, path: str) -> tuple[Endpoint, dict[str, str]] | None:
        """The first route that fits, and the path's named parts."""
        for endpoint in self._by_shape.get((method, path.count("/")), ()):
            if found := endpoint.pattern.fullmatch(path):
                return endpoint, found.groupdict()
        return None

    def methods(self, path: str) -> Iterator[str]:
        return (each.route.method for each in self._endpoints if each.pattern.fullmatch(path))

    async def reply(
        self, visitor: Visitor, method: str, address: str, body: bytes = b"", language: str = "en"
    ) -> Reply:
        """All that a host without HTTP needs. `address` is the path after `/api`, and any query."""
        path, _, query = address.partition("?")
        try:
            if found := self.find(method, path := unquote(path)):
                return await found[0].call(visitor, found[1], query, body)
            wrong_method = any(self.methods(path))
            refusal = RefusalError(405, "method") if wrong_method else RefusalError(404, "no-route")
        except REFUSED as error:
            refusal = RefusalError.of(error)
        except visitor.app.storage.errors:
            refusal = RefusalError(503, "database-away")
        return Reply(refusal.status, refusal.problem(language).model_dump_json())
