"""A person's rating, insights and challenges."""

from typing import Literal

from pydantic import Field

from nippon.app.schemas.base import Answer, Ask, Name, Title, Token
from nippon.components.words import Source
from nippon.review import Theme


class RatedGame(Answer):
    game: str
    ended: float
    place: int
    rating: int = Field(description="After it.")
    change: int


class Rating(Answer):
    rating: int
    uncertainty: int = Field(description="One standard deviation.")
    provisional: bool = False
    games: int
    level: str = Field(description="The nearest.")
    opponents: str = Field(description="The level that suits.")
    beaten: list[str] = Field(description="The levels against which a rated game was won.")
    history: list[RatedGame] = Field(description="The latest, oldest first.")
    open_game: str | None = Field(description="A rated game that is unfinished.")


class Profile(Answer):
    rating: Rating
    ladder: dict[str, int] = Field(description="Each level's rating.")
    games: int = Field(description="Finished ones, rated or not.")
    drills_solved: int
    drills_due: int
    challenges_met: int
    challenges: int
    chapters: list[str] = Field(description="The tutorial's that were finished, on any device.")


class Chapters(Ask):
    done: list[Token] = Field(max_length=50)


class ReviewedGame(Answer):
    game: str
    ended: float
    loss: float = Field(description="A turn, on average.")


class SourceGap(Answer):
    source: Source
    own: float
    master: float
    theme: Theme


class Weakness(Answer):
    theme: Theme
    loss: float = Field(description="A game, on average.")
    turns: int
    worst: str = Field(description="The id of the drill that its worst turn makes.")


class Insights(Answer):
    """The lists are empty until there are `needed` reviewed games."""

    reviewed: int
    needed: int
    unreviewed: list[str] = Field(description="Some finished games that could be.")
    games: list[ReviewedGame] = Field(description="Oldest first.")
    sources: list[SourceGap] = Field(description="Over the games that master has averages for.")
    weaknesses: list[Weakness] = Field(description="The costliest first.")
    chapters: dict[Theme, str] = Field(description="The tutorial's chapter for each theme.")


class ChallengeView(Answer):
    id: str
    facts: dict[str, int | str] = Field(description="For the words of its goal.")
    turns: int = Field(description="Yours, in the stored game that meets it.")
    level: str
    result: Literal["open", "met", "missed"]


class StartChallenge(Ask):
    key: Token | None = None
    title: Title = ""
    names: list[Name] = Field(default=[], max_length=4)
