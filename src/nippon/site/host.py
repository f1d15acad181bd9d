"""The app for one person, in a browser's worker. `web/src/site/worker.ts` is its other half."""

import json
from collections.abc import Callable
from typing import Any, Protocol

from nippon import __version__
from nippon.app import limits
from nippon.app.core import App
from nippon.app.dispatch import Dispatcher
from nippon.app.errors import RefusalError
from nippon.app.inline_worker import InlineWorker
from nippon.app.keyed_storage import Changes, KeyedStorage, MemoryStore
from nippon.app.schemas.online import Compiled, ServerStatus
from nippon.app.tables.views import view_json
from nippon.app.visitor import Visitor
from nippon.bots import DEFAULT_BOT, LADDER
from nippon.components import SHIPPED_IDS

PERSON = "me"
_LIMITS = limits.AppLimits(
    games_a_visitor=20_000, new_games_an_hour=100_000, sets_a_visitor=200, cached_games=12
)
_EARLY = ("/rules/numbers", "/rules/counts", "/tutorial", "/calculator")


class Database(Protocol):
    async def __call__(self, operation: str, arguments: str) -> str:
        """JSON in, and JSON out: `{"value": ...}`, or `{"fault": ...}`."""


class BrowserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _ask(self, operation: str, *arguments: object) -> Any:
        answer = json.loads(await self._database(operation, json.dumps(arguments)))
        if "fault" in answer:
            raise RefusalError(507, f"browser-{answer['fault']}")
        return answer["value"]

    async def get(self, key: str) -> str | None:
        value: str | None = await self._ask("get", key)
        return value

    async def scan(self, prefix: str, limit: int | None = None, below: str = "") -> list[str]:
        return list(await self._ask("scan", prefix, limit, below))

    async def count(self, prefix: str) -> int:
        return int(await self._ask("count", prefix))

    async def write(self, changes: Changes, expected: Changes) -> bool:
        return bool(await self._ask("write", changes, expected))


class Host:
    """With no database, nothing outlasts the page. `push` takes a watched game's id and view."""

    def __init__(self, database: Database | None, push: Callable[[str, str], None]) -> None:
        store = BrowserStore(database) if database else MemoryStore()
        self._app = App(KeyedStorage(store, shared=bool(database)), InlineWorker(), _LIMITS)
        self._visitor, self._dispatcher = Visitor(self._app, PERSON), Dispatcher()
        self._push = push
        # The version that the page has of each game that it shows.
        self._watched: dict[str, int] = {}
        self._app.tables.on_news.append(self._heard)

    async def request(self, method: str, address: str, body: bytes) -> tuple[int, str, str]:
        """The status, the body, and the name of a file to save it as."""
        reply = await self._dispatcher.reply(self._visitor, method, address, bytes(body))
        return reply.status, reply.body, reply.file_name or ""

    def watch(self, id: str, watching: bool) -> None:
        if watching:
            self._watched[id] = 0
        else:
            self._watched.pop(id, None)

    async def resume(self) -> None:
        """Take up the bots' turns that a closed tab left."""
        await self._app.bots.resume()

    def _heard(self, id: str) -> None:
        # Sent at once: a request would wait behind the next bot's search.
        if id in self._watched and (table := self._app.tables.cached(id)):
            self._push(id, view_json(table, PERSON, self._watched[id], 0))
            self._watched[id] = table.version


async def early_answers(host: Host) -> dict[str, Any]:
    """Those that never change, so that the page has them before the engine has loaded."""
    paths = (*_EARLY, *(f"/components/{id}" for id in SHIPPED_IDS))
    answers = {path: json.loads((await host.request("GET", path, b""))[1]) for path in paths}
    status = ServerStatus(
        version=__version__,
        ready=False,
        progress=Compiled(done=0, total=1),
        failed=False,
        bots=list(LADDER),
        default_bot=DEFAULT_BOT,
        reach="computer",
        push_key=None,
        discord=False,
        name_length=limits.NAME_LENGTH,
        title_length=limits.TITLE_LENGTH,
        chat_length=limits.CHAT_LENGTH,
    )
    return answers | {"/status": status.model_dump()}
