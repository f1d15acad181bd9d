"""Seats, consent, clocks, chat and notifications at a table that friends share."""

from typing import Annotated, Literal

from pydantic import Field

from nippon.app import limits
from nippon.app.schemas.base import (
    Answer,
    Ask,
    ChatText,
    Count,
    Language,
    Name,
    Said,
    SeatNumber,
    Token,
)
from nippon.app.schemas.games import BotName, CompanyColour, RuleOptions, StandIn
from nippon.files import DiskFault

ProposalKind = Literal["take-back", "pause", "resume", "abandon", "stand-in", "take-over"]
Act = Literal[
    ProposalKind,
    "join",
    "chat",
    "set-up",
    "manage",
    "edit-seat",
    "link",
    "manage-seats",
    "reissue",
    "move",
    "vote",
    "return",
    "resign",
    "leave",
    "rematch",
    "delete",
    "destroy",
]
Reach = Literal["computer", "network", "internet"]
Url = Annotated[str, Field(min_length=1, max_length=2000)]


class Link(Answer):
    url: str
    qr: str = Field(description="The same address as a QR code: a `data:` URL of an SVG image.")
    reach: Reach = Field(description="Who can open it: `computer` means no other device.")


class Claim(Ask):
    token: Token


class Join(Ask):
    name: Name
    seat: SeatNumber | None = Field(default=None, description="By default the first open seat.")
    colour: CompanyColour | None = None


class SeatChange(Ask):
    name: Name | None = None
    colour: CompanyColour | None = None
    bot: BotName | None = None


class StartGame(Ask):
    """Seats still open are left out."""

    shuffle: bool = False
    options: RuleOptions | None = None


class Propose(Ask):
    kind: Literal["pause", "resume", "abandon", "stand-in", "take-over"]
    seat: SeatNumber | None = Field(default=None, description="For `stand-in`: whose seat.")


class Vote(Ask):
    proposal: Count
    agree: bool


class ProposalView(Answer):
    id: int
    kind: ProposalKind
    seat: int
    turns: int | None = Field(description="For a take-back, how many turns would remain.")
    agreed: list[int]
    waiting: list[int]
    target: int | None = Field(description="The seat that a bot would stand in for.")
    seconds: float | None = Field(description="Until silence counts as yes, when this was sent.")


class ClockView(Answer):
    remaining: list[float] = Field(description="Seconds for each seat when this was sent.")
    running: int | None = Field(description="The seat whose time is running.")


class Say(Ask):
    text: ChatText
    name: Name | None = Field(default=None, description="A spectator's name.")
    key: Token | None = Field(default=None, description="The same key twice says it once.")


class ChatLine(Answer):
    """What somebody said, or a `notice` from the table itself."""

    number: int
    at: float
    seat: int | None
    name: str
    text: str
    notice: Said | None


class Discord(Ask):
    url: Url
    language: Language = "en"


class PushKeys(Ask):
    p256dh: Annotated[str, Field(max_length=200)]
    auth: Annotated[str, Field(max_length=100)]


class PushSubscription(Ask):
    endpoint: Url
    keys: PushKeys
    language: Language = "en"


class PushEndpoint(Ask):
    endpoint: Url


class Companion(Answer):
    """Somebody from your finished games, known by their name."""

    name: str
    bot: bool
    me: bool
    games: int = Field(description="Without those that a bot finished for them, so it may be 0.")
    wins: float = Field(description="A shared win counts as its fraction.")
    mean_points: float
    rating: int | None = Field(description="From online games with no hints, on the levels' scale.")
    provisional: bool
    last_played: float


class PastSeat(Answer):
    name: str
    colour: CompanyColour
    points: int
    won: bool = Field(description="Never for a seat that a bot finished for a person.")
    stand_in: StandIn | None = Field(description="Why a bot finished it.")


class PastGame(Answer):
    id: str
    title: str
    ended: float
    seats: list[PastSeat]


class History(Answer):
    people: list[Companion]
    games: list[PastGame]


class Network(Answer):
    open: bool
    fixed: bool = Field(description="The command line decided, so the button cannot.")
    urls: list[str] = Field(description="Where the home network reaches this server, once open.")


class OpenNetwork(Ask):
    open: bool


class Me(Answer):
    operator: bool
    network: Network | None = Field(description="Only the operator sees it.")


class Compiled(Answer):
    done: int
    total: int


class StudyLimits(Answer):
    turns: int = limits.STUDY_TURNS
    comment: int = limits.STUDY_COMMENT
    marks: int = limits.STUDY_MARKS


class ServerStatus(Answer):
    version: str
    ready: bool = Field(description="False while the rules compile. Game routes wait for it.")
    progress: Compiled
    failed: bool = Field(description="The rules could not be compiled; the log says why.")
    bots: list[str] = Field(description="The levels to offer, weakest first.")
    default_bot: str
    reach: Reach
    push_key: str | None = Field(description="`applicationServerKey`, if Web Push is allowed.")
    discord: bool
    name_length: int
    title_length: int
    chat_length: int
    study: StudyLimits = StudyLimits()


class Health(Answer):
    status: Literal["ok", "starting", "failing"]
    database: bool
    disk: DiskFault | None = None
