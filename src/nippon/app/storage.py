"""What a host keeps for the app: the rows, and the interface that reads and writes them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol


class TurnRow(NamedTuple):
    """A turn's line and its draw's, the version that it made, and who asked for it how."""

    number: int
    version: int
    lines: str
    receipt: str | None

    @property
    def seat(self) -> int:
        return int(self.lines[1])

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


class Storage(Protocol):
    """Each write is whole or not at all, and durable when it returns."""

    @property
    def shared(self) -> bool:
        """Others write too, so a table in memory may be out of date."""

    def uptime(self) -> float:
        """The seconds that game clocks run on."""

    async def game(self, id: str) -> Stored | None: ...

    async def revision(self, id: str) -> int | None: ...

    async def game_with(self, receipt: str) -> str | None: ...

    async def save_game(self, write: Write) -> bool:
        """False, with nothing changed, unless it is the next revision or has a new receipt."""

    async def delete_game(self, id: str, revision: int) -> bool:
        """False, with nothing changed, if the game is at another revision."""
