"""Two browsers turn out to be one person."""

import asyncio
from contextlib import suppress
from functools import partial

from nippon.app import documents
from nippon.app.errors import RefusalError
from nippon.app.progress import ratings
from nippon.app.storage import OPERATOR
from nippon.app.tables.state import TableState
from nippon.app.visitor import Visitor
from nippon.server.online.seating import hand_over
from nippon.server.services import Services
from nippon.server.storage import games, people, sets


async def check_devices(services: Services, opener: str, maker: str) -> None:
    """Refused where the link was surely not meant for this browser."""
    if opener == OPERATOR:
        raise RefusalError(409, "link-other-way")
    storage, limit = services.app.storage, services.config.limits.unfinished_games_a_visitor
    for status in ("lobby", "playing"):
        for row in await storage.games_of(opener, limit, status=status):
            state = TableState.model_validate_json(row.state)
            if state.seats_of(opener) and state.seats_of(maker):
                raise RefusalError(409, "link-of-rival")


async def join(services: Services, old: str, new: str) -> None:
    """All that `old` has goes to `new`. What a limit could refuse goes first."""
    database, storage = services.database, services.app.storage
    leaver, heir = Visitor(services.app, old), Visitor(services.app, new)
    rated_game = (await ratings.current(leaver)).open_game
    await documents.hand_over(leaver, heir)
    for game in await asyncio.to_thread(games.ids_of, database, old):
        with suppress(RefusalError):
            await services.tables.change(game, None, partial(hand_over, old=old, new=new))
    await asyncio.to_thread(people.move_devices, database, old, new)
    await asyncio.to_thread(sets.hand_over, database, old, new)
    for drill, solved in (await storage.drill_results(old)).items():
        game, is_own_turn, _ = drill.partition("-")
        await storage.save_drill_result(new, drill, game if is_own_turn else None, solved)
    if rated_game:
        with suppress(RefusalError):
            await ratings.take_over(heir, rated_game)
