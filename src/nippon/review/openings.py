"""What `master` plays in the first round of each shipped set, as `nippon study openings` found."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from nippon.components import ComponentSet
from nippon.game import Turn, read_entry, turns
from nippon.review.ideas import main_clause_of

DEPTH = 3  # of a seat's own turns


class Opening(BaseModel):
    """A seat's first choices, and how those games went. `wins` counts a tie as its share."""

    players: int
    seat: int
    choices: tuple[str, ...]
    games: int = 0
    wins: float = 0
    points: int = 0


class Book(BaseModel):
    format: Literal[1] = 1
    labels: Literal["model-labelled"] = "model-labelled"
    components: str
    network: str
    seed: int
    nodes: int
    openings: list[Opening]


def _choice(turn: Turn) -> str:
    """What stays comparable from one deal to the next: the action, or a factory's id."""
    clause = main_clause_of(turn)
    if isinstance(clause, turns.Consolidate):
        return "consolidate"
    return clause.factory if isinstance(clause, turns.Invest) else clause.action


def openings_in(
    lines: Iterable[str], components: ComponentSet, points: Sequence[int], winners: Sequence[int]
) -> list[Opening]:
    """For each seat, every beginning of its choices. `lines` follow the game's first draw."""
    chosen: dict[int, tuple[str, ...]] = dict.fromkeys(range(1, len(points) + 1), ())
    for line, _ in zip(lines, range(DEPTH * len(points)), strict=False):
        if not isinstance(turn := read_entry(line, components), Turn):
            break
        chosen[turn.seat or 1] += (_choice(turn),)
    return [
        Opening(
            players=len(points),
            seat=seat,
            choices=choices[:length],
            games=1,
            wins=(seat in winners) / len(winners),
            points=points[seat - 1],
        )
        for seat, choices in chosen.items()
        for length in range(len(choices) + 1)
    ]


def added_up(openings: Iterable[Opening]) -> list[Opening]:
    sums: dict[tuple[int, int, tuple[str, ...]], Opening] = {}
    for each in openings:
        key = each.players, each.seat, each.choices
        total = sums.setdefault(key, Opening(players=key[0], seat=key[1], choices=key[2]))
        total.games += each.games
        total.wins = round(total.wins + each.wins, 3)
        total.points += each.points
    return [sums[key] for key in sorted(sums)]


@cache
def shipped_book(id: str) -> Book:
    return Book.model_validate_json(Path(__file__).with_name(f"openings-{id}.json").read_bytes())
