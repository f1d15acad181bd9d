"""How the app has slow work done. A host decides where: in threads, or between two messages."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar

T = TypeVar("T")


class Priority(Enum):
    """Most urgent first. A job never queues behind one of a later priority."""

    REQUEST = auto()  # The slow part of an answer, without a search.
    WAITED_FOR = auto()  # A hint, or a bot's turn at a table with a person.
    REVIEW = auto()
    UNATTENDED = auto()  # A turn in a game of bots alone.


class Owner(NamedTuple):
    """Whose job it is. Owners take turns, so that nobody's long queue delays another."""

    name: str
    address: str | None = None


class Worker(Protocol):
    async def ready(self) -> None:
        """Returns once the engine can be used."""

    async def run(self, job: Callable[[], T], priority: Priority, owner: Owner) -> T:
        """Waits its turn, however long. Raises `TimeoutError` if the job is given up as hung."""
