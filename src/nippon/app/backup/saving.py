"""One person's backup, a page at a time."""

from collections.abc import Mapping

from nippon.app import documents
from nippon.app.errors import RefusalError
from nippon.app.progress import ratings
from nippon.app.review.drills import result_key
from nippon.app.schemas.backup import (
    Backup,
    BackupPage,
    Facts,
    KeptDocument,
    KeptGame,
    KeptSeat,
    KeptSet,
    KeptVerdict,
)
from nippon.app.storage import ListedGame
from nippon.app.tables import export
from nippon.app.tables.state import TableState
from nippon.app.visitor import Visitor

_GAMES_A_PAGE = 20


async def page(visit: Visitor, before: float | None) -> BackupPage:
    """The first page also has everything that is not a game."""
    storage, person = visit.app.storage, visit.person
    rows = await storage.games_of(person, _GAMES_A_PAGE, before)
    results = await storage.drill_results(person)
    backup = Backup(games=[game for row in rows if (game := await _kept(visit, row, results))])
    if before is None:
        await ratings.current(visit)  # A game that has just ended is counted first.
        kept = [
            KeptDocument(kind=row.kind, key=row.key, body=row.body, updated=row.updated)
            for row in await documents.all_of(visit)
        ]
        rest = {
            "sets": [KeptSet(id=row.id, toml=row.toml) for row in await storage.sets_of(person)],
            "documents": kept,
            "drills": {id: solved for id, solved in results.items() if "-" not in id},
        }
        backup = backup.model_copy(update=rest)
    return BackupPage(backup=backup, next=rows[-1].updated if len(rows) == _GAMES_A_PAGE else None)


def _facts(state: TableState, person: str) -> Facts:
    own = state.seats_of(person)
    return Facts(
        status="abandoned" if state.status == "abandoned" else None,
        rating=state.rating,
        challenge=state.challenge,
        ended=state.ended,
        forked=state.forked,
        whole=state.is_whole,
        rates_group=state.rates_group,
        seats=[
            KeptSeat(
                rival=seat.bot is None and number not in own,
                stand_in=seat.stand_in,
                handed_over=seat.handed_over,
            )
            for number, seat in enumerate(state.seats, 1)
        ],
    )


async def _kept(visit: Visitor, row: ListedGame, results: Mapping[str, bool]) -> KeptGame | None:
    """An online game belongs to its server until it has ended. A damaged one goes as stored."""
    state = TableState.model_validate_json(row.state)
    if state.online and state.status != "finished":
        return None
    facts = _facts(state, visit.person)
    kept = KeptGame(id=row.id, record="", created=row.created, updated=row.updated, facts=facts)
    try:
        table = await visit.table(row.id)
    except RefusalError:
        if (stored := await visit.app.storage.game(row.id)) is None:
            return None
        return kept.model_copy(update={"record": stored.record})
    fields = set(KeptVerdict.model_fields)
    verdicts = (await visit.app.reviewer.stored(table)).values()
    keys = {turn.number: result_key(row.id, turn.number, turn.version) for turn in table.turns}
    rest = {
        "record": await visit.compute(export.exported, table),
        "verdicts": [KeptVerdict(**{key: getattr(v, key) for key in fields}) for v in verdicts],
        "drills": {str(number): results[key] for number, key in keys.items() if key in results},
    }
    return kept.model_copy(update=rest)
