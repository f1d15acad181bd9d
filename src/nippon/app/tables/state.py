"""All that is stored about a table besides its record. A new field needs a default."""

from typing import Literal, get_args

from pydantic import BaseModel

from nippon.app.schemas.games import CompanyColour, OnlineSettings, StandIn, Status
from nippon.app.schemas.online import Discord, ProposalKind
from nippon.app.schemas.play import Refusal
from nippon.app.storage import OPERATOR
from nippon.components.words import Colour

COLOURS: tuple[CompanyColour, ...] = get_args(CompanyColour)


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
    # With a live clock: what it showed as each turn of this seat began, by the turns made before.
    banks: dict[int, float] = {}
    # On one screen: a person began this seat, and gave it to its bot.
    handed_over: bool = False
    # In an online game from a backup: somebody else played this seat.
    rival: bool = False

    @property
    def late(self) -> bool:
        """A bot plays only until the person is back."""
        return self.stand_in in ("timeout", "away")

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
    # The seat that a bot would stand in for.
    target: int | None = None
    # On the uptime clock: when silence counts as yes.
    deadline: float | None = None


class Summary(BaseModel):
    """A copy of what lists show, so that a home page replays nothing."""

    turns: int = 0
    round: int = 1
    to_move: int | None = None
    draw_due: bool = False
    points: list[int] = []
    winners: list[int] = []


class Correction(BaseModel):
    """While an earlier entry of a real table's game is being entered again."""

    # The record as it was, to go back to.
    original: str
    # The lines that are still to be entered again.
    held: list[str]
    # Why the next of them cannot be. None while it is the one that was chosen for correcting.
    refusal: Refusal | None = None


class Origin(BaseModel):
    """What was true of a game from a backup, on the table where it was played."""

    whole: bool
    rates_group: bool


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
    # The name of the network that was tuned for its set.
    network: str | None = None
    # The draw that was last taken back to be corrected.
    reopened: list[Colour] = []
    correction: Correction | None = None
    # Turns up to here came from another game, whose draws this one's seed would not repeat.
    first_turn: int = 0
    forked: bool = False
    origin: Origin | None = None
    # `helped`: it began rated, and its player chose help instead.
    rating: Literal["rated", "helped"] | None = None
    challenge: str | None = None
    paused: bool = False
    proposal: Proposal | None = None
    # On the uptime clock: since when the mover's time has been running.
    running_since: float | None = None
    discord: Discord | None = None
    rematch: str | None = None
    rematch_of: str | None = None
    closed_rematches: int = 0
    # Who was removed from the lobby, and under which name.
    barred: dict[str, str] = {}
    hidden_from: list[str] = []
    progress: Summary = Summary()
    ended: float | None = None
    # The record's lines of each take-back that can still be redone, the latest last.
    undone: list[list[str]] = []
    # Of the latest commands, so that one sent twice is carried out once.
    receipts: list[str] = []

    @property
    def host(self) -> str:
        """The owner, unless a bot plays their seat while somebody else has more of a stake."""
        if self.online is None:
            return self.owner
        has_seat = any(seat.person == self.owner for seat in self.seats)
        return self.next_host if has_seat or self.owner in self.hidden_from else self.owner

    @property
    def next_host(self) -> str:
        """A player before a late one before a resigned one. Of equals the owner, then the first."""
        ranked = sorted(
            self.seats, key=lambda s: (bool(s.stand_in), not s.late, s.person != self.owner)
        )
        people = (seat.person for seat in ranked if seat.person)
        return next((person for person in people if person not in self.hidden_from), self.owner)

    def is_host(self, person: str) -> bool:
        return person == self.host or (self.at_home and person == OPERATOR)

    def seats_of(self, person: str) -> list[int]:
        if self.online is None:
            seats = enumerate(self.seats, 1) if self.is_host(person) else ()
            return [n for n, seat in seats if seat.bot is None and not seat.rival]
        return [n for n, seat in enumerate(self.seats, 1) if seat.person == person]

    def may_see(self, person: str) -> bool:
        if self.is_host(person) or self.seats_of(person):
            return True
        if self.online is None:
            return False
        return self.online.spectators or self.status == "lobby"

    @property
    def is_whole(self) -> bool:
        """Played from its deal: no import, side line or challenge."""
        return self.origin.whole if self.origin else self.first_turn == 0

    @property
    def rates_group(self) -> bool:
        """One screen allows take-backs and hints, so only a table without them moves ratings."""
        return (
            self.origin.rates_group if self.origin else bool(self.online and not self.online.hints)
        )

    @property
    def is_rated_now(self) -> bool:
        return self.rating == "rated" and self.status == "playing"

    def may_analyse(self, person: str) -> bool:
        """Whether hints, review and playing on from a position are open to this visitor."""
        if self.is_rated_now:
            return False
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
        """The seats that people play themselves, or will once they open their new link."""
        return [n for n, seat in enumerate(self.seats, 1) if not seat.played_by_bot]

    @property
    def asked(self) -> list[int]:
        """The seats whose yes the proposal needs. Being late costs no say in the game's end."""
        match self.proposal:
            case Proposal(kind="abandon"):
                return sorted(self.voters + [n for n, s in enumerate(self.seats, 1) if s.late])
            case Proposal(kind="stand-in", target=target):
                return [seat for seat in self.voters if seat == target]
            case Proposal(kind="take-over"):
                return self.seats_of(self.host)
        return self.voters

    @property
    def undecided(self) -> list[int]:
        proposal = self.proposal
        return [seat for seat in self.asked if seat not in proposal.agreed] if proposal else []

    @property
    def yet_to_answer(self) -> set[str]:
        """The people whom the proposal waits for. A host need not have a seat."""
        if self.proposal and self.proposal.kind == "take-over":
            return {self.host}
        return {person for n in self.undecided if (person := self.seats[n - 1].person)}

    @property
    def awaited(self) -> set[str]:
        """The people whom an online table is waiting for, to move or to answer."""
        mover = self.mover
        if self.online and mover and mover.person and not mover.played_by_bot:
            return self.yet_to_answer | {mover.person}
        return self.yet_to_answer
