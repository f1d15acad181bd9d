"""Adding a backup to what a person has. It is checked like any input: every game is replayed."""

from collections.abc import Awaitable
from dataclasses import replace

from pydantic import ValidationError

from nippon.app import documents, sets
from nippon.app.errors import REFUSED, RefusalError
from nippon.app.review.details import read_detail
from nippon.app.review.drills import result_key
from nippon.app.schemas.backup import (
    Backup,
    KeptGame,
    KeptSet,
    Restored,
)
from nippon.app.schemas.base import Said
from nippon.app.storage import VerdictRow
from nippon.app.tables import create
from nippon.app.tables.state import Origin
from nippon.app.tables.table import Edit, Table
from nippon.app.tokens import hashed
from nippon.app.visitor import Visitor
from nippon.components import read_components
from nippon.game import read_record
from nippon.locales import Message


async def restore(visit: Visitor, backup: Backup) -> Restored:
    """Nothing is replaced by something older, and a second import adds nothing."""
    outcomes: list[bool] = []
    faults: list[Said] = []
    set_ids: dict[str, str] = {}

    async def attempt(name: str, adding: Awaitable[bool]) -> None:
        try:
            outcomes.append(await adding)
        except (*REFUSED, ValidationError) as error:
            refusal = RefusalError.of(error) if isinstance(error, REFUSED) else None
            if refusal and refusal.status >= 500:
                raise
            cause = refusal.message if refusal else Message("backup-damaged")
            faults.append(Said.of(Message("backup-left-out", {"name": name, "cause": cause})))

    async def add_set(kept: KeptSet) -> bool:
        known = {row.id for row in await visit.app.storage.sets_of(visit.person)}
        saved = await sets.add(visit, await visit.compute(read_components, kept.toml))
        set_ids[kept.id] = saved.id
        return saved.id not in known

    for each in backup.sets:
        await attempt(each.id, add_set(each))
    for document in backup.documents:
        await attempt(document.key, documents.merge(visit, document))
    for game in backup.games:
        await attempt(game.id, _add_game(visit, game))
    for drill, solved in backup.drills.items():
        if "-" not in drill:
            await visit.app.storage.save_drill_result(visit.person, drill, None, solved)
    return Restored(added=sum(outcomes), known=outcomes.count(False), sets=set_ids, faults=faults)


def _read(kept: KeptGame, person: str, receipt: str | None, id: str | None) -> Edit:
    edit, _ = create.from_file(kept.record.encode(), "", person, receipt)
    state, facts = edit.state, kept.facts
    state.status, state.ended = facts.status or state.status, facts.ended
    state.rating, state.challenge, state.forked = facts.rating, facts.challenge, facts.forked
    state.origin = Origin(whole=facts.whole, rates_group=facts.rates_group)
    for seat, marks in zip(state.seats, facts.seats, strict=False):
        seat.handed_over = marks.handed_over
        if edit.game.is_over:
            seat.rival, seat.stand_in = marks.rival, marks.stand_in
    if state.is_rated_now and not edit.game.is_over:
        state.rating = "helped"
    row = replace(edit.before.row, id=id or edit.before.id, created=kept.created)
    edit.before, edit.updated = replace(edit.before, row=row), kept.updated
    return edit


def _lines(record: str) -> list[object]:
    return [entry for _, entry in read_record(record).entries()]


async def _add_game(visit: Visitor, kept: KeptGame, copy: str = "") -> bool:
    """It keeps its id, unless another game has that. One that went two ways is kept both ways."""
    app, receipt = visit.app, visit.receipt(f"backup {kept.id}{copy}")
    id = await app.storage.game_with(receipt or "") or ("" if copy else kept.id)
    is_taken = await app.storage.revision(id)
    edit = await visit.compute(_read, kept, visit.person, receipt, None if is_taken else id)
    if is_taken and visit.person in (known := await app.tables.get(id)).state.members:
        old, new = await visit.compute(
            lambda: (_lines(known.game.record()), _lines(edit.game.record()))
        )
        if not copy and any(ours != theirs for ours, theirs in zip(old, new, strict=False)):
            return await _add_game(visit, kept, hashed(*new))
        is_new = len(new) > len(old) and await _catch_up(visit, known, edit)
        if is_new or len(new) == len(old):
            await _add_review(visit, await visit.table(id), kept)
        return is_new
    await visit.check_room()
    await _add_review(visit, await app.tables.get(await app.tables.add(edit)), kept)
    return True


async def _catch_up(visit: Visitor, known: Table, newer: Edit) -> bool:
    """A game that was played on elsewhere gets the later turns, unless they were taken back."""
    state = known.state
    was_taken_back = state.undone and known.row.updated > (newer.updated or 0)
    if was_taken_back or state.online or state.correction or state.is_rated_now:
        return False

    def extend(edit: Edit) -> None:
        edit.require_host(visit.person)
        edit.require_version(known.version)
        if newer.game.is_chance and not edit.state.manual_draws:
            raise RefusalError(409, "draw-due")
        edit.deal(newer.game, int(newer.seed))
        edit.state.first_turn, edit.state.origin = newer.game.turns, newer.state.origin
        edit.state.ended = newer.state.ended

    await visit.change(known.id, extend)
    return True


async def _add_review(visit: Visitor, table: Table, kept: KeptGame) -> None:
    storage = visit.app.storage
    if kept.verdicts and not await visit.app.reviewer.stored(table):
        for verdict in await visit.compute(_verdicts, table, kept):
            await storage.save_verdict(verdict)
    for turn in table.turns:
        if (solved := kept.drills.get(str(turn.number))) is not None:
            key = result_key(table.id, turn.number, turn.version)
            await storage.save_drill_result(visit.person, key, table.id, solved)


def _verdicts(table: Table, kept: KeptGame) -> list[VerdictRow]:
    """A review that does not fit its game is left out, and can be made again."""
    rows = []
    try:
        for each in kept.verdicts:
            turn = table.turns[each.number - 1]
            table.game.at(each.number - 1).steps_of(each.best)
            read_detail(each.detail)
            rows.append(
                VerdictRow(table.id, version=turn.version, seat=turn.seat, **each.model_dump())
            )
    except (ValueError, IndexError):
        return []
    return rows
