"""The course of a game at a glance, which takes no search: the chances, and the bag's luck."""

from dataclasses import dataclass
from statistics import fmean

from nippon.bots import evaluate, network_plays
from nippon.game import Drawn, Game, PlayedTurn

_OTHER_DRAWS = 24


@dataclass(frozen=True, slots=True)
class Luck:
    """The draw after one turn: the points of lead that it gave each seat, against other draws."""

    number: int
    points: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Course:
    """`chances` has a row for the start and one after each turn. `rough`: no network judged."""

    chances: tuple[tuple[float, ...], ...]
    luck: tuple[Luck, ...]
    rough: bool


def course_of(game: Game) -> Course:
    forecasts = (evaluate(game.at(turns)) for turns in range(game.turns + 1))
    drawing = (p for p in game.history() if any(isinstance(e, Drawn) for e in p.events))
    return Course(
        chances=tuple(tuple(round(chance, 4) for chance in each.chances) for each in forecasts),
        luck=tuple(_luck_of(game, played) for played in drawing),
        rough=not network_plays(game),
    )


def _luck_of(game: Game, played: PlayedTurn) -> Luck:
    before, others = game.at(played.number - 1), []
    for seed in range(_OTHER_DRAWS):
        other = before.for_bot(seed)
        for step in played.steps:
            other.step(step)
        others.append(evaluate(other).points)
    came = evaluate(game.at(played.number)).points
    gains = [own - fmean(other[seat] for other in others) for seat, own in enumerate(came)]
    leads = (gain - (sum(gains) - gain) / (len(gains) - 1) for gain in gains)
    return Luck(played.number, tuple(round(lead, 2) + 0.0 for lead in leads))
