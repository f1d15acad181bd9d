"""A `Storage` on ordered keys and JSON values, which is what a browser has.

The keys are format 1 of a browser's database: `docs/site.md` lists them.
"""

import json
import time
from base64 import b64decode, b64encode
from collections.abc import Collection, Mapping, Sequence
from dataclasses import astuple
from typing import Any, Protocol, get_args

from nippon.app.schemas.games import Status
from nippon.app.storage import (
    ChatRow,
    DocumentRow,
    GameRow,
    ListedGame,
    Mistake,
    NetworkRow,
    SetRow,
    Stored,
    TurnRow,
    VerdictRow,
    Write,
)

# None for a key that is absent.
Changes = Mapping[str, str | None]
_GAMES_WITH_MISTAKES = 100


class Store(Protocol):
    async def get(self, key: str) -> str | None: ...

    async def scan(self, prefix: str, limit: int | None = None, below: str = "") -> list[str]:
        """The values of the keys with this prefix, last first, and below `prefix + below`."""

    async def count(self, prefix: str) -> int: ...

    async def write(self, changes: Changes, expected: Changes) -> bool:
        """All or, unless each expected key has that value, nothing."""


class MemoryStore:
    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self.values = dict(values or {})

    async def get(self, key: str) -> str | None:
        return self.values.get(key)

    async def scan(self, prefix: str, limit: int | None = None, below: str = "") -> list[str]:
        keys = (key for key in self.values if prefix <= key < prefix + (below or "\uffff"))
        return [self.values[key] for key in sorted(keys, reverse=True)[:limit]]

    async def count(self, prefix: str) -> int:
        return len(await self.scan(prefix))

    async def write(self, changes: Changes, expected: Changes) -> bool:
        if any(self.values.get(key) != value for key, value in expected.items()):
            return False
        for key, value in changes.items():
            if value is None:
                self.values.pop(key, None)
            else:
                self.values[key] = value
        return True


def _moment(seconds: float) -> str:
    return f"{seconds:020.7f}"


def _keys_of(game: Mapping[str, Any]) -> dict[str, Any]:
    """A game, and each index's entry for it."""
    row = GameRow(*game["row"])
    keys = {f"game/{row.id}": game, f"revision/{row.id}": row.revision}
    keys |= {f"receipt/{row.receipt}": row.id} if row.receipt else {}
    keys |= {f"due/{row.id}": row.id} if row.bot_due is not None else {}
    for person in game["members"]:
        listed = ListedGame(row.id, row.state, row.created, row.updated)
        keys[f"listed/{person}/{_moment(row.updated)}/{row.id}"] = listed
        keys[f"status/{person}/{game['status']}/{_moment(row.updated)}/{row.id}"] = row.id
    return keys | {f"awaited/{person}/{row.id}": row.id for person in game["awaited"]}


def _previous(revision: int) -> int | None:
    return revision - 1 or None


