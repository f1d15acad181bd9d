"""Turns and draws. The engine says what is legal; this says whose word counts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.schemas.play import PlayTurn
from nippon.app.storage import TurnRow
from nippon.app.tables import clock, consent, corrections, rights
from nippon.app.tables.table import Edit, Table
from nippon.app.tokens import hashed
from nippon.components.words import Colour
from nippon.game import Draw, Step, Turn

if TYPE_CHECKING:
    from nippon.game import Game

_CHANCE = ("draw", "city_tile", "remove")


def decoded(number: int) -> Step:
    """A player's step. Chance is never theirs to choose."""
    step = Step.of(number)
    if step.kind in _CHANCE:
        raise RefusalError(422, "no-step", step=number)
    return step


def stored_turn(table: Table, person: str, ask: PlayTurn) -> TurnRow | None:
    """The turn that this very request made, if it has been here before."""
    receipt = _receipt(person, ask)
    return next((turn for turn in reversed(table.turns) if turn.receipt == receipt), None)


def _receipt(person: str, ask: PlayTurn) -> str:
    return hashed(person, ask.version, ask.steps, ask.text)


def play_turn(edit: Edit, person: str, ask: PlayTurn) -> None:
    seats = edit.require_seated(person)
    if stored_turn(edit.before, person, ask):
        edit.drop()
        return
    edit.require_version(ask.version)
    edit.require_status("playing")
    if edit.state.online:
        rights.require(edit.state, person, "move")
    if (mover := edit.state.mover) is None:
        raise RefusalError(409, "draw-due")
    if edit.game.to_move not in seats:
        raise RefusalError(403, "not-your-turn")
    if mover.stand_in:
        raise RefusalError(409, "stand-in")
    game = edit.game.copy()
    if ask.text is not None and not ask.steps:
        game.play(ask.text)
    else:
        _make_steps(game, ask.steps)
    clock.after_turn(edit.state, mover)
    consent.after_turn(edit, person)
    game = corrections.after_entry(edit.state, game, Turn)
    edit.set_game(game, edit.game.turns, _receipt(person, ask))


def _make_steps(game: Game, steps: Sequence[int]) -> None:
    ends = [index for index, number in enumerate(steps) if decoded(number).kind == "end"]
    if ends != [len(steps) - 1]:
        raise RefusalError(422, "not-one-turn")
    for number in steps:
        game.step(number)


def play_bot_turn(edit: Edit, version: int, turn: Turn) -> None:
    if version != edit.before.version or not edit.state.bot_due:
        edit.drop()
        return
    game = edit.game.copy()
    game.play(turn)
    edit.set_game(corrections.after_entry(edit.state, game, Turn), edit.game.turns)


def enter_draw(edit: Edit, person: str, version: int, workers: Sequence[Colour]) -> None:
    """The workers that came out of a real bag."""
    edit.require_host(person)
    if edit.was_done(version, person, "draw", workers):
        return
    if not edit.state.manual_draws:
        raise RefusalError(409, "draws-are-automatic")
    game = edit.game.copy()
    game.draw(workers)
    edit.redraw(corrections.after_entry(edit.state, game, Draw))
