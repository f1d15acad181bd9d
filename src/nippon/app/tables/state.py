"""All that is stored about a table besides its record. A new field needs a default."""

from typing import Literal

from pydantic import BaseModel

from nippon.app.schemas.games import CompanyColour, OnlineSettings, StandIn, Status
from nippon.app.schemas.online import Discord, ProposalKind
from nippon.components.words import Colour

OPERATOR = "operator"


class Seat(BaseModel):
    name: str = ""
    colour: CompanyColour
    bot: str | None = None
    person: str | None = None
    link_hash: str | None = None
    stand_in: StandIn | None = None
    seconds: float = 0
    # With days a turn: what was left when this seat last moved.
    unspent: float | None = None

    @property
    def open(self) -> bool:
        return self.bot is None and self.person is None and self.stand_in is None

    @property
    def played_by_bot(self) -> bool:
        return self.bot is not None or self.stand_in is not None


class Proposal(BaseModel):
    id: int
    kind: ProposalKind
    seat: int
    turns: int | None = None
    agreed: list[int]


class Progress(BaseModel):
    """A copy of what lists show, so that a home page replays nothing."""

    turns: int = 0
    round: int = 1
    to_move: int | None = None
    draw_due: bool = False
    points: list[int] = []
    winners: list[int] = []


class TableState(BaseModel):
    format: Literal[1] = 1
    title: str
    owner: str
    status: Status
    seats: list[Seat]
    online: OnlineSettings | None = None
    # Begun while only the operator's computer could reach the server, so it is theirs too.
    at_home: bool = False
    # Four digits of a hash of its maker's address: enough to share out the bots, and no more.
    source: str | None = None
    manual_draws: bool = False
    # The draw that was last taken back to be corrected.
    reopened: list[Colour] = []
    # Turns up to here came from another game, whose draws this one's seed would not repeat.
    first_turn: int = 0
    paused: bool = False
    proposal: Proposal | None = None
    # On the uptime clock: since when the mover's time has been running.
    running_since: float | None = None
    discord: Discord | None = None
    rematch: str | None = None
    hidden_from: list[str] = []
    progress: Progress = Progress()
    ended: float | None = None
    # The record's lines of each take-back that can still be redone, the latest last.
    undone: list[list[str]] = []
    # Of the latest commands, so that one sent twice is carried out once.
    receipts: list[str] = []

    def is_host(self, person: str) -> bool:
        return person == self.owner or (self.at_home and person == OPERATOR)

    def seats_of(self, person: str) -> list[int]:
        if self.online is None:
            mine = self.is_host(person)
            return [n for n, seat in enumerate(self.seats, 1) if mine and seat.bot is None]
        return [n for n, seat in enumerate(self.seats, 1) if seat.person == person]

    def may_see(self, person: str) -> bool:
        if self.is_host(person) or self.seats_of(person):
            return True
        if self.online is None:
            return False
        return self.online.spectators or self.status == "lobby"

    def may_analyse(self, person: str) -> bool:
        """Whether hints, review and playing on from a position are open to this visitor."""
        if self.online is None or self.online.hints or self.status in ("finished", "abandoned"):
            return True
        return all(seat.person == person for seat in self.seats if seat.bot is None)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name or f"P{number}" for number, seat in enumerate(self.seats, 1))

    @property
    def heading(self) -> str:
        return self.title or " · ".join(self.names)

    @property
    def chance(self) -> Literal["auto", "manual"]:
        return "manual" if self.manual_draws else "auto"

    @property
    def members(self) -> set[str]:
        """Whose home pages list this game."""
        people = {self.owner, *(seat.person for seat in self.seats if seat.person)}
        if self.at_home:
            people.add(OPERATOR)
        return people - set(self.hidden_from)

    @property
    def mover(self) -> Seat | None:
        """The seat that play is waiting for."""
        to_move = self.progress.to_move
        if self.status != "playing" or self.paused or self.progress.draw_due or to_move is None:
            return None
        return self.seats[to_move - 1]

    @property
    def bot_due(self) -> bool:
        return self.mover is not None and self.mover.played_by_bot

    @property
    def voters(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats, 1) if not seat.played_by_bot]

    @property
    def asked(self) -> list[int]:
        """Who has a say in the proposal. Being late costs no say in what cannot be undone."""
        if self.proposal is None or self.proposal.kind in ("pause", "resume"):
            return self.voters
        late = [n for n, seat in enumerate(self.seats, 1) if seat.stand_in == "timeout"]
        return sorted(self.voters + late)

    @property
    def undecided(self) -> list[int]:
        proposal = self.proposal
        return [seat for seat in self.asked if seat not in proposal.agreed] if proposal else []

    @property
    def awaited(self) -> set[str]:
        """The people whom an online table is waiting for, to move or to answer."""
        seats = [self.seats[n - 1] for n in self.undecided]
        if self.online and self.mover and not self.mover.played_by_bot:
            seats.append(self.mover)
        return {seat.person for seat in seats if seat.person}
