"""Saving all that one person has, and adding it to what they have elsewhere.

A file is checked like anything else that a visitor sends: every game is replayed.
"""

from collections.abc import Awaitable
from dataclasses import replace

from pydantic import ValidationError

from nippon.app import documents, sets
from nippon.app.errors import REFUSED, RefusalError
from nippon.app.schemas.backup import (
    Backup,
    BackupPage,
    KeptDocument,
    KeptGame,
    KeptSet,
    KeptVerdict,
    Restored,
)
from nippon.app.schemas.base import Said
from nippon.app.storage import ListedGame, VerdictRow
from nippon.app.study.details import read_detail
from nippon.app.tables import create, notes
from nippon.app.tables.state import TableState
from nippon.app.tables.table import Edit, Table
from nippon.app.visitor import Visitor
from nippon.components import read_components
from nippon.locales import Message
from nippon.review import shipped_drills

_GAMES_A_PAGE = 20
_FACTS = {"rating", "challenge", "ended", "forked"}


async def page(visit: Visitor, before: float | None) -> BackupPage:
    """The first page also has everything that is not a game."""
    storage, person = visit.app.storage, visit.person
    rows = await storage.games_of(person, _GAMES_A_PAGE, before)
    backup = Backup(games=[game for row in rows if (game := await _kept(visit, row))])
    if before is None:
        results = await storage.drill_results(person)
        kept = [
            KeptDocument(kind=row.kind, key=row.key, body=row.body, updated=row.updated)
            for row in await documents.all_of(visit)
        ]
        rest = {
            "sets": [KeptSet(id=row.id, toml=row.toml) for row in await storage.sets_of(person)],
            "documents": kept,
            "drills": {id: solved for id, solved in results.items() if id in shipped_drills()},
        }
        backup = backup.model_copy(update=rest)
    return BackupPage(backup=backup, next=rows[-1].updated if len(rows) == _GAMES_A_PAGE else None)


async def _kept(visit: Visitor, row: ListedGame) -> KeptGame | None:
    """An online game belongs to its server until it has ended."""
    state = TableState.model_validate_json(row.state)
    if state.online and state.status != "finished":
        return None
    table = await visit.table(row.id)
    fields = set(KeptVerdict.model_fields)
    verdicts = (await visit.app.reviewer.stored(table)).values()
    facts = state.model_dump(mode="json", include=_FACTS, exclude_defaults=True)
    return KeptGame(
        id=row.id,
        record=await visit.compute(notes.exported, table),
        created=row.created,
        updated=row.updated,
        facts=facts | ({"status": "abandoned"} if state.status == "abandoned" else {}),
        verdicts=[KeptVerdict(**{key: getattr(each, key) for key in fields}) for each in verdicts],
    )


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
        if drill in shipped_drills():
            await visit.app.storage.save_drill_result(visit.person, drill, None, solved)
    return Restored(added=sum(outcomes), known=outcomes.count(False), sets=set_ids, faults=faults)


def _read(kept: KeptGame, person: str, receipt: str | None, id: str | None) -> Edit:
    edit, _ = create.from_file(kept.record.encode(), "", person, receipt)
    facts = {key: value for key, value in kept.facts.items() if key in _FACTS}
    facts |= {"status": "abandoned"} if kept.facts.get("status") == "abandoned" else {}
    edit.state = TableState.model_validate(edit.state.model_dump() | facts)
    if edit.state.is_rated_now and not edit.game.is_over:
        edit.state.rating = "helped"
    row = replace(edit.before.row, id=id or edit.before.id, created=kept.created)
    edit.before, edit.updated = replace(edit.before, row=row), kept.updated
    return edit


async def _add_game(visit: Visitor, kept: KeptGame) -> bool:
    """It keeps its id, unless somebody else's game has that."""
    app, receipt = visit.app, visit.receipt(f"backup {kept.id}")
    id = await app.storage.game_with(receipt or "") or kept.id
    known = await app.tables.get(id) if await app.storage.revision(id) else None
    edit = await visit.compute(_read, kept, visit.person, receipt, None if known else id)
    if known and visit.person in known.state.members:
        return await _catch_up(visit, known, edit)
    await visit.check_room()
    table = await app.tables.get(await app.tables.add(edit))
    for verdict in await visit.compute(_verdicts, table, kept):
        await app.storage.save_verdict(verdict)
    return True


async def _catch_up(visit: Visitor, known: Table, newer: Edit) -> bool:
    """A game that was played on elsewhere gets the later turns."""
    old, new = (game.record().partition("\n\n")[2] for game in (known.game, newer.game))
    is_busy = known.state.online or known.state.correction or known.state.is_rated_now
    if is_busy or new == old or not new.startswith(old):
        return False

    def extend(edit: Edit) -> None:
        edit.require_host(visit.person)
        edit.require_version(known.version)
        if newer.game.is_chance and not edit.state.manual_draws:
            raise RefusalError(409, "draw-due")
        edit.deal(newer.game, int(newer.seed))
        edit.state.first_turn = newer.game.turns

    await visit.change(known.id, extend)
    return True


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
