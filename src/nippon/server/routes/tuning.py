"""Fine-tuning the bots for a saved set. It takes minutes of CPU, so only the operator may."""

from typing import Annotated

from fastapi import APIRouter, Path

from nippon.app import sets
from nippon.app.errors import RefusalError
from nippon.app.schemas.box import SET_ID, Tuning
from nippon.app.storage import OPERATOR
from nippon.server.routes.common import HttpVisitor, Visit

router = APIRouter(prefix="/components/{set_id}/tuning", tags=["components"])
SetId = Annotated[str, Path(pattern=SET_ID)]


def _view(visit: HttpVisitor, set_id: str) -> Tuning:
    # At home only the operator's computer can ask.
    return visit.services.tuner.view(set_id, visit.person == OPERATOR or visit.at_home)


@router.get("")
async def get_tuning(visit: Visit, set_id: SetId) -> Tuning:
    return _view(visit, set_id)


@router.post("")
async def start_tuning(visit: Visit, set_id: SetId) -> Tuning:
    """The network is kept with the set if it wins its gate match. New games then use it."""
    saved = await sets.load(visit, set_id)
    if not saved.mine:
        raise RefusalError(403, "not-your-set")
    if obstacle := _view(visit, set_id).obstacle:
        raise RefusalError(403 if obstacle == "not-operator" else 409, f"tuning-{obstacle}")
    visit.services.tuner.start(set_id, saved.components)
    return _view(visit, set_id)


@router.delete("")
async def stop_tuning(visit: Visit, set_id: SetId) -> Tuning:
    if _view(visit, set_id).obstacle == "not-operator":
        raise RefusalError(403, "tuning-not-operator")
    await visit.services.tuner.stop(set_id)
    return _view(visit, set_id)
