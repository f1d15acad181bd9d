"""Making, listing and managing games."""

from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from nippon.app.schemas.base import Answer, Ask, Count, Name, Said, SeatNumber, Title, Token
from nippon.components.words import Bonus, City, Good
from nippon.game import OPTIONS

CompanyColour = Literal["pine", "plum", "persimmon", "teal"]
Status = Literal["lobby", "playing", "finished", "abandoned"]
StandIn = Literal["resigned", "timeout", "removed", "away"]
BotName = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,30}$")]


_OPTION_FIELDS: dict[str, Any] = {each.name: (each.annotation, each.default) for each in OPTIONS}
_DeclaredOptions = create_model("DeclaredOptions", __base__=Ask, **_OPTION_FIELDS)


class RuleOptions(_DeclaredOptions):  # type: ignore[misc,valid-type]
    pass


class ClockSettings(Ask):
    """`live`: a bank of `seconds` that each turn adds `increment` to. `daily`: `seconds` a turn."""

    kind: Literal["live", "daily"]
    seconds: int = Field(ge=1, le=30 * 86400)
    increment: int = Field(default=0, ge=0, le=3600)
    on_timeout: Literal["wait", "bot"] = "wait"


class OnlineSettings(Ask):
    clock: ClockSettings | None = None
    hints: bool = Field(
        default=False, description="Allow hints and review while people are playing."
    )
    spectators: bool = True


class NewSeat(Ask):
    """A bot if `bot` is given; else `open` for a friend to take online; else yours."""

    name: Name | None = None
    colour: CompanyColour | None = None
    bot: BotName | None = None
    open: bool = False


class RemovedReward(Ask):
    multiplier: int = Field(ge=2, le=5)
    bonus: Bonus


class RealSetup(Ask):
    """The set-up of a real table: each city's goods, on the foreign values 0 to 3."""

    cities: dict[City, Annotated[list[Good], Field(min_length=4, max_length=4)]]
    rewards_removed: list[RemovedReward] = Field(default=[], max_length=8)


class NewGame(Ask):
    seats: list[NewSeat] = Field(min_length=2, max_length=4, description="In turn order.")
    title: Title = ""
    options: RuleOptions = RuleOptions()
    components: str | None = Field(default=None, description="A custom component set, as TOML.")
    online: OnlineSettings | None = Field(
        default=None, description="Given: a lobby to invite friends to."
    )
    seed: Annotated[int, Field(ge=0, le=2**53)] | None = Field(
        default=None, description="Not online."
    )
    setup: RealSetup | None = None
    manual_draws: bool = Field(default=False, description="Draws are entered by hand. Not online.")
    rated: bool = Field(
        default=False,
        description="One person against levels, in seats drawn at random, with no help.",
    )
    key: Token | None = Field(default=None, description="The same key twice makes one game.")


class Fork(Ask):
    """A new game on one screen, from a past position, with draws of its own."""

    turns: Count
    then: Annotated[str, Field(max_length=1000)] | None = Field(
        default=None, description="A turn to play first, as a line of a record."
    )
    seats: Annotated[list[NewSeat], Field(min_length=2, max_length=4)] | None = None
    title: Title | None = None
    key: Token | None = None


class Rename(Ask):
    title: Title


class SeatView(Answer):
    seat: SeatNumber
    name: str = Field(description="Empty while nobody has taken the seat.")
    colour: CompanyColour
    bot: str | None
    open: bool = Field(description="Waiting for a person, in the lobby or after a new link.")
    host: bool
    stand_in: StandIn | None = Field(description="Why a bot is playing for this person.")


class GameSummary(Answer):
    id: str
    title: str
    status: Status
    online: bool
    paused: bool
    seats: list[SeatView]
    my_seats: list[int]
    rated: bool
    host: bool
    my_turn: bool
    my_vote: bool = Field(description="A proposal is waiting for your answer.")
    to_move: int | None
    round: int
    turns: int
    points: list[int]
    winners: list[int]
    created: float = Field(description="Seconds since 1970.")
    updated: float


class GameList(Answer):
    games: list[GameSummary] = Field(description="The last changed first.")
    next: float | None = Field(description="Pass it as `before` for older games.")
    my_turns: list[str] = Field(description="All online games that wait for you, listed or not.")


class Created(Answer):
    id: str
    warnings: list[Said] = Field(description="What an imported file had that was not understood.")


class Ack(Answer):
    """Stored for good. The new view comes over the socket."""

    version: int
    turns: int
