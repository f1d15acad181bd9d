"""The table as the page draws it, drafts, turns, and the socket's messages."""

from typing import Annotated, Literal

from pydantic import Field

from nippon.app.limits import DRAFT_STEPS
from nippon.app.schemas.base import Answer, Ask, Count, Problem, Said, SeatNumber
from nippon.app.schemas.clauses import Clause
from nippon.app.schemas.games import OnlineSettings, SeatView, Status
from nippon.app.schemas.online import Act, ChatLine, ClockView, ProposalView
from nippon.app.schemas.progress import ChallengeView
from nippon.components.words import Colour
from nippon.game import (
    Amount,
    Change,
    Event,
    Options,
    Outlook,
    Phase,
    Position,
    Score,
    Standing,
    Step,
    Waste,
)


class PlayTurn(Ask):
    """A whole turn: its steps, the last of them `end`, or else its line of a record."""

    version: Count
    steps: list[Count] = Field(default=[], max_length=DRAFT_STEPS)
    text: Annotated[str, Field(max_length=1000)] | None = None


class TryDraft(PlayTurn):
    """The steps so far, without `end`. With `text`, that turn's steps."""

    seat: SeatNumber | None = Field(
        default=None, description="Try a turn for a seat that is waiting."
    )
    trim: bool = Field(
        default=False, description="Keep the steps up to the first that is not legal."
    )


class TakeBack(Ask):
    version: Count
    turns: Count | None = Field(
        default=None, description="How many stay. By default, up to your last."
    )


class Redo(Ask):
    version: Count


class EnterDraw(Ask):
    version: Count
    workers: list[Colour] = Field(min_length=1, max_length=48)


class Scene(Answer):
    """A position and its arithmetic. The lists have one item a region or a seat."""

    position: Position
    standings: list[Standing]
    scores: list[Score]
    final_scores: list[Score] = Field(description="If the game ended now.")
    consolidations: list[Outlook]


class Refusal(Answer):
    rule: str
    message: Said


class Offer(Answer):
    """A step that fits this moment: lit with its `change`, or greyed with its `refusal`."""

    number: int
    step: Step
    change: Change | None
    refusal: Refusal | None


class Consolidation(Answer):
    """A draft's `change`, with the budget and the wages set apart."""

    yen: int
    coal: int
    wages: int = Field(description="Those paid so far: they come after the reward tile.")
    rest: Change


class Draft(Answer):
    version: int
    seat: int | None
    trial: bool = Field(description="It is not this seat's turn, so it cannot be confirmed yet.")
    steps: list[int] = Field(description="Yours, and those that had only one answer.")
    back: list[int] | None = Field(description="The steps to send for a step back.")
    confirm: list[int] | None = Field(description="The steps to send as the turn, once it may end.")
    phase: Phase
    offers: list[Offer]
    made: list[Step] = Field(description="`steps`, decoded.")
    clauses: list[Clause]
    change: Change | None
    consolidation: Consolidation | None
    waste: list[Waste]
    warnings: list[Waste] = Field(description="The waste that is worth asking about.")


class DraftView(Draft):
    scene: Scene


class LogEntry(Answer):
    number: int
    version: int
    round: int
    seat: int
    text: str = Field(description="Its line of the record.")
    clauses: list[Clause]
    steps: list[int]
    change: Change
    waste: list[Waste]
    events: list[Annotated[Event, Field(discriminator="kind")]]
    points: list[int] = Field(description="Every seat's, after the turn and its scoring.")


class CorrectionView(Answer):
    line: str | None = Field(description="The old line that is due. None if a new draw is.")
    seat: int | None = Field(description="Whose turn the line is, if it is one.")
    clauses: list[Clause]
    refusal: Refusal | None = Field(description="Why it has become illegal.")
    turns: int = Field(description="How many later turns are waiting.")


class AdjustmentView(Answer):
    turns: int = Field(description="How many came before it.")
    seat: int
    amounts: list[Amount]


class TableFacts(Answer):
    id: str
    title: str
    status: Status
    version: int = Field(description="Rises with each change of the position, a take-back too.")
    revision: int = Field(description="Rises with every change. Ignore a view with a lower one.")
    seats: list[SeatView]
    options: Options
    turns: int
    winners: list[int]
    manual_draws: bool
    rating: Literal["rated", "helped"] | None
    challenge: ChallengeView | None
    correction: CorrectionView | None
    adjustments: list[AdjustmentView]
    network: str | None = Field(description="One that was tuned for the set, if the bots use that.")
    online: OnlineSettings | None
    paused: bool
    proposal: ProposalView | None
    clock: ClockView | None
    discord: bool
    rematch: str | None = Field(description="The id of the rematch, unless it was closed.")
    barred: list[str] = Field(description="The names of those removed from the lobby.")


class Board(Answer):
    scene: Scene
    draft: Draft = Field(description="The mover's empty draft.")


class Log(Answer):
    log_start: int = Field(description="Keep this many entries of your log, then add `log`.")
    log: list[LogEntry]


class You(Answer):
    seats: list[int]
    host: bool
    to_move: bool
    undoes: list[int] = Field(description="The seat of each turn that a take-back would remove.")
    redoes: list[int] = Field(description="The seat of each turn that a redo would bring back.")
    undone_adjustments: int = Field(description="How many went with those turns.")
    take_back: Literal["no", "free", "consent"]
    may_analyse: bool = Field(description="Hints, review and playing on from a position.")
    may: list[Act] = Field(description="What you may do now at an online table.")
    to_vote: bool = Field(description="A proposal is waiting for your answer.")


class GameView(TableFacts, Board, Log):
    you: You


class ViewMessage(Answer):
    type: Literal["view"] = "view"
    view: GameView


class PresenceMessage(Answer):
    type: Literal["presence"] = "presence"
    seats: list[int]
    spectators: int


class ChatMessage(Answer):
    """On connecting, all the lines that are kept; then only new ones."""

    type: Literal["chat"] = "chat"
    lines: list[ChatLine]


class PongMessage(Answer):
    type: Literal["pong"] = "pong"


class ClosedMessage(Answer):
    """The last message. Do not reconnect after `not-found`."""

    type: Literal["closed"] = "closed"
    problem: Problem


class ClientMessage(Ask):
    """`ping` gets a `pong`. Nobody is notified while their page is `visible`, as it is at first."""

    type: Literal["ping", "visible", "hidden"]


ServerMessage = Annotated[
    ViewMessage | PresenceMessage | ChatMessage | PongMessage | ClosedMessage,
    Field(discriminator="type"),
]
