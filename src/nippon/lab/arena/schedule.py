"""Which bots play each game of a match, in which seats, and with which set.

A lap has as many games as there are bots. Sets change from lap to lap.
"""

from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from nippon.lab.arena.match import Match
from nippon.lab.seeds import derive_seed


class Pairing(NamedTuple):
    """Indices into the match's bots, by seat, and into its sets."""

    seated: tuple[int, ...]
    set: int


def pairing_of(match: Match, number: int) -> Pairing:
    bots = len(match.bots)
    lap, offset = divmod(number - 1, bots)
    laps_with_this_set, set_index = divmod(lap, len(match.sets))
    # Each set goes through the whole schedule, from a lap of its own. So no set keeps one order of
    # seats, and a short match does not keep one either.
    index = (laps_with_this_set + set_index) * bots + offset
    groups = _groups(bots, match.players)
    cycle, place = divmod(index, len(groups))
    return Pairing(tuple(groups[place][i] for i in seating(match.players, cycle)), set_index)


def seating(players: int, meeting: int) -> tuple[int, ...]:
    """Which of a group sits in each seat, when it has met this often before.

    In `players` meetings each has every seat. Then who follows whom changes, as it pays to sit
    after a weak player.
    """
    rotations, shift = divmod(meeting, players)
    circles = list(permutations(range(1, players)))
    circle = (0, *circles[rotations % len(circles)])
    return tuple(circle[(seat - shift) % players] for seat in range(players))


@cache
def _groups(bots: int, players: int) -> tuple[tuple[int, ...], ...]:
    """Every choice of `players` bots, once.

    A group is followed by its cyclic shifts, in which all bots play equally often. The groups are
    in a fixed, mixed order. So a match that stops early has favoured no bot and no pair.
    """
    groups: dict[frozenset[int], tuple[int, ...]] = {}
    for others in sorted(combinations(range(1, bots), players - 1), key=lambda c: derive_seed(*c)):
        for shift in range(bots):
            group = tuple((bot + shift) % bots for bot in (0, *others))
            if frozenset(group) in groups:
                break
            groups[frozenset(group)] = group
    return tuple(groups.values())
