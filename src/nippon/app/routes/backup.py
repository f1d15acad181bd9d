"""A person's own backup. The page joins its pages into one file, and sends a file in parts."""

from typing import Annotated

from pydantic import Field

from nippon.app import backup
from nippon.app.errors import RefusalError
from nippon.app.routes.router import Router
from nippon.app.schemas.backup import Backup, BackupPage, Restored
from nippon.app.visitor import Visitor

route = Router("/backup", "backup")


@route("GET")
async def get_backup(
    visit: Visitor, before: Annotated[float | None, Field(ge=0, le=1e12)] = None
) -> BackupPage:
    await visit.app.worker.ready()
    return await backup.page(visit, before)


@route("POST")
async def restore_backup(visit: Visitor, ask: Backup) -> Restored:
    """It adds to what is here. A part counts as one new game against the hourly limit."""
    app = visit.app
    if not app.new_games.allows(visit.person, visit.address):
        raise RefusalError(429, "too-many-new-games", limit=app.limits.new_games_an_hour)
    await app.worker.ready()
    async with app.lock(f"backup of {visit.person}"):
        return await backup.restore(visit, ask)
