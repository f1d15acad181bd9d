"""The arena's schedule, and its ratings."""

import math
import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from nippon.components import standard
from nippon.lab.arena import GameResult, Match, ratings
from nippon.lab.arena.match import SeatResult
from nippon.lab.arena.schedule import pairing_of


def pairings(bots, players, games, sets=1):
    match = Match(("random",) * bots, players, 1, (standard(),) * sets)
    return [pairing_of(match, number) for number in range(1, games + 1)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_bot_gets_every_seat_in_each_lap_and_follows_every_other_alike(players):
    tables = [seated for seated, _ in pairings(players, players, 24)]
    for lap in range(0, 24, players):
        for seat in zip(*tables[lap : lap + players], strict=True):
            assert sorted(seat) == list(range(players))
    neighbours = Counter(pair for table in tables for pair in pairwise(table))
    assert set(neighbours.values()) == {24 // players}


@pytest.mark.parametrize(("bots", "players"), [(3, 2), (6, 2), (6, 3), (5, 4), (6, 4), (8, 4)])
def test_every_group_meets_once_a_cycle_and_in_the_end_in_every_order(bots, players):
    groups, orders = math.comb(bots, players), math.perm(bots, players)
    tables = [seated for seated, _ in pairings(bots, players, orders)]
    assert len(set(tables)) == orders
    for cycle in range(0, orders, groups):
        met = sorted(tuple(sorted(table)) for table in tables[cycle : cycle + groups])
        assert met == list(combinations(range(bots), players))


@pytest.mark.parametrize("bots", [5, 8, 12, 32])
def test_a_round_robin_that_stops_early_is_even(bots):
    played = Counter(dict.fromkeys(range(bots), 0))
    for seated, _ in pairings(bots, 4, 300):
        played.update(seated)
        assert max(played.values()) - min(played.values()) <= 4


@pytest.mark.parametrize("sets", [2, 6, 20])
def test_each_set_gets_every_order_of_seats(sets):
    assert len(set(pairings(4, 4, 24 * sets, sets))) == 24 * sets
    first_laps = pairings(4, 4, 4 * sets, sets)
    assert Counter(index for _, index in first_laps) == dict.fromkeys(range(sets), 4)
    assert len({seated for seated, _ in first_laps}) == min(24, 4 * sets)


def result(points, number=1):
    """A game in which each bot had these points, or sat out."""
    best = max(each for each in points if each is not None)
    seats = (
        None if each is None else SeatResult(1, each, (each == best) / points.count(best), 1, 0.0)
        for each in points
    )
    return GameResult(number, tuple(seats))


def test_three_wins_in_four_are_191_elo_and_a_tie_is_half_a_win():
    games = [result([2, 1])] * 500 + [result([1, 1])] * 500
    first, second = ratings(2, games)
    assert first.elo == -second.elo == pytest.approx(191 / 2, abs=0.5)
    assert first.interval[0] < first.elo < first.interval[1]


def test_bots_that_always_win_or_lose_get_finite_ratings_in_order():
    found = ratings(4, [result([4, 3, 2, 1])] * 300)
    assert [each.elo for each in found] == sorted((each.elo for each in found), reverse=True)
    assert found[0].interval[1] - found[0].interval[0] > 500


def simulated(strengths, games, rng):
    """With Gumbel noise on the points, each pair follows the Elo curve exactly."""
    for seated, _ in pairings(len(strengths), 4, games):
        luck = {bot: -math.log(rng.expovariate(1)) * 400 / math.log(10) for bot in seated}
        yield result(
            [elo + luck[bot] if bot in luck else None for bot, elo in enumerate(strengths)]
        )


def test_ratings_find_known_strengths_whatever_the_order_of_the_games():
    strengths = [-300, -100, 0, 100, 300]
    games = list(simulated(strengths, 400, random.Random(1)))
    found = ratings(5, games)
    assert [each.elo for each in found] == pytest.approx(strengths, abs=45)
    assert all(30 < high - low < 110 for _, (low, high) in found)
    assert ratings(5, games[::-1]) == found


@pytest.mark.full
@pytest.mark.parametrize("step", [0, 40, 200])
def test_the_intervals_hold_the_true_strength_about_95_times_in_100(step):
    rng, strengths = random.Random(step), [(place - 3.5) * step for place in range(8)]
    held = [
        low <= true <= high
        for _ in range(25)
        for true, (_, (low, high)) in zip(
            strengths, ratings(8, list(simulated(strengths, 280, rng))), strict=True
        )
    ]
    assert 0.89 <= sum(held) / len(held) < 1
