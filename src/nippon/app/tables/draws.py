"""Draws from a real bag: where their workers go, and taking one back."""

from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.schemas.box import DrawPlace, DrawPlan
from nippon.app.tables.table import Edit, Table
from nippon.game import Draw, read_record, write_record

if TYPE_CHECKING:
    from nippon.game import Game


def require_manual(table: Table) -> None:
    if not table.state.manual_draws:
        raise RefusalError(409, "draws-are-automatic")


def _is_correctable(table: Table) -> bool:
    last = table.turns[-1].lines if table.turns else table.row.opening
    return not table.state.correction and last.splitlines()[-1].startswith("draw ")


def plan(table: Table) -> DrawPlan:
    require_manual(table)
    return DrawPlan(
        version=table.version, places=places_of(table.game), correctable=_is_correctable(table)
    )


def places_of(game: "Game") -> list[DrawPlace]:
    """The engine makes a trial draw, which shows the places."""
    trial = game.copy()
    trial.draw()
    before, after = game.position(), trial.position()
    slots = zip(before.slots, after.slots, strict=True)
    crews = {
        "slot": [(old.workers, new.workers) for old, new in slots],
        "row": list(zip(before.rows, after.rows, strict=True)),
    }
    return [
        DrawPlace(kind=kind, number=number, held=list(old), wanted=len(new) - len(old))
        for kind in ("slot", "row")
        for number, (old, new) in enumerate(crews[kind], 1)
        if len(new) > len(old)
    ]


def reopen(edit: Edit, person: str, version: int) -> None:
    """Make the last draw due again, and keep what it was as `reopened`."""
    from nippon.game import Game

    edit.require_host(person)
    if edit.was_done(version, person, "reopen"):
        return
    require_manual(edit.before)
    if not _is_correctable(edit.before):
        raise RefusalError(409, "no-draw-to-correct")
    record = read_record(edit.game.record())
    *kept, last = (entry for _, entry in record.entries())
    assert isinstance(last, Draw)
    edit.state.reopened = list(last.workers)
    game = Game.from_record(write_record(record.header, kept), chance="manual")
    edit.redraw(game)
