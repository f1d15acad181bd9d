"""How long a game can be, with any set and options. The tests play against these bounds."""

from nippon.components import capacities
from nippon.engine import names

_SLOT_PLACES = names.SLOTS * names.SLOT_SIZE
_OPEN_ROUNDS = names.FIRST_GOLD_ROUND - 1
# For each player: the gold rounds, the last consolidation, and passes that no worker accounts for.
_OTHER_TURNS = names.LAST_ROUND - _OPEN_ROUNDS + 1 + 3
# The longest action is the market: a worker, three times a space, a tile and a bump, and the end.
_TURN_STEPS = 1 + 3 * names.MOST_TIMES + 1
# After a worker, T4 allows one consolidation with a reward and one with nothing.
_CONSOLIDATION_STEPS = 4 + 2
_ADVANCES = names.TRACKS * (capacities.MAX_TRACK_STEPS - 1)
_PAYMENTS = capacities.MAX_CONTRACTS * capacities.MAX_NEEDS


def _workers_on_the_table(players: int) -> int:
    return _SLOT_PLACES + players * names.SLOT_SIZE


def _most_takes(players: int) -> int:
    """Before the gold rounds. A round cannot outlast the workers laid out for it."""
    return _OPEN_ROUNDS * _workers_on_the_table(players)


def most_turns(players: int) -> int:
    return 3 * _most_takes(players) + players * _OTHER_TURNS


def most_player_steps(players: int) -> int:
    once_each = _OTHER_TURNS * _TURN_STEPS + _ADVANCES + _PAYMENTS
    return _most_takes(players) * (_TURN_STEPS + _CONSOLIDATION_STEPS) + players * once_each


def most_chance_steps(players: int) -> int:
    """The set-up, and a draw for each worker that is taken or left on the table."""
    setup = names.CITIES + names.MULTIPLIERS * (names.SEATS - players)
    taken = _most_takes(players) + players * _OTHER_TURNS
    return setup + taken + _workers_on_the_table(players)
