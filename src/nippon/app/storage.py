"""What a host keeps for the app: the rows, and the interface that reads and writes them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

OPERATOR = "operator"  # the person who runs a server


def seat_in(lines: str) -> int:
    """Of a turn as it is stored, which begins like `P2`."""
    return int(lines[1])


class TurnRow(NamedTuple):
    """A turn's line and its draw's, the version that it made, and who asked for it how."""

    number: int
    version: int
    lines: str
    receipt: str | None

    @property
    def seat(self) -> int:
        return seat_in(self.lines)

    @property
    def drew(self) -> bool:
        return "\ndraw " in self.lines


class ChatRow(NamedTuple):
    number: int
    line: str
    receipt: str | None


@dataclass(frozen=True, slots=True)
class GameRow:
    id: str
    revision: int
    version: int
    state: str
    opening: str
    seed: str
    receipt: str | None
    bot_due: float | None
    deadline: float | None
    ticking: bool
    created: float
    updated: float


@dataclass(frozen=True, slots=True)
class Write:
    game: GameRow
    status: str
    awaited: Collection[str]
    joined: Collection[str]
    left: Collection[str]
    turns: Sequence[TurnRow]
    drop_turns_after: int | None
    chat: Sequence[ChatRow]
    drop_chat_up_to: int


class Stored(NamedTuple):
    game: GameRow
    turns: list[TurnRow]
    chat: list[ChatRow]

    @property
    def record(self) -> str:
        return self.game.opening + "".join(turn.lines for turn in self.turns)


class ListedGame(NamedTuple):
    id: str
    state: str
    created: float
    updated: float


class SetRow(NamedTuple):
    id: str
    person: str
    at_home: bool
    revision: int
    toml: str
    updated: float

    def belongs_to(self, person: str) -> bool:
        return self.person == person or (self.at_home and person == OPERATOR)


class VerdictRow(NamedTuple):
    """It stands while its turn has the same version. `best` is a turn as a record has it."""

    game_id: str
    number: int
    version: int
    seat: int
    best: str
    loss: float
    swing: float
    network: str
    # JSON: the lines and the causes. The first release kept none.
    detail: str


class NetworkRow(NamedTuple):
    """A network that was tuned for a saved set, whose numbers then had this fingerprint."""

    name: str
    set_id: str
    fingerprint: str
    created: float


class DocumentRow(NamedTuple):
    """JSON that one person keeps under a key, such as a study. `heading` is what a list shows."""

    person: str
    kind: str
    key: str
    revision: int
    heading: str
    body: str
    updated: float


class Mistake(NamedTuple):
    verdict: VerdictRow
    state: str


class Storage(Protocol):
    """Each write is whole or not at all, and durable when it returns."""

    @property
    def shared(self) -> bool:
        """Others write too, so a table in memory may be out of date."""

    @property
    def errors(self) -> tuple[type[Exception], ...]:
        """What it raises when it cannot be used. It reports these itself."""

    def uptime(self) -> float:
        """The seconds that game clocks run on."""

    async def game(self, id: str) -> Stored | None: ...

    async def revision(self, id: str) -> int | None: ...

    async def game_with(self, receipt: str) -> str | None: ...

    async def save_game(self, write: Write) -> bool:
        """False, with nothing changed, unless it is the next revision or has a new receipt."""

    async def delete_game(self, id: str, revision: int) -> bool:
        """False, with nothing changed, if the game is at another revision."""

    async def games_of(
        self, person: str, limit: int, before: float | None = None, status: str | None = None
    ) -> list[ListedGame]:
        """Those that the person is a member of, the last changed first."""

    async def games_awaiting(self, person: str) -> list[str]: ...

    async def games_with_bot_due(self) -> list[str]: ...

    async def game_counts(self, person: str) -> dict[str, int]:
        """By status."""

    async def set(self, id: str) -> SetRow | None: ...

    async def sets_of(self, person: str) -> list[SetRow]:
        """The last changed first. The operator's include those saved `at_home`."""

    async def save_set(self, row: SetRow) -> bool:
        """False, with nothing changed, unless it is the next revision."""

    async def delete_set(self, id: str) -> None: ...

    async def networks_of(self, person: str) -> list[NetworkRow]:
        """Those of the person's sets, the newest first."""

    async def network(self, name: str) -> bytes | None: ...

    async def save_network(self, row: NetworkRow, weights: bytes) -> None:
        """It outlives its set, since games may be using it."""

    async def document(self, person: str, kind: str, key: str) -> DocumentRow | None: ...

    async def documents(self, person: str, kind: str) -> list[DocumentRow]:
        """The last changed first, and without their bodies."""

    async def save_document(self, row: DocumentRow) -> bool:
        """False, with nothing changed, unless it is the next revision."""

    async def delete_document(self, person: str, kind: str, key: str) -> None: ...

    async def verdicts(self, game: str) -> list[VerdictRow]: ...

    async def with_verdicts(self, games: Sequence[str]) -> Collection[str]:
        """Those of these games whose review has begun."""

    async def save_verdict(self, row: VerdictRow) -> None:
        """In place of any other on that turn. Nothing happens if the game is gone."""

    async def delete_verdicts(self, game: str, but_by: str) -> None:
        """All that another network made."""

    async def mistakes(self, person: str, loss: float, limit: int) -> list[Mistake]:
        """Standing verdicts of that loss or more in their games: newest game, worst turn first."""

    async def drill_results(self, person: str) -> dict[str, bool]:
        """Whether each drill that the person has tried is solved."""

    async def save_drill_result(
        self, person: str, drill: str, game: str | None, solved: bool
    ) -> None:
        """Once solved, a drill stays solved. The result goes when its game does."""
