"""The server itself. These answer at once, also while the rules compile."""

import asyncio
from importlib.metadata import PackageNotFoundError, version

import sqlalchemy as sa
from fastapi import APIRouter, Response

from nippon.app import limits
from nippon.app.schemas.online import Compiled, Health, ServerStatus
from nippon.server.problems import DATABASE_ERRORS
from nippon.server.routes.common import Server

router = APIRouter(tags=["server"])

try:
    VERSION = version("nippon")
except PackageNotFoundError:
    VERSION = "0"


def _levels() -> tuple[list[str], str]:
    from nippon.bots import DEFAULT_BOT, LADDER

    return list(LADDER), DEFAULT_BOT


@router.get("/status")
async def get_status(services: Server) -> ServerStatus:
    warmup, notifier = services.warmup, services.notifier
    bots, default_bot = await asyncio.to_thread(_levels)
    return ServerStatus(
        version=VERSION,
        ready=warmup.ready,
        progress=Compiled(done=warmup.done, total=warmup.total),
        failed=warmup.failed,
        bots=bots,
        default_bot=default_bot,
        reach=services.network.reach,
        push_key=notifier.pusher.public_key if notifier.pusher else None,
        discord=notifier.allowed.offers("discord"),
        name_length=limits.NAME_LENGTH,
        title_length=limits.TITLE_LENGTH,
        chat_length=limits.CHAT_LENGTH,
    )


@router.get("/health", responses={503: {"model": Health}}, response_model_exclude_none=True)
async def get_health(services: Server, response: Response) -> Health:
    """200 when games can be played, and otherwise 503."""
    try:
        database = bool(await asyncio.to_thread(services.database.rows, sa.select(1)))
    except DATABASE_ERRORS:
        database = False
    if error := await asyncio.to_thread(services.disk.check):
        response.status_code = 503
        return Health(status="failing", database=False, disk=error.fault)
    if database and services.warmup.ready:
        return Health(status="ok", database=True)
    response.status_code = 503
    failing = services.warmup.failed or not database
    return Health(status="failing" if failing else "starting", database=database)
