"""A rating and its uncertainty, on the scale of the eight levels. The scale is our own."""

from collections.abc import Sequence
from typing import NamedTuple

from nippon.bots import LADDER, RATINGS

# With this, a lead of 400 means odds of ten to one, as in Elo.
_BETA = 122.8
# How far a person's strength may drift from one game to the next.
_DRIFT = 12.0
_KNOWN, _SETTLED = 1.0, 150
# Below this a rating says nothing more, since no level is as weak.
_FLOOR = RATINGS[LADDER[0]] - 300


class Skill(NamedTuple):
    rating: float
    uncertainty: float

    @property
    def is_provisional(self) -> bool:
        return self.uncertainty > _SETTLED


NEWCOMER = Skill(RATINGS[LADDER[2]], 450)


def of_level(level: str) -> Skill:
    return Skill(RATINGS[level], _KNOWN)


def after_game(skills: Sequence[Skill], scores: Sequence[float]) -> list[Skill]:
    """Each seat's, from the order of their scores."""
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(mu=NEWCOMER.rating, sigma=NEWCOMER.uncertainty, beta=_BETA, tau=_DRIFT)
    ranks = [float(sum(other > own for other in scores)) for own in scores]
    rated = model.rate([[model.rating(*skill)] for skill in skills], ranks=ranks)
    return [Skill(max(_FLOOR, team[0].mu), team[0].sigma) for team in rated]


def nearest_level(rating: float) -> str:
    return min(LADDER, key=lambda level: abs(RATINGS[level] - rating))


def suitable_level(skill: Skill) -> str:
    """A little below an uncertain rating, so that a newcomer's first games are kind."""
    return nearest_level(skill.rating - 0.35 * skill.uncertainty)
