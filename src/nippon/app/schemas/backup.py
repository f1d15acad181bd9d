"""One person's things as one file, the same on every host. Format 1."""

from typing import Annotated, Literal

from pydantic import Field

from nippon.app.schemas.base import Answer, Ask, Count, Said
from nippon.app.schemas.games import StandIn

Id = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]
Moment = Annotated[float, Field(ge=0, le=1e11)]


class KeptVerdict(Ask):
    number: Count
    best: Annotated[str, Field(max_length=1000)]
    loss: float = Field(ge=0, le=1e5)
    swing: float = Field(ge=0, le=1)
    network: Id
    detail: Annotated[str, Field(max_length=40_000)] = ""


class KeptSeat(Ask):
    rival: bool = False
    stand_in: StandIn | None = None
    handed_over: bool = False


class Facts(Ask):
    """What a record does not say."""

    status: Literal["abandoned"] | None = None
    rating: Literal["rated", "helped"] | None = None
    challenge: Id | None = None
    ended: Moment | None = None
    forked: bool = False
    whole: bool = False
    rates_group: bool = False
    seats: list[KeptSeat] = Field(default=[], max_length=4)


class KeptGame(Ask):
    id: Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]
    record: str
    created: Moment
    updated: Moment
    facts: Facts = Facts()
    verdicts: list[KeptVerdict] = Field(default=[], max_length=2000)
    drills: dict[Id, bool] = Field(
        default={}, max_length=2000, description="The turns that were tried again, and if solved."
    )


class KeptSet(Ask):
    id: Id
    toml: str


class KeptDocument(Ask):
    kind: Id
    key: Id
    body: str
    updated: Moment


class Backup(Ask):
    """A whole file, or any part of one."""

    format: Literal["nippon-backup"] = "nippon-backup"
    version: Literal[1] = 1
    games: list[KeptGame] = Field(default=[], max_length=50)
    sets: list[KeptSet] = Field(default=[], max_length=200)
    documents: list[KeptDocument] = Field(default=[], max_length=500)
    drills: dict[Id, bool] = Field(
        default={}, max_length=5000, description="Solved, or only tried."
    )


class BackupPage(Answer):
    backup: Backup
    next: float | None = Field(description="Pass it as `before` for older games.")


class Restored(Answer):
    added: int
    known: int = Field(description="How many things were here already.")
    sets: dict[str, str] = Field(description="The id that each set of the file has here.")
    faults: list[Said] = Field(description="Why a thing was left out. The rest came in.")
