"""Applying an adjustment. It may break any rule, but must leave a position that could be."""

from dataclasses import replace
from typing import Any, NamedTuple

from nippon.components import MAX_POINTS, MAX_YEN, words
from nippon.engine import names, phases
from nippon.engine.state import Player, State
from nippon.engine.tables import Tables
from nippon.game.derive.position import winners_of
from nippon.game.derive.scores import scores
from nippon.game.errors import IllegalError
from nippon.game.events import GameEnded, PlayedTurn
from nippon.game.turns import Adjustment, Amount
from nippon.locales import Argument, Message, word

RULE = "adjust"
MAX_ADJUSTMENTS = 200
_MOST_HELD = 999


class Adjusted(NamedTuple):
    """An adjustment, made after this many turns and their draws, which took this many steps."""

    turns: int
    steps: int
    adjustment: Adjustment


def refused(key: str, /, **args: Argument) -> IllegalError:
    return IllegalError(RULE, Message(key, args))


def _counter(player: Player, tables: Tables, seat: int, amount: Amount) -> tuple[Any, str, int]:
    """What holds the count, its field, and the most that it may be."""
    kind, place = amount.kind, amount.place
    if kind not in ("goods", "machines") and place is None:
        most = {"yen": 10 * MAX_YEN, "points": 100 * MAX_POINTS}.get(kind, _MOST_HELD)
        return player, kind, most
    if (kind, place) == ("machines", "spare"):
        return player, "spare_machines", _MOST_HELD
    if kind not in ("goods", "machines") or place not in words.GOODS:
        raise refused("adjust-place")
    factory = player.factories[words.GOODS.index(place)]
    if factory.kind == names.NONE:
        raise refused("adjust-no-factory", seat=seat, good=word("good", str(place)))
    if kind == "goods":
        return factory, "goods", tables.storage
    return factory, "machine", names.BEST_MACHINE


def _within(amount: Amount, held: int, low: int, high: int) -> int:
    if not low <= (found := held + amount.count) <= high:
        what = word("adjusted", amount.kind)
        raise refused("adjust-range", what=what, found=found, low=low, high=high)
    return found


def apply(state: State, tables: Tables, adjustment: Adjustment) -> None:
    """Raises `IllegalError`, perhaps halfway."""
    if not 1 <= adjustment.seat <= state.seats:
        raise refused("no-such-seat", seat=adjustment.seat)
    player = state.players[adjustment.seat - 1]
    for amount in adjustment.amounts:
        if state.phase == phases.OVER and amount.kind != "points":
            raise refused("adjust-over")
        holder, field, most = _counter(player, tables, adjustment.seat, amount)
        if field in words.TRACKS:
            track = words.TRACKS.index(field)
            last = tables.tracks[track].last
            player.steps[track] = _within(amount, player.steps[track], 0, last)
        else:
            least = -most if field == "points" else 0
            setattr(holder, field, _within(amount, getattr(holder, field), least, most))


def adjusted_turn(
    turn: PlayedTurn, state: State, tables: Tables, adjustments: tuple[Adjustment, ...]
) -> PlayedTurn:
    """Apply those that follow a turn, and tell the turn with the points and winners after them."""
    for adjustment in adjustments:
        apply(state, tables, adjustment)
    events = tuple(
        GameEnded(winners_of(state), scores(state, tables)) if isinstance(each, GameEnded) else each
        for each in turn.events
    )
    points = tuple(player.points for player in state.players[: state.seats])
    return replace(turn, adjustments=adjustments, points=points, events=events)
