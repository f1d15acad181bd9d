"""Correcting a real table's record in place, and adjusting it.

The game goes back to the entry at fault, and the later lines are held. Once that entry is made
again they follow by themselves, as far as they are legal. Draws wait in a line of their own,
because a corrected turn can move the moment of a draw.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.schemas.base import Said
from nippon.app.schemas.box import Adjust, BeginCorrection, CorrectSetup, Mend, RemoveAdjustment
from nippon.app.schemas.clauses import clauses_of
from nippon.app.schemas.play import CorrectionView, Refusal
from nippon.app.tables.create import setup_of
from nippon.app.tables.draws import require_manual
from nippon.app.tables.state import Correction, TableState
from nippon.app.tables.table import Edit, Table
from nippon.game import (
    Adjustment,
    Amount,
    Draw,
    Entry,
    NipponError,
    Setup,
    Turn,
    read_entry,
    read_record,
    write_record,
)

if TYPE_CHECKING:
    from nippon.game import Game


def _entries(game: Game, lines: list[str]) -> list[Entry]:
    return [read_entry(line, game.components) for line in lines]


def _next(game: Game, held: list[Entry]) -> int | None:
    """Which held entry is due. None if a draw is, and none is held."""
    due = (at for at, entry in enumerate(held) if isinstance(entry, Draw) == game.is_chance)
    return next(due, None if game.is_chance else 0)


def view(table: Table) -> CorrectionView | None:
    if (correction := table.state.correction) is None:
        return None
    held = _entries(table.game, correction.held)
    due = _next(table.game, held)
    turn = entry if due is not None and isinstance(entry := held[due], Turn) else None
    return CorrectionView(
        seat=turn.seat if turn else None,
        clauses=clauses_of(turn) if turn else [],
        line=None if due is None else correction.held[due],
        refusal=correction.refusal,
        turns=sum(isinstance(entry, Turn) for entry in held),
    )


def _played_on(state: TableState, game: Game) -> Game:
    """With the held lines entered, up to the first that cannot be."""
    if (correction := state.correction) is None:
        return game
    held, correction.refusal = _entries(game, correction.held), None
    while held and (due := _next(game, held)) is not None:
        trial = game.copy()
        try:
            trial._enter(held[due])
        except NipponError as error:
            correction.refusal = Refusal(rule=error.rule, message=Said.of(error.message))
            break
        game = trial
        del held[due], correction.held[due]
    if not held:
        state.correction = None
    return game


def after_entry(state: TableState, game: Game, kind: type[Turn | Draw]) -> Game:
    """A turn or a draw was just entered. It stands for the first of its kind that is held."""
    if correction := state.correction:
        for at, entry in enumerate(_entries(game, correction.held)):
            if isinstance(entry, kind):
                del correction.held[at]
                break
    return _played_on(state, game)


def _is_new(edit: Edit, person: str, version: int, ask: object) -> bool:
    edit.require_host(person)
    require_manual(edit.before)
    return not edit.was_done(version, person, repr(ask))


def _rewound(edit: Edit, keep: int, setup: Setup | None = None, drop: int = 0) -> Game:
    """The game with its first `keep` entries. The rest are held, but for the next `drop`."""
    from nippon.game import Game

    original = edit.game.record()
    record = read_record(original)
    entries = [entry for _, entry in record.entries()]
    header = replace(record.header, setup=setup or record.header.setup)
    game = Game.from_record(write_record(header, entries[:keep]), chance="manual")
    held = [str(entry) for entry in entries[keep + drop :]]
    if earlier := edit.state.correction:
        original, held = earlier.original, held + earlier.held
    edit.state.correction = Correction(original=original, held=held)
    return game


def _store(edit: Edit, game: Game) -> None:
    edit.state.first_turn = min(edit.state.first_turn, game.turns)
    edit.deal(game, int(edit.seed))


def _places(game: Game, kind: type[Entry]) -> list[tuple[int, int]]:
    """For each entry of this kind: the turns up to and with it, and its place in the record."""
    found, turns = [], 0
    for at, (_, entry) in enumerate(read_record(game.record()).entries()):
        turns += isinstance(entry, Turn)
        if isinstance(entry, kind):
            found.append((turns, at))
    return found


def begin(edit: Edit, person: str, ask: BeginCorrection) -> None:
    if _is_new(edit, person, ask.version, ask):
        places = dict(_places(edit.game, Turn if ask.entry == "turn" else Draw))
        if ask.turn not in places:
            raise RefusalError(404, "nothing-to-correct")
        _store(edit, _rewound(edit, places[ask.turn]))


def correct_setup(edit: Edit, person: str, ask: CorrectSetup) -> None:
    if _is_new(edit, person, ask.version, ask):
        from nippon.game import Game

        old, setup = edit.game, setup_of(ask.setup)
        Game(old.players, components=old.components, setup=setup, chance="manual")
        game = _rewound(edit, 0, setup)
        _store(edit, _played_on(edit.state, game))


def mend(edit: Edit, person: str, ask: Mend) -> None:
    from nippon.game import Game

    if not _is_new(edit, person, ask.version, ask):
        return
    if (correction := edit.state.correction) is None:
        raise RefusalError(409, "no-correction")
    game = edit.game.copy()
    due = _next(game, _entries(game, correction.held))
    if ask.choice == "skip" and due is not None:
        del correction.held[due]
    elif ask.choice == "discard":
        correction.held = []
    elif ask.choice == "cancel":
        game, correction.held = Game.from_record(correction.original, chance="manual"), []
    _store(edit, _played_on(edit.state, game))


def adjust(edit: Edit, person: str, ask: Adjust) -> None:
    """It may be just what makes a refused line legal."""
    if _is_new(edit, person, ask.version, ask):
        game, correction = edit.game.copy(), edit.state.correction
        game.adjust(Adjustment(ask.seat, tuple(Amount(**a.model_dump()) for a in ask.amounts)))
        _store(edit, _played_on(edit.state, game) if correction and correction.refusal else game)


def remove_adjustment(edit: Edit, person: str, ask: RemoveAdjustment) -> None:
    if _is_new(edit, person, ask.version, ask):
        places = _places(edit.game, Adjustment)
        if ask.index >= len(places):
            raise RefusalError(404, "nothing-to-correct")
        game = _rewound(edit, places[ask.index][1], drop=1)
        _store(edit, _played_on(edit.state, game))
