"""The shipped drills: positions from self-play in which one idea is clearly best."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from nippon.components.words import Action

SHIPPED = Path(__file__).with_name("drills.json")


class Drill(BaseModel):
    """`gap` is the best turn's lead over the next idea by search, and `played_gap` by play-outs."""

    record: str
    players: int
    round: int
    action: Action | Literal["consolidate"]
    best: str
    gap: float
    played_gap: float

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
def shipped_drills() -> dict[str, Drill]:
    """By id, the clearest first."""
    drills = DrillSet.model_validate_json(SHIPPED.read_bytes()).drills
    return {drill.id: drill for drill in drills}
