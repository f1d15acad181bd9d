"""Where `master`'s points come from, as `nippon study averages` measured it."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from nippon.components import is_shipped
from nippon.components.words import Source
from nippon.game import Options

if TYPE_CHECKING:
    from nippon.game import Game


class Average(BaseModel):
    """A seat's mean points by source, where `master` with `nodes` a turn held every seat."""

    players: int
    options: Options
    games: int
    nodes: int
    sources: dict[Source, float]


class Averages(BaseModel):
    format: Literal[1] = 1
    seed: int
    tables: list[Average]


@cache
def _shipped(id: str) -> Averages:
    return Averages.model_validate_json(
        Path(__file__).with_name(f"averages-{id}.json").read_bytes()
    )


def average_for(game: "Game") -> Average | None:
    """None unless the game is over, and was played with a set and options that were measured."""
    if not game.is_over or not is_shipped(game.components):
        return None
    measured = {(each.players, each.options): each for each in _shipped(game.components.id).tables}
    return measured.get((game.players, game.options))
