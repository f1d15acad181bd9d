"""Points, gains and the three tracks (T3, T5)."""

from nippon.engine import names
from nippon.engine.checks import ALLOWED, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.state import Player
from nippon.engine.tables import Gain, Tables

FEW_BLUEPRINTS = reason("T3", "few-blueprints", "price", "blueprints")
TRACK_AT_END = reason("T3", "track-at-end")


@compiled(inline=True)
def score(player: Player, source: int, points: int) -> None:
    player.points += points
    player.earned[source] += points


@compiled(inline=True)
def track_value(player: Player, tables: Tables, track: int) -> int:
    return tables.tracks[track].values[player.steps[track]]


@compiled(inline=True)
def track_room(player: Player, tables: Tables, track: int) -> int:
    return tables.tracks[track].last - player.steps[track]


@compiled(inline=True)
def move_marker(player: Player, tables: Tables, track: int, steps: int) -> None:
    player.steps[track] += min(steps, track_room(player, tables, track))


@compiled
def take_gain(player: Player, tables: Tables, gain: Gain, source: int) -> None:
    player.yen += gain.yen
    player.coal += gain.coal
    player.blueprints += gain.blueprints
    score(player, source, gain.points)
    for track in range(names.TRACKS):
        move_marker(player, tables, track, gain.steps[track])


@compiled(inline=True)
def check_advance(player: Player, tables: Tables, track: int) -> CheckResult:
    if player.blueprints < tables.advance_price:
        return FEW_BLUEPRINTS, tables.advance_price, player.blueprints, 0
    if track_room(player, tables, track) == 0:
        return TRACK_AT_END, 0, 0, 0
    return ALLOWED


@compiled
def advance(player: Player, tables: Tables, track: int) -> None:
    player.blueprints -= tables.advance_price
    move_marker(player, tables, track, 1)
