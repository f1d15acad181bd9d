"""Perft, as chess engines have it: the number of ways to play the next few turns.

Every legal order of steps counts, and a game that ends sooner counts once. Draws follow the seed.
"""

from pathlib import Path

import pytest

from nippon import Game

LEGAL = Path(__file__).parent.parent / "conformance" / "legal"

# The record, the turns played of it, and the count at depth 1, 2, ... Between them they
# reach every action and every kind of step.
POSITIONS = [
    ("01-4p-whole", 0, [108, 10712]),
    ("01-4p-whole", 30, [132, 3550]),
    ("01-4p-whole", 60, [413, 1197]),
    ("01-4p-whole", 90, [118, 4444]),
    ("04-3p-whole", 45, [32, 3322]),
    ("04-3p-whole", 105, [154, 7486, 7486]),
    ("05-2p-whole", 0, [127, 14455]),
    ("05-2p-whole", 40, [6867]),
    ("05-2p-whole", 87, [4837]),
]


def perft(game, depth):
    if depth == 0 or game.is_over:
        return 1
    total = 0
    for step in game.legal_steps():
        after = game.copy()
        after.step(step)
        total += perft(after, depth - (after.turns - game.turns))
    return total


@pytest.mark.parametrize(("name", "turns", "counts"), POSITIONS)
def test_the_counts_are_those_of_the_first_release(name, turns, counts):
    game = Game.load(LEGAL / f"{name}.nippon", seed=1).at(turns)
    assert [perft(game, depth + 1) for depth in range(len(counts))] == counts
