"""The shipped drills: positions from self-play in which one idea is clearly best."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from nippon.components import SHIPPED_IDS
from nippon.components.words import Action
from nippon.review.causes import Cause, Theme

_FOLDER = Path(__file__).parent


class Drill(BaseModel):
    """`gap` is the best turn's lead over the next idea by search, and `played_gap` by play-outs."""

    record: str
    players: int
    round: int
    action: Action | Literal["consolidate"]
    best: str
    gap: float
    played_gap: float
    # The first release's drills have none of these. `causes` say why the `second` turn is worse.
    theme: Theme = "other"
    difficulty: int = Field(default=3, ge=1, le=5)
    second: str | None = None
    causes: tuple[Cause, ...] = ()

    @property
    def id(self) -> str:
        """By the position, so that a newly mined set inherits nobody's results."""
        return hashlib.sha256(self.record.encode()).hexdigest()[:8]


class DrillSet(BaseModel):
    format: Literal[1] = 1
    labels: Literal["model-labelled"] = "model-labelled"
    seed: int
    games: int
    visits: int
    drills: list[Drill]


@cache
def drills_for(id: str) -> dict[str, Drill]:
    """Those of one shipped set, by id, the clearest first."""
    drills = DrillSet.model_validate_json((_FOLDER / f"drills-{id}.json").read_bytes()).drills
    return {drill.id: drill for drill in drills}


@cache
def shipped_drills() -> dict[str, Drill]:
    return {id: drill for box in SHIPPED_IDS for id, drill in drills_for(box).items()}
