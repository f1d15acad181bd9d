"""What a line comes to for its mover. Every number in a reason is one of these."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from nippon.components.words import Region
from nippon.game import PlayedTurn, Rank, RegionsScored, Standing, turns

if TYPE_CHECKING:
    from nippon.game import Game


class Outcome:
    def __init__(self, end: Game, played: Sequence[PlayedTurn]) -> None:
        self.end, self.played, self.seat = end, played, played[0].seat
        self.position = end.position()
        self.company = self.position.companies[self.seat - 1]
        self.own = [turn for turn in played if turn.seat == self.seat]

    @cached_property
    def scoring(self) -> tuple[int, RegionsScored] | None:
        """The first in the line, and how many turns the mover had before it."""
        for at, turn in enumerate(self.played):
            for event in turn.events:
                if isinstance(event, RegionsScored):
                    return sum(each.seat == self.seat for each in self.played[: at + 1]), event
        return None

    @cached_property
    def standings(self) -> dict[Region, Standing]:
        """At that scoring, or else as they stand at the end of the line."""
        found = self.scoring[1].standings if self.scoring else self.end.standings()
        return {standing.region: standing for standing in found}

    def rank(self, region: Region, seat: int | None = None) -> Rank:
        return next(r for r in self.standings[region].ranks if r.seat == (seat or self.seat))

    def region_points(self, region: Region, seat: int | None = None) -> int:
        rank = self.rank(region, seat)
        return rank.points + rank.ship_points

    @cached_property
    def colours(self) -> int:
        """Those charged at the mover's first consolidation, or else at one after the line."""
        for turn in self.own:
            if any(isinstance(clause, turns.Consolidate) for clause in turn.turn.clauses):
                return self.end.at(turn.number - 1).consolidation().colours
        return self.end.consolidation(self.seat).colours

    @cached_property
    def wasted(self) -> Counter[str]:
        found = Counter[str]()
        for waste in (each for turn in self.own for each in turn.waste):
            found[waste.kind] += waste.amount
        return found

    @cached_property
    def made(self) -> Counter[str]:
        """The goods that the mover's factories gained, by kind."""
        return sum((+Counter[str](dict(turn.change.goods.items())) for turn in self.own), Counter())

    @property
    def actions(self) -> int:
        return sum(isinstance(c, turns.Work) for turn in self.own for c in turn.turn.clauses)

    @property
    def machines(self) -> int:
        return self.company.spare_machines + sum(each.machine for each in self.company.factories)

    def owner_of(self, factory: str) -> int | None:
        return next(each.owner for each in self.position.factories if each.id == factory)

    def spaces_of(self, region: Region) -> dict[tuple[str, str], int | None]:
        cities = (city for city in self.position.cities if city.region == region)
        return {(city.city, space.good): space.seat for city in cities for space in city.spaces}
