"""The chapters. A beat's words are the Fluent message `lesson-KEY`, filled in from facts.py.

Pieces are named as the table names them. Each shipped set has a game, `lesson-ID.nippon`, in
which the learner has seat 1 and meets the same tasks at the same turns.
"""

from dataclasses import dataclass, replace
from functools import cache

from nippon.components import STANDARD_ID
from nippon.components.words import ACHIEVEMENTS, REGIONS
from nippon.tutorial import goals


@dataclass(frozen=True, slots=True)
class Card:
    """Something to read, over the position of the next task."""

    key: str
    pieces: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Task:
    """The learner plays the record's turn of this number, or any other that meets the goals.

    A phone opens on the `subject`, the piece that the words are about, and `pieces` show what the
    turn brought. A `puzzle` points at no piece until the learner asks or errs.
    """

    key: str
    turn: int
    subject: str
    goals: tuple[goals.Goal, ...]
    pieces: tuple[str, ...] = ()
    puzzle: bool = False
    set_id: str = STANDARD_ID


@dataclass(frozen=True, slots=True)
class Chapter:
    id: str
    rule: str  # where the reference goes on from here
    beats: tuple[Card | Task, ...]

    @property
    def tasks(self) -> tuple[Task, ...]:
        return tuple(beat for beat in self.beats if isinstance(beat, Task))


def _chapter(id: str, rule: str, *beats: Card | Task) -> Chapter:
    return Chapter(id, rule, beats)


def _each(kind: str, *names: object) -> tuple[str, ...]:
    return tuple(f"{kind}:{name}" for name in names)


_WORKERS = _chapter(
    "workers",
    "T2",
    Card("welcome", (*_each("region", *REGIONS), "company:1")),
    Card("purse", (*_each("purse", "yen", "coal", "blueprints"), "company:1")),
    Card("slots", ("worker:1:red", "action:knowledge", "action:produce")),
    Task(
        "first-turn",
        1,
        "action:knowledge",
        (goals.climbs("knowledge", 1),),
        ("purse:workers", "track:knowledge:1"),
    ),
    Card("wages", ("consolidate",)),
    Task(
        "colour",
        3,
        "action:mine",
        (goals.adds_no_wage, goals.climbs("mine", 2)),
        ("consolidate",),
        puzzle=True,
    ),
)
_FACTORIES = _chapter(
    "factories",
    "A1",
    Card("offer", _each("level", 1, 2, 3)),
    Task("invest", 5, "level:1", (goals.builds("silk-3"),), ("plant:silk",)),
    Task("produce", 7, "plant:silk", (goals.produces("silk"),), ("plant:silk", "purse:coal")),
)
_MARKET = _chapter(
    "market",
    "A3",
    Card("cities", _each("space:hiroshima", "lens", "silk", "bulb", "paper")),
    Card("tiles", _each("level", 1, 2, 3)),
    Task(
        "sell",
        17,
        "space:hiroshima:paper",
        (goals.covers("hiroshima", "paper"),),
        ("region:south",),
    ),
    Task(
        "beat",
        19,
        "space:nagasaki:silk",
        (goals.beats_a_rival,),
        ("space:nagasaki:silk",),
        puzzle=True,
    ),
)
_EXPORTS = _chapter(
    "exports",
    "A7",
    Card("contracts", _each("contract", "c1", "c2")),
    Task("export", 23, "contract:c2", (goals.fulfils("c2"),), ("track:income:1", "contract:c2")),
)
_TRACKS = _chapter(
    "tracks",
    "T3",
    Card("tracks", _each("advance", "income", "mine", "knowledge")),
    Task(
        "blueprints", 27, "level:2", (goals.builds("lens-4"),), ("purse:blueprints", "plant:lens")
    ),
    Task(
        "advance",
        29,
        "advance:mine",
        (goals.advances("mine"), goals.reaches_a_star),
        ("track:mine:4",),
    ),
)
_MACHINES = _chapter(
    "machines",
    "A4",
    Card("machines", ("plant:lens",)),
    Task("machine", 31, "plant:lens", (goals.equips("lens"),), ("plant:lens",)),
    Task("output", 33, "plant:lens", (goals.produces("lens"),), ("plant:lens",), puzzle=True),
)
_TRANSPORT = _chapter(
    "transport",
    "A6",
    Card("trains", _each("region", *REGIONS)),
    Task(
        "railway",
        39,
        "region:west",
        (goals.trains_count(2),),
        _each("region", "west", "south"),
        puzzle=True,
    ),
    Task(
        "ship",
        41,
        "region:west",
        (goals.ships_score,),
        _each("region", "west", "south"),
        puzzle=True,
    ),
)
_CONSOLIDATING = _chapter(
    "consolidating",
    "C1",
    Card("budget", ("consolidate",)),
    Card("rewards", ("reward:2:yen", "reward:3:yen")),
    Card("achievements", _each("achievement", *ACHIEVEMENTS)),
    Task(
        "consolidate",
        47,
        "consolidate",
        (goals.takes_the_best_reward, goals.multiplies_something),
        _each("purse", "yen", "coal", "workers"),
    ),
)
_SCORING = _chapter(
    "scoring",
    "R1",
    Card("rounds", ("row:2", "worker:5:blue")),
    Card("places", ("region:south", "scoring:2")),
    Task(
        "lead",
        53,
        "region:south",
        (goals.leads("south"),),
        ("region:south", "company:1"),
        puzzle=True,
    ),
)
_END = _chapter(
    "end",
    "E1",
    Card("gold", _each("round", 6, 7, 8)),
    Card("last", _each("achievement", *ACHIEVEMENTS)),
    Task("finish", 71, "achievement:yen", (goals.finishes_best,), ("company:1",), puzzle=True),
)

CHAPTERS = {
    chapter.id: chapter
    for chapter in (
        *(_WORKERS, _FACTORIES, _MARKET, _EXPORTS, _TRACKS),
        *(_MACHINES, _TRANSPORT, _CONSOLIDATING, _SCORING, _END),
    )
}


@cache
def chapters_of(set_id: str) -> dict[str, Chapter]:
    """`CHAPTERS`, on the lesson game of that shipped set."""

    def adapted(beat: Card | Task) -> Card | Task:
        return replace(beat, set_id=set_id) if isinstance(beat, Task) else beat

    return {id: replace(c, beats=tuple(map(adapted, c.beats))) for id, c in CHAPTERS.items()}
