"""Challenges: set positions with a goal. Each comes with a stored game that meets it."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from nippon.components.words import Region
from nippon.game import RegionsScored, Standing

if TYPE_CHECKING:
    from nippon.game import Game

Measure = Literal[
    "region-lead", "firsts", "regions-scored", "ship-points", "contracts", "achievements",
    "machines", "top-factories", "stars", "income", "yen", "lead",
]  # fmt: skip
Result = Literal["open", "met", "missed"]


class Goal(BaseModel):
    """To reach `least` of a measure: at that `scoring`, or else at the end, perhaps with a win."""

    measure: Measure
    least: int
    region: Region | None = None
    scoring: int | None = None
    win: bool = False

    def standings(self, game: Game) -> tuple[Standing, ...] | None:
        events = (event for turn in game.history() for event in turn.events)
        held = (e for e in events if isinstance(e, RegionsScored) and e.scoring == self.scoring)
        return next((event.standings for event in held), None)

    def reached(self, game: Game, seat: int, standings: tuple[Standing, ...]) -> int:
        company, scores = game.position().companies[seat - 1], game.final_scores()
        ranks = {
            each.region: rank for each in standings for rank in each.ranks if rank.seat == seat
        }
        rivals = [
            r for s in standings if s.region == self.region for r in s.ranks if r.seat != seat
        ]
        own = ranks[self.region].influence if self.region else 0
        measures: dict[Measure, int] = {
            "region-lead": own - max((rank.influence for rank in rivals), default=0),
            "firsts": sum(rank.place == 1 for rank in ranks.values()),
            "regions-scored": sum(rank.points > 0 for rank in ranks.values()),
            "ship-points": sum(rank.ship_points for rank in ranks.values()),
            "contracts": len(company.contracts),
            "achievements": scores[seat - 1].sources["achievements"],
            "machines": company.achievements["machines"].counted,
            "top-factories": sum(factory.level == 3 for factory in company.factories),
            "stars": sum(marker.stars for marker in company.tracks.values()),
            "income": company.tracks["income"].value,
            "yen": company.yen,
            "lead": scores[seat - 1].total - max(s.total for s in scores if s.seat != seat),
        }
        return measures[self.measure]

    def result(self, game: Game, seat: int) -> Result:
        standings = (
            self.standings(game) if self.scoring else game.standings() if game.is_over else None
        )
        if standings is None:
            return "open"
        has_won = seat in game.winners or not self.win
        return "met" if has_won and self.reached(game, seat, standings) >= self.least else "missed"


class Challenge(BaseModel):
    """It begins after `start` turns of the `solution`, with `seat` to move against that `level`."""

    id: str
    goal: Goal
    seat: int
    level: str
    start: int
    turns: int  # the seat's own, from there
    solution: str


class Challenges(BaseModel):
    format: Literal[1] = 1
    challenges: list[Challenge]


@cache
def shipped_challenges() -> dict[str, Challenge]:
    data = Path(__file__).with_name("challenges.json").read_bytes()
    return {each.id: each for each in Challenges.model_validate_json(data).challenges}
