"""The end of the game, played out at once: what a table would score if it stopped now."""

from nippon.engine import consolidation, names, phases
from nippon.engine.achievements import all_achievement_points
from nippon.engine.compiling import compiled
from nippon.engine.fleets import place_free_anywhere
from nippon.engine.scoring import score_regions
from nippon.engine.state import State, scratch_state
from nippon.engine.structs import overwrite
from nippon.engine.tables import Tables
from nippon.engine.workers import is_last_turn


@compiled
def _final_points(state: State, tables: Tables) -> int:
    place_free_anywhere(state, tables)
    player = state.players[state.seat]
    return player.points + all_achievement_points(player, tables)


@compiled
def _cover_best(state: State, tables: Tables) -> None:
    if state.phase != phases.ACHIEVEMENT:
        return
    trial = scratch_state()
    best, most = names.NONE, 0
    for achievement in range(names.ACHIEVEMENTS):
        if consolidation.check_achievement(state, achievement)[0] == 0:
            overwrite(trial, state)
            consolidation.cover_achievement(trial, tables, achievement)
            points = _final_points(trial, tables)
            if best == names.NONE or points > most:
                best, most = achievement, points
    consolidation.cover_achievement(state, tables, best)


@compiled
def _highest_tile(state: State, bonus: int) -> int:
    """The highest multiplier on offer with this bonus, or 0. A lower one never scores more."""
    for multiplier in range(names.HIGHEST_MULTIPLIER, names.LOWEST_MULTIPLIER - 1, -1):
        if consolidation.check_reward(state, multiplier, bonus)[0] == 0:
            return multiplier
    return 0


@compiled
def _take_best(state: State, tables: Tables) -> None:
    if state.phase != phases.REWARD:
        return
    trial = scratch_state()
    best, most = names.NONE, 0
    for bonus in range(names.EXTRA + 1):
        multiplier = _highest_tile(state, bonus)
        if multiplier > 0:
            overwrite(trial, state)
            consolidation.take_reward(trial, tables, multiplier, bonus)
            _cover_best(trial, tables)
            points = _final_points(trial, tables)
            if best == names.NONE or points > most:
                best, most = bonus, points
    consolidation.take_reward(state, tables, _highest_tile(state, best), best)


@compiled
def _finish_consolidating(state: State, tables: Tables) -> None:
    """Make the choices that the mover has left, if any, in the way that scores most."""
    _take_best(state, tables)
    _cover_best(state, tables)
    place_free_anywhere(state, tables)


@compiled
def end_now(state: State, tables: Tables) -> None:
    """Hold the last scoring and the last consolidations, as far as they are still to come."""
    if state.phase == phases.OVER:
        return
    waiting, first = state.seats, state.seat
    _finish_consolidating(state, tables)
    if not is_last_turn(state):
        state.scorings = names.SCORINGS - 1
        score_regions(state, tables)
    elif state.phase == phases.TURN:
        waiting = state.turns_left
    else:
        waiting, first = state.turns_left - 1, first + 1
    for offset in range(waiting):
        state.seat = (first + offset) % state.seats
        consolidation.consolidate(state, tables)
        _finish_consolidating(state, tables)
