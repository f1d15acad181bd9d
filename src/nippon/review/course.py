"""The course of a game, which takes no search: the chances, and the bag's luck."""

from dataclasses import dataclass, replace
from statistics import fmean

from nippon.bots import Chosen, evaluate, unusual_tables
from nippon.game import Drawn, Game, PlayedTurn
from nippon.review.lines import followed, lines_of

_OTHER_DRAWS = 24


@dataclass(frozen=True, slots=True)
class Luck:
    """The draw after one turn: the points of lead that it gave each seat, against other draws."""

    number: int
    points: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Course:
    """`chances` has a row for the start and one after each turn. `rough`: the set is unusual."""

    chances: tuple[tuple[float, ...], ...]
    luck: tuple[Luck, ...]
    rough: bool


def course_of(game: Game, network: Chosen = None) -> Course:
    forecasts = (evaluate(game.at(turns), network=network) for turns in range(game.turns + 1))
    drawing = (p for p in game.history() if any(isinstance(e, Drawn) for e in p.events))
    return Course(
        chances=tuple(tuple(round(chance, 4) for chance in each.chances) for each in forecasts),
        luck=tuple(_luck_of(game, played, network) for played in drawing),
        rough=bool(unusual_tables(game.components)),
    )


def _luck_of(game: Game, played: PlayedTurn, network: Chosen) -> Luck:
    before = game.at(played.number - 1)

    def points_after(seed: int) -> tuple[float, ...]:
        other = before.for_bot(seed)
        for step in played.steps:
            other.step(step)
        return evaluate(other, network=network).points

    others = [points_after(seed) for seed in range(_OTHER_DRAWS)]
    # An adjustment is no luck of the bag.
    drawn = followed(before, lines_of(replace(played, adjustments=())))
    came = evaluate(drawn, network=network).points
    gains = [own - fmean(other[seat] for other in others) for seat, own in enumerate(came)]
    leads = (gain - (sum(gains) - gain) / (len(gains) - 1) for gain in gains)
    return Luck(played.number, tuple(round(lead, 2) + 0.0 for lead in leads))
