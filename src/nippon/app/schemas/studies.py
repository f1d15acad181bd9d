"""The analysis board and studies. A page holds the tree, and asks about one path at a time."""

from typing import Annotated

from pydantic import Field

from nippon.app.limits import DRAFT_STEPS, STUDY_COMMENT, STUDY_MARKS, STUDY_TURNS
from nippon.app.schemas.base import Answer, Ask, Count, Title
from nippon.app.schemas.box import SET_ID, DrawPlace
from nippon.app.schemas.play import Draft, LogEntry, Scene
from nippon.components import ComponentSet
from nippon.components.words import Colour
from nippon.game import Options, Position
from nippon.review import Opening

RecordLine = Annotated[str, Field(max_length=1000, pattern=r"^[^\n\r#]*$")]
Piece = Annotated[str, Field(pattern=r"^[a-z0-9:-]{1,40}$")]
Opened = Annotated[str, Field(max_length=200_000, description="A record, up to any turn.")]


class Node(Ask):
    """A turn with its draw. The first node has no lines, and stands for the opening."""

    parent: Count | None = Field(description="An earlier node. Its first child is the main line.")
    lines: list[RecordLine] = Field(default=[], max_length=210)
    comment: str = Field(default="", max_length=STUDY_COMMENT)
    rings: list[Piece] = Field(default=[], max_length=STUDY_MARKS)
    arrows: list[Annotated[list[Piece], Field(min_length=2, max_length=2)]] = Field(
        default=[], max_length=STUDY_MARKS
    )
    chapter: Title = Field(default="", description="The title of a chapter that begins here.")
    find: bool = Field(default=False, description="In a lesson, this turn is to be found.")


class Tree(Ask):
    title: Title = ""
    opening: Opened
    nodes: list[Node] = Field(min_length=1, max_length=STUDY_TURNS)


class SaveStudy(Ask):
    revision: Count = Field(description="The one that was edited, or 0 for a new study.")
    tree: Tree


class SavedStudy(Answer):
    revision: int
    tree: Tree


class StudySummary(Answer):
    key: str
    title: str
    turns: int
    chapters: int
    updated: float


class NewDeal(Ask):
    players: int = Field(ge=2, le=4)
    set: str = Field(pattern=SET_ID)


class Path(Ask):
    opening: Opened
    lines: list[RecordLine] = Field(default=[], max_length=2000)


class PathDraft(Path):
    steps: list[Count] = Field(max_length=DRAFT_STEPS)


class PathTurn(PathDraft):
    among: list[RecordLine] = Field(
        default=[], max_length=100, description="Turns to compare it with."
    )


class PathDraw(Path):
    """The lines stop where a draw is due."""

    workers: list[Colour] | None = Field(
        default=None, max_length=48, description="By default, at random."
    )


class PathSearch(Path):
    depth: int = Field(
        ge=0, le=3, description="Each searches four times as much as the one before."
    )


class PathView(Answer):
    scene: Scene
    draft: Draft
    log: list[LogEntry] = Field(description="The last turns.")
    names: list[str]
    options: Options
    chances: list[float]
    components: ComponentSet | None = Field(description="Only with no `lines`.")


class DueDraw(Answer):
    places: list[DrawPlace]
    position: Position


class Made(Answer):
    lines: list[str]
    same_as: int | None = Field(default=None, description="Which of `among` has the same outcome.")


class Openings(Answer):
    network: str
    nodes: int
    master: list[Opening] = Field(description="Model-labelled.")
    own: list[Opening] = Field(description="From your last hundred finished games.")
