"""Which drill comes next. A missed one comes back, at growing intervals, until it sticks."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from typing import Self

from pydantic import BaseModel, Field

from nippon.app import documents
from nippon.review import Drill, DrillSet, Theme

_DAY = 86_400
# After a miss, and after each success since.
_WAITS = (600, _DAY, 3 * _DAY, 8 * _DAY, 21 * _DAY)
_STEP_UP, _STEP_DOWN = 0.2, 0.4


class Card(BaseModel):
    """`successes` since the last miss. With no `due`, it has been learnt."""

    successes: int = Field(ge=0)
    due: float | None
    tried: float


class Practice(documents.Document):
    KIND = "practice"

    # The difficulty that suits. It settles where two first tries in three succeed.
    level: float = Field(default=1.5, ge=1, le=5)
    cards: dict[str, Card] = Field(default={}, max_length=20_000)
    chapters: list[str] = Field(default=[], max_length=100)
    challenges: list[str] = Field(default=[], max_length=100)

    def merged(self, other: Self, *, is_newer: bool) -> Self:
        cards = sorted((*self.cards.items(), *other.cards.items()), key=lambda each: each[1].tried)
        both = {
            "level": other.level if is_newer and other.cards != self.cards else self.level,
            "cards": dict(sorted(dict(cards).items())),
            "chapters": sorted({*self.chapters, *other.chapters}),
            "challenges": sorted({*self.challenges, *other.challenges}),
        }
        return self.model_copy(update=both)

    def due(self, now: float) -> list[str]:
        waiting = ((card.due, id) for id, card in self.cards.items() if card.due is not None)
        return [id for due, id in sorted(waiting) if due <= now]

    def after_try(self, id: str, *, right: bool, is_own_mistake: bool, now: float) -> Self:
        """A success before it is due, such as a second try, does not count."""
        card, level = self.cards.get(id), self.level
        if card and right and (card.due is None or now < card.due):
            return self
        if card is None and not is_own_mistake:
            level = min(5, max(1, level + (_STEP_UP if right else -_STEP_DOWN)))
        first = 1 if is_own_mistake else len(_WAITS)
        successes = 0 if not right else card.successes + 1 if card else first
        due = now + _WAITS[successes] if successes < len(_WAITS) else None
        cards = self.cards | {id: Card(successes=successes, due=due, tried=now)}
        return self.model_copy(update={"level": level, "cards": dict(sorted(cards.items()))})


class OwnDrills(documents.Document):
    """Those that a person mined for their own box."""

    KIND = "drills"
    MOST = 10

    drills: DrillSet

    def heading(self) -> str:
        return json.dumps([drill.id for drill in self.drills.drills])

    def checked(self) -> Self:
        from nippon.game import Game

        for drill in self.drills.drills:
            Game.from_record(drill.record).play(drill.best)
        return self


def next_drill(
    practice: Practice,
    drills: Mapping[str, Drill],
    mistakes: Sequence[str],
    solved: Collection[str],
    now: float,
    theme: Theme | None = None,
) -> str | None:
    """One that is due, else every third time a mistake of one's own, else a new one that suits."""
    fitting = {id: drill for id, drill in drills.items() if theme in (None, drill.theme)}
    own = [] if theme else mistakes
    if due := [id for id in practice.due(now) if id in fitting or id in own]:
        return due[0]
    new_mistakes = [id for id in own if id not in practice.cards]
    new = [id for id in fitting if id not in practice.cards and id not in solved]
    if new_mistakes and (len(practice.cards) % 3 == 2 or not new):
        return new_mistakes[0]
    return min(
        new, key=lambda id: (abs(fitting[id].difficulty - round(practice.level)), id), default=None
    )


def daily_drill(drills: Mapping[str, Drill], date: str) -> str:
    """The same for everyone, and neither of the easiest nor of the hardest."""
    middling = sorted(id for id, drill in drills.items() if 2 <= drill.difficulty <= 4) or sorted(
        drills
    )
    return middling[int(hashlib.sha256(date.encode()).hexdigest(), 16) % len(middling)]
