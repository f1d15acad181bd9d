"""The position that a bot thinks about, and what a turn makes of it."""

from collections.abc import Sequence

from nippon.engine.entries import try_step
from nippon.engine.structs import Bytes
from nippon.game import Game, Step


def at_turn_start(game: Game) -> Game:
    """A copy without the draft. Raises the refusal if no player is to move."""
    start = game.copy()
    start.cancel()
    error = start.why_not(Step("consolidate"))
    if error and (start.is_over or start.is_chance):
        raise error
    return start


def after_turn(game: Game, steps: Sequence[int]) -> Bytes:
    """The state that a legal turn leaves, before its draw."""
    after = game._buffer.copy()
    for step in steps:
        try_step(after, game._packed, step, False)
    return after


def is_absurd(game: Game, steps: list[int]) -> bool:
    """Whether the turn throws away what even a beginner would not: a whole turn, or much else."""
    draft = game.copy()
    for step in steps[:-1]:
        draft.step(step)
    too_much = {"yen": game.components.prices.machine, "goods": 2, "wage": 2}
    waste = (each for each in draft.draft_waste() if each.kind in too_much)
    passes = draft._state.players[game._state.seat].passed
    return bool(passes) or any(each.amount >= too_much[each.kind] for each in waste)
