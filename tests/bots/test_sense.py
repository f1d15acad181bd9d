"""Turns that a good player would laugh at. Each position is arranged by hand."""

import pytest

from nippon import Consolidate, Market
from nippon.bots import LADDER, make_bot
from tests.engine.arranging import Table


def late(scorings):
    """Seat 1 has the last turn of round 8, or with three scorings the last consolidation."""
    table = Table()
    table.state.round, table.state.scorings, table.state.turns_left = 8, scorings, 1
    return table


def turns_of(level, table):
    return [make_bot(level, seed, nodes=200).choose(table.game) for seed in range(8)]


@pytest.mark.parametrize("level", LADDER)
def test_nobody_passes_the_first_turn(level):
    assert not any(isinstance(turn.clauses[0], Consolidate) for turn in turns_of(level, Table()))


@pytest.mark.parametrize("level", LADDER)
def test_nobody_throws_away_a_full_purse(level):
    table = Table().factory("silk-1").workers("red", "red", "blue")
    table.player(yen=18000)
    assert not any(isinstance(turn.clauses[0], Consolidate) for turn in turns_of(level, table))


@pytest.mark.parametrize("level", LADDER)
def test_the_last_multiplier_goes_on_the_best_achievement(level):
    table = late(3).workers(*["red"] * 3, *["blue"] * 3)
    table.player().trains[:] = [2, 2, 1, 1]
    for turn in turns_of(level, table):
        assert (turn.clauses[0].reward.multiplier, turn.clauses[0].achievement) == (5, "trains")


@pytest.mark.parametrize("level", ["hard", "expert", "master"])
def test_the_last_scoring_is_not_missed(level):
    table = late(2).factory("clock-1", goods=2)
    for turn in turns_of(level, table):
        (market,) = turn.clauses
        assert isinstance(market, Market)
        # Two tiles on the foreign 3s make 9 or more against 6, and so first place.
        assert sum(placement.tile for placement in market.placements) > 6


def test_spare_blueprints_buy_the_last_star():
    table = late(3)
    table.player(blueprints=6, steps={"mine": 5}).multipliers[1] = 5
    (turn,) = set(turns_of("master", table))
    table.play(turn)
    assert table.seen()["steps"]["mine"] == 7
