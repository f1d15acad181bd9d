"""What each turn did, found by replaying its steps."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from nippon.components import words
from nippon.engine import entries, names, numbering, phases, steps
from nippon.engine.state import Player, State, state_in
from nippon.engine.structs import Bytes, clear
from nippon.engine.tables import Tables
from nippon.game.derive import gains, scores
from nippon.game.derive.caching import CACHED, Memo, bytes_of, key_of, struct_of, tables_for
from nippon.game.derive.position import colours_in, winners_of
from nippon.game.events import (
    Drawn,
    Event,
    GameEnded,
    PlayedTurn,
    RegionsScored,
    RoundEnded,
    RowMoved,
    TileReturned,
)
from nippon.game.reports import Change, Waste
from nippon.game.steps import Step, join_steps
from nippon.game.turns import Draw


class Segment(NamedTuple):
    """A whole turn's steps and the draw after it. The set-up is a segment with no turn."""

    turn: Sequence[int]
    chance: Sequence[int]


def segments(history: Sequence[int]) -> list[Segment]:
    """The set-up and every finished turn. A draft is left out."""
    chance: list[int] = []
    found = [Segment((), chance)]
    turn: list[int] = []
    for step in history:
        if step in numbering.CHANCE_STEPS:
            chance.append(step)
            continue
        turn.append(step)
        if step == steps.END_STEP:
            chance = []
            found.append(Segment(turn, chance))
            turn = []
    return found


def length_of(segments: Sequence[Segment]) -> int:
    return sum(len(turn) + len(chance) for turn, chance in segments)


def draw_of(chance: Sequence[int]) -> Draw:
    return Draw(tuple(step.colour for step in map(Step.of, chance) if step.colour))


def _tiles_returned(before: State, after: State) -> Iterator[TileReturned]:
    if before.phase not in (phases.TILE, phases.BUMP):
        return
    city = before.pending.city
    for good, name in enumerate(words.GOODS):
        old, new = before.cities[city].spaces[good], after.cities[city].spaces[good]
        if old.tile and (old.owner, old.tile) != (new.owner, new.tile):
            yield TileReturned(old.owner + 1, old.tile, words.CITIES[city], name)


def _end_events(before: State, after: State, tables: Tables) -> Iterator[Event]:
    for row in range(before.seats):
        if before.rows[row].count > after.rows[row].count:
            slot = next(slot for slot in range(names.SLOTS) if before.slots[slot].count == 0)
            yield RowMoved(row + 1, slot + 1, colours_in(before.rows[row]))
    scored = after.scorings > before.scorings
    if scored or after.round > before.round:
        yield RoundEnded(before.round)
    if scored:
        yield RegionsScored(after.scorings, scores.standings(before, tables, before.scorings))
    if after.phase == phases.OVER:
        yield GameEnded(winners_of(after), scores.scores(after, tables))


class Effects(NamedTuple):
    change: Change
    waste: tuple[Waste, ...]
    events: tuple[Event, ...]


_Done = tuple[tuple[Waste, ...], tuple[Event, ...]]
# A draft is made again from its first step at every touch.
_STEPS: Memo[_Done] = Memo(CACHED // 4)


def _done_by(step: int, before: State, after: State, tables: Tables) -> _Done:
    events: list[Event] = [*_tiles_returned(before, after), *gains.abilities_used(before, after)]
    return tuple(gains.waste_of(step, before, after, tables)), tuple(events)


def effects_of(buffer: Bytes, packed: Bytes, turn: Sequence[int]) -> Effects:
    """Make one turn's legal steps, or its first few, in the buffer, and tell what they did."""
    tables = tables_for(packed)
    after = state_in(buffer, 0)
    mover: Player = after.players[after.seat]
    first, seat, effects = struct_of(Player, bytes_of(mover)), after.seat, after.pending.effects
    key = key_of(tables)
    waste: list[Waste] = []
    events: list[Event] = []
    for step in turn:
        clear(effects)
        data = bytes_of(after)
        entries.try_step(buffer, packed, step, False)
        if step == steps.END_STEP:
            before = struct_of(State, data)
            mover = before.players[seat]
            events += _end_events(before, after, tables)
        else:
            what = key, data, step
            lost, told = _STEPS.get(what) or _STEPS.keep(
                what, _done_by(step, struct_of(State, data), after, tables)
            )
            waste += lost
            events += told
    change = scores.shared_change(first, mover, key)
    return Effects(scores.unshared_change(change), tuple(waste), tuple(events))


def previewer(buffer: Bytes, packed: Bytes) -> Callable[[int], Change]:
    """Tells what any one legal step does to the mover, as a cached `Change`.

    Ending a turn is not the mover's doing.
    """
    trial, state, key = buffer.copy(), state_in(buffer, 0), key_of(tables_for(packed))
    old, new = state.players[state.seat], state_in(trial, 0).players[state.seat]

    def change_by(step: int) -> Change:
        trial[:] = buffer
        if step != steps.END_STEP:
            entries.try_step(trial, packed, step, False)
        return scores.shared_change(old, new, key)

    return change_by


def replay_turn(buffer: Bytes, packed: Bytes, segment: Segment) -> PlayedTurn:
    """Play a turn and its draw in the buffer."""
    state = state_in(buffer, 0)
    seat, round_ = state.seat + 1, state.round
    change, waste, events = effects_of(buffer, packed, segment.turn)
    for step in segment.chance:
        entries.try_step(buffer, packed, step, False)
    if segment.chance:
        events = (*events, Drawn(draw_of(segment.chance).workers))
    return PlayedTurn(
        number=state.turns,
        round=round_,
        seat=seat,
        turn=join_steps(segment.turn, seat),
        steps=tuple(segment.turn),
        change=change,
        waste=waste,
        events=events,
        points=tuple(player.points for player in state.players[: state.seats]),
    )