class KeyedStorage:
    errors: tuple[type[Exception], ...] = ()

    def __init__(self, store: Store, *, shared: bool = False) -> None:
        self.shared = shared
        self._store = store

    def uptime(self) -> float:
        return time.monotonic()

    async def _get(self, key: str) -> Any:
        return json.loads(await self._store.get(key) or "null")

    async def _scan(self, prefix: str, limit: int | None = None, below: str = "") -> list[Any]:
        return [json.loads(value) for value in await self._store.scan(prefix, limit, below)]

    async def _write(self, changes: Mapping[str, Any], **expected: Any) -> bool:
        texts = (
            {key: None if value is None else json.dumps(value) for key, value in each.items()}
            for each in (changes, expected)
        )
        return await self._store.write(*texts)

    async def game(self, id: str) -> Stored | None:
        if (game := await self._get(f"game/{id}")) is None:
            return None
        turns, chat = [TurnRow(*t) for t in game["turns"]], [ChatRow(*c) for c in game["chat"]]
        return Stored(GameRow(*game["row"]), turns, chat)

    async def revision(self, id: str) -> int | None:
        revision: int | None = await self._get(f"revision/{id}")
        return revision

    async def game_with(self, receipt: str) -> str | None:
        id: str | None = await self._get(f"receipt/{receipt}")
        return id

    async def save_game(self, write: Write) -> bool:
        row = write.game
        old = await self._get(f"game/{row.id}")
        was = old or {"turns": [], "chat": [], "members": []}
        game = {
            "row": astuple(row),
            "turns": [*was["turns"][: write.drop_turns_after], *write.turns],
            "chat": [c for c in (*was["chat"], *write.chat) if c[0] > write.drop_chat_up_to],
            "status": write.status,
            "members": sorted({*was["members"], *write.joined}.difference(write.left)),
            "awaited": sorted(write.awaited),
        }
        expected = {f"revision/{row.id}": _previous(row.revision)}
        if row.revision == 1 and row.receipt:
            expected[f"receipt/{row.receipt}"] = None
        return await self._write(
            dict.fromkeys(_keys_of(old) if old else ()) | _keys_of(game), **expected
        )

    async def delete_game(self, id: str, revision: int) -> bool:
        if (game := await self._get(f"game/{id}")) is None:
            return False
        keys = [*_keys_of(game), *map(_verdict_key, await self.verdicts(id))]
        results = await self._scan("result/")
        keys += [f"result/{person}/{drill}" for person, drill, of, _ in results if of == id]
        return await self._write(dict.fromkeys(keys), **{f"revision/{id}": revision})

    async def games_of(
        self, person: str, limit: int, before: float | None = None, status: str | None = None
    ) -> list[ListedGame]:
        below = "" if before is None else _moment(before)
        if status is None:
            return [ListedGame(*row) for row in await self._scan(f"listed/{person}/", limit, below)]
        games = [
            await self.game(id)
            for id in await self._scan(f"status/{person}/{status}/", limit, below)
        ]
        rows = (stored.game for stored in games if stored)
        return [ListedGame(row.id, row.state, row.created, row.updated) for row in rows]

    async def games_awaiting(self, person: str) -> list[str]:
        return await self._scan(f"awaited/{person}/")

    async def games_with_bot_due(self) -> list[str]:
        return await self._scan("due/")

    async def game_counts(self, person: str) -> dict[str, int]:
        counts = {s: await self._store.count(f"status/{person}/{s}/") for s in get_args(Status)}
        return {status: count for status, count in counts.items() if count}

    async def set(self, id: str) -> SetRow | None:
        row = await self._get(f"set/{id}")
        return SetRow(*row) if row else None

    async def sets_of(self, person: str) -> list[SetRow]:
        rows = (SetRow(*row) for row in await self._scan("set/"))
        own = (row for row in rows if row.belongs_to(person))
        return sorted(own, key=lambda row: -row.updated)

    async def save_set(self, row: SetRow) -> bool:
        revision = f"set-revision/{row.id}"
        changes = {f"set/{row.id}": row, revision: row.revision}
        return await self._write(changes, **{revision: _previous(row.revision)})

    async def delete_set(self, id: str) -> None:
        await self._write({f"set/{id}": None, f"set-revision/{id}": None})

    async def networks_of(self, person: str) -> list[NetworkRow]:
        rows = [NetworkRow(*row) for row in await self._scan("network/")]
        sets = {row.id for row in await self.sets_of(person)} if rows else ()
        return sorted((row for row in rows if row.set_id in sets), key=lambda row: -row.created)

    async def network(self, name: str) -> bytes | None:
        text = await self._get(f"weights/{name}")
        return b64decode(text) if text else None

    async def save_network(self, row: NetworkRow, weights: bytes) -> None:
        await self._write(
            {f"network/{row.name}": row, f"weights/{row.name}": b64encode(weights).decode()}
        )

    async def document(self, person: str, kind: str, key: str) -> DocumentRow | None:
        row = await self._get(f"document/{person}/{kind}/{key}")
        return DocumentRow(*row) if row else None

    async def documents(self, person: str, kind: str) -> list[DocumentRow]:
        rows = (DocumentRow(*row) for row in await self._scan(f"heading/{person}/{kind}/"))
        return sorted(rows, key=lambda row: -row.updated)

    async def save_document(self, row: DocumentRow) -> bool:
        place = "/".join(row[:3])
        changes = {
            f"document/{place}": row,
            f"heading/{place}": row._replace(body=""),
            f"document-revision/{place}": row.revision,
        }
        return await self._write(changes, **{f"document-revision/{place}": _previous(row.revision)})

    async def delete_document(self, person: str, kind: str, key: str) -> None:
        parts = ("document", "heading", "document-revision")
        await self._write(dict.fromkeys(f"{part}/{person}/{kind}/{key}" for part in parts))

    async def verdicts(self, game: str) -> list[VerdictRow]:
        return [VerdictRow(*row) for row in reversed(await self._scan(f"verdict/{game}/"))]

    async def with_verdicts(self, games: Sequence[str]) -> Collection[str]:
        return {game for game in games if await self._scan(f"verdict/{game}/", 1)}

    async def save_verdict(self, row: VerdictRow) -> None:
        if await self.revision(row.game_id):
            await self._write({_verdict_key(row): row})

    async def delete_verdicts(self, game: str, but_by: str) -> None:
        # One review never mixes networks, so its last verdict speaks for all.
        last = await self._scan(f"verdict/{game}/", 1)
        if last and VerdictRow(*last[0]).network != but_by:
            others = (row for row in await self.verdicts(game) if row.network != but_by)
            await self._write(dict.fromkeys(map(_verdict_key, others)))

    async def mistakes(self, person: str, loss: float, limit: int) -> list[Mistake]:
        found: list[Mistake] = []
        games = await self.games_of(person, _GAMES_WITH_MISTAKES)
        for game in sorted(games, key=lambda game: -game.created):
            rows = [row for row in await self.verdicts(game.id) if row.loss >= loss]
            if rows and len(found) < limit and (stored := await self.game(game.id)):
                standing = {(turn.number, turn.version) for turn in stored.turns}
                rows.sort(key=lambda row: (-row.loss, row.number))
                found += [Mistake(r, game.state) for r in rows if (r.number, r.version) in standing]
        return found[:limit]

    async def drill_results(self, person: str) -> dict[str, bool]:
        return {drill: solved for _, drill, _, solved in await self._scan(f"result/{person}/")}

    async def save_drill_result(
        self, person: str, drill: str, game: str | None, solved: bool
    ) -> None:
        if game is None or await self.revision(game):
            before = await self._get(key := f"result/{person}/{drill}")
            await self._write({key: [person, drill, game, solved or bool(before and before[3])]})


def _verdict_key(row: VerdictRow) -> str:
    return f"verdict/{row.game_id}/{row.number:05}"
