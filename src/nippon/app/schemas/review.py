"""Hints, reviews and drills. A loss, a lead and luck are in expected points over the rivals."""

from typing import Literal

from pydantic import Field

from nippon.app.limits import DRAFT_STEPS
from nippon.app.schemas.base import Answer, Ask, Count, Said
from nippon.app.schemas.clauses import Clause
from nippon.app.schemas.games import CompanyColour
from nippon.app.schemas.play import GameView, Scene
from nippon.components import ComponentSet
from nippon.components.words import Source
from nippon.review import Grade, Losses, Theme


class Suggestion(Answer):
    text: str = Field(description="As a record would have it.")
    steps: list[int] = Field(description="To send as a draft: without `end`.")
    clauses: list[Clause]
    reasons: list[Said]


class Explanation(Answer):
    """Two lines of a record, and what differs at their ends."""

    line: list[str] = Field(description="From the best turn on, with the draws that it assumes.")
    played_line: list[str] = Field(description="From this turn on.")
    reasons: list[Said] = Field(description="Why this turn is worse. Empty if it hardly is.")
    pieces: list[str] = Field(description="What the reasons are about, on the board.")
    theme: Theme | None


class HintView(Suggestion):
    points: float = Field(description="The mover's expected final points.")
    lead: float
    chance: float = Field(description="The first hint keeps the position's whole chance.")
    explanation: Explanation


class Solution(Suggestion):
    scene: Scene = Field(description="With the turn made, before any scoring or draw.")
    second: list[Clause] = Field(default=[], description="The next best idea, or what was played.")
    against_second: list[Said] = Field(default=[], description="Why that is worse.")


class Hints(Answer):
    hints: list[HintView] = Field(description="Best first.")
    rough: bool = Field(description="The set is unlike any that the network trained on.")
    network: str


class DrawLuck(Answer):
    number: int = Field(description="The turn that caused the draw.")
    points: list[float]


class MasterAverage(Answer):
    games: int
    sources: dict[Source, float]


class CourseView(Answer):
    chances: list[list[float]] = Field(description="Each seat's, at the start and after each turn.")
    luck: list[DrawLuck]
    master: MasterAverage | None = Field(description="For a finished game with the standard set.")
    rough: bool
    network: str = Field(description="That of the game's review.")


class VerdictView(Explanation):
    number: int
    seat: int
    loss: float
    swing: float = Field(description="The chance of winning that was given up.")
    grade: Grade
    best: Suggestion
    drawbacks: list[Said]


class ReviewView(Answer):
    network: str = Field(description="The one that made every verdict.")
    outdated: bool = Field(description="Another network would judge the game now.")
    done: int = Field(description="How many turns, from the first, are judged.")
    total: int
    verdicts: list[VerdictView] = Field(description="Those past `after`.")
    tallies: list[Losses]
    decisive: list[int] = Field(description="The faulted turns, the most decisive first.")


class DrillSummary(Answer):
    id: str
    round: int
    players: int
    set: str
    theme: Theme
    difficulty: int = Field(description="From 1 to 5.")
    result: Literal["new", "tried", "solved"]


class MistakeSummary(Answer):
    id: str
    title: str
    name: str
    colour: CompanyColour
    number: int
    loss: float
    result: Literal["new", "tried", "solved"]


class DrillList(Answer):
    shipped: list[DrillSummary] = Field(description="The clearest first.")
    own: list[DrillSummary] = Field(description="Those that you imported for your box.")
    mistakes: list[MistakeSummary] = Field(description="Yours, from the newest game on.")


class NextDrill(Answer):
    id: str | None


class PlayedThen(Answer):
    """What was played in the game that a drill comes from."""

    game: str
    number: int
    clauses: list[Clause]
    loss: float


class DrillView(Answer):
    table: GameView
    components: ComponentSet
    then: PlayedThen | None = Field(description="Null for a shipped drill.")
    rough: bool
    record: str = Field(description="The position, which lines go on from.")


class TryDrill(Ask):
    steps: list[Count] = Field(min_length=1, max_length=DRAFT_STEPS, description="With `end`.")


class DrillAnswer(Answer):
    right: bool = Field(description="It is the best turn, or nearly as good.")
    loss: float
    grade: Grade
    same_idea: bool = Field(description="The best turn has the same action, region or good.")
    reasons: list[Said] = Field(description="Its merits if it is right, and else why it is worse.")
    explanation: Explanation
