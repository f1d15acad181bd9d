"""A person's own backup. The page joins its pages into one file, and sends a file in parts."""

from typing import Annotated

from pydantic import Field

from nippon.app.backup import restoring, saving
from nippon.app.routes.router import Router
from nippon.app.schemas.backup import Backup, BackupPage, Restored
from nippon.app.visitor import Visitor

route = Router("/backup", "backup")


@route("GET")
async def get_backup(
    visit: Visitor, before: Annotated[float | None, Field(ge=0, le=1e12)] = None
) -> BackupPage:
    await visit.app.worker.ready()
    return await saving.page(visit, before)


@route("POST")
async def restore_backup(visit: Visitor, ask: Backup) -> Restored:
    """It adds to what is here. A part counts as one new game against the hourly limit."""
    app = visit.app
    visit.count_new_thing()
    await app.worker.ready()
    async with app.lock(f"backup of {visit.person}"):
        return await restoring.restore(visit, ask)
