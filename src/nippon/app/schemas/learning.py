"""The tutorial and the rules reference."""

from pydantic import Field

from nippon.app.limits import DRAFT_STEPS
from nippon.app.schemas.base import Answer, Ask, Count, Said
from nippon.app.schemas.play import DraftView, LogEntry, Scene
from nippon.components import ComponentSet
from nippon.game import Step

Facts = dict[str, int | float | str | Said]


class SolutionStep(Answer):
    number: int
    step: Step


class LessonTask(Answer):
    turn: int = Field(description="Its number in the lesson's game.")
    puzzle: bool = Field(description="Point at no piece until the learner asks or errs.")
    subject: str = Field(description="The piece that its words are about.")
    skipped: int = Field(description="The learner's turns that were played since the task before.")
    facts: Facts = Field(description="The variables of the words shown over its position.")
    start: DraftView
    solution: list[SolutionStep] = Field(description="One right turn, without `end`.")


class LessonBeat(Answer):
    key: str = Field(description="Its words are the message `lesson-KEY`.")
    pieces: list[str]
    task: int = Field(description="The index of the task whose position is shown.")
    plays: bool = Field(description="The learner makes that task's turn now.")


class Lesson(Answer):
    id: str
    rule: str
    components: ComponentSet
    beats: list[LessonBeat]
    tasks: list[LessonTask]
    log: list[LogEntry] = Field(description="The recorded turns, up to the last task's own.")


class LessonSteps(Ask):
    steps: list[Count] = Field(max_length=DRAFT_STEPS)


class LessonDraft(Answer):
    draft: DraftView
    miss: Said | None = Field(description="Why this draft cannot become a right turn.")


class LessonVerdict(Answer):
    miss: Said | None = Field(description="Why the turn is not what was asked, if it is not.")
    facts: Facts = Field(description="The variables of `lesson-KEY-done`, for a right turn.")
    scene: Scene
    entry: LogEntry


class TableCounts(Answer):
    """What the engine lays out for one number of players, whatever the component set."""

    players: int
    workers_of_a_colour: int
    slot_size: int
    rows: int
    row_size: int
    rewards_removed: int = Field(description="Of each multiplier.")
    city_tiles: int = Field(description="The most influence tiles that a city holds.")
    trains: int
    ships: int
    reach: dict[int, int] = Field(description="The highest reward tile, by the number of workers.")


class Outline(Answer):
    chapters: list[str]
