"""A `Storage` in dictionaries, which lasts as long as its process."""

import time
from collections import Counter
from dataclasses import dataclass, field

from nippon.app.storage import (
    DocumentRow,
    ListedGame,
    Mistake,
    NetworkRow,
    SetRow,
    Stored,
    VerdictRow,
    Write,
)
from nippon.app.tables.state import OPERATOR


@dataclass(slots=True)
class _Game:
    stored: Stored
    status: str = ""
    members: frozenset[str] = frozenset()
    awaited: frozenset[str] = frozenset()
    verdicts: dict[int, VerdictRow] = field(default_factory=dict)


class MemoryStorage:
    shared = False
    errors: tuple[type[Exception], ...] = ()

    def __init__(self) -> None:
        self._games: dict[str, _Game] = {}
        self._sets: dict[str, SetRow] = {}
        self._networks: dict[str, tuple[NetworkRow, bytes]] = {}
        self._documents: dict[tuple[str, str, str], DocumentRow] = {}
        # By person and drill: the drill's game, and whether it is solved.
        self._results: dict[tuple[str, str], tuple[str | None, bool]] = {}

    def uptime(self) -> float:
        return time.monotonic()

    def _of(self, person: str) -> list[_Game]:
        return [game for game in self._games.values() if person in game.members]

    async def game(self, id: str) -> Stored | None:
        return self._games[id].stored if id in self._games else None

    async def revision(self, id: str) -> int | None:
        return self._games[id].stored.game.revision if id in self._games else None

    async def game_with(self, receipt: str) -> str | None:
        return next((id for id, g in self._games.items() if g.stored.game.receipt == receipt), None)

    async def save_game(self, write: Write) -> bool:
        row = write.game
        if (await self.revision(row.id) or 0) != row.revision - 1:
            return False
        if row.revision == 1 and row.receipt and await self.game_with(row.receipt):
            return False
        game = self._games.setdefault(row.id, _Game(Stored(row, [], [])))
        turns = [*game.stored.turns[: write.drop_turns_after], *write.turns]
        chat = [*game.stored.chat, *write.chat]
        kept = [line for line in chat if line.number > write.drop_chat_up_to]
        game.stored, game.status = Stored(row, turns, kept), write.status
        game.members = game.members.difference(write.left).union(write.joined)
        game.awaited = frozenset(write.awaited)
        return True

    async def delete_game(self, id: str, revision: int) -> bool:
        if await self.revision(id) != revision:
            return False
        del self._games[id]
        self._results = {key: result for key, result in self._results.items() if result[0] != id}
        return True

    async def games_of(
        self, person: str, limit: int, before: float | None = None, status: str | None = None
    ) -> list[ListedGame]:
        rows = (game.stored.game for game in self._of(person) if status in (None, game.status))
        listed = [
            ListedGame(row.id, row.state, row.created, row.updated)
            for row in rows
            if before is None or row.updated < before
        ]
        return sorted(listed, key=lambda game: -game.updated)[:limit]

    async def games_awaiting(self, person: str) -> list[str]:
        return [game.stored.game.id for game in self._of(person) if person in game.awaited]

    async def games_with_bot_due(self) -> list[str]:
        return [id for id, game in self._games.items() if game.stored.game.bot_due is not None]

    async def game_counts(self, person: str) -> dict[str, int]:
        return dict(Counter(game.status for game in self._of(person)))

    async def set(self, id: str) -> SetRow | None:
        return self._sets.get(id)

    async def sets_of(self, person: str) -> list[SetRow]:
        rows = self._sets.values()
        own = (row for row in rows if row.person == person or (row.at_home and person == OPERATOR))
        return sorted(own, key=lambda row: -row.updated)

    async def save_set(self, row: SetRow) -> bool:
        known = self._sets.get(row.id)
        if is_next := (known.revision if known else 0) == row.revision - 1:
            self._sets[row.id] = row
        return is_next

    async def delete_set(self, id: str) -> None:
        self._sets.pop(id, None)

    async def networks_of(self, person: str) -> list[NetworkRow]:
        sets = {row.id for row in await self.sets_of(person)}
        rows = (row for row, _ in self._networks.values() if row.set_id in sets)
        return sorted(rows, key=lambda row: -row.created)

    async def network(self, name: str) -> bytes | None:
        return self._networks[name][1] if name in self._networks else None

    async def save_network(self, row: NetworkRow, weights: bytes) -> None:
        self._networks[row.name] = row, weights

    async def document(self, person: str, kind: str, key: str) -> DocumentRow | None:
        return self._documents.get((person, kind, key))

    async def documents(self, person: str, kind: str) -> list[DocumentRow]:
        rows = (row for row in self._documents.values() if row[:2] == (person, kind))
        return sorted((row._replace(body="") for row in rows), key=lambda row: -row.updated)

    async def save_document(self, row: DocumentRow) -> bool:
        known = self._documents.get(key := (row.person, row.kind, row.key))
        if is_next := (known.revision if known else 0) == row.revision - 1:
            self._documents[key] = row
        return is_next

    async def delete_document(self, person: str, kind: str, key: str) -> None:
        self._documents.pop((person, kind, key), None)

    async def verdicts(self, game: str) -> list[VerdictRow]:
        return list(self._games[game].verdicts.values()) if game in self._games else []

    async def save_verdict(self, row: VerdictRow) -> None:
        if row.game_id in self._games:
            self._games[row.game_id].verdicts[row.number] = row

    async def delete_verdicts(self, game: str, but_by: str) -> None:
        for row in await self.verdicts(game):
            if row.network != but_by:
                del self._games[game].verdicts[row.number]

    async def mistakes(self, person: str, loss: float, limit: int) -> list[Mistake]:
        found: list[Mistake] = []
        for game in sorted(self._of(person), key=lambda game: -game.stored.game.created):
            standing = {(turn.number, turn.version) for turn in game.stored.turns}
            for row in sorted(game.verdicts.values(), key=lambda row: (-row.loss, row.number)):
                if row.loss >= loss and (row.number, row.version) in standing:
                    found.append(Mistake(row, game.stored.game.state))
        return found[:limit]

    async def drill_results(self, person: str) -> dict[str, bool]:
        return {drill: solved for (by, drill), (_, solved) in self._results.items() if by == person}

    async def save_drill_result(
        self, person: str, drill: str, game: str | None, solved: bool
    ) -> None:
        if game is None or game in self._games:
            _, before = self._results.get((person, drill), (game, False))
            self._results[person, drill] = game, solved or before
