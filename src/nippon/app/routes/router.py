"""How a route is declared, so that every host offers the same ones.

A handler's first parameter is the `Visitor`. Of the others, `ask` is the JSON body, `data` is a
file's bytes, a name in the path is that part of it, and the rest come from the query. A host checks
each against its annotation. A handler returns a value to send as JSON, a `str` that is JSON
already, a `Download`, or nothing.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import Field

GameId = Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]
Handler = Callable[..., Awaitable[Any]]
H = TypeVar("H", bound=Handler)


class Route(NamedTuple):
    method: str
    path: str
    handler: Handler
    status: int
    # The schema of an answer that is JSON already.
    answer: type | None
    tag: str


class Router:
    def __init__(self, prefix: str, tag: str) -> None:
        self.routes: list[Route] = []
        self._prefix = prefix
        self._tag = tag

    def __call__(
        self, method: str, path: str = "", *, status: int = 200, answer: type | None = None
    ) -> Callable[[H], H]:
        def add(handler: H) -> H:
            self.routes.append(
                Route(method, self._prefix + path, handler, status, answer, self._tag)
            )
            return handler

        return add
