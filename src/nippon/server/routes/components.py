"""A visitor's component sets: checking, saving, importing and exporting them."""

import asyncio
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import PlainTextResponse

from nippon.components import (
    ComponentSet,
    capacities,
    components_of,
    read_components,
    standard,
    write_components,
)
from nippon.components.reading import STANDARD_ID, faults_of
from nippon.components.words import CITIES
from nippon.game.sheet import FLEET
from nippon.server.problems import RefusalError
from nippon.server.routes.common import Visit, Visitor
from nippon.server.routes.games import FILE_BODY
from nippon.server.routes.seats import link_to
from nippon.server.schemas.base import Said
from nippon.server.schemas.box import (
    SET_ID,
    SavedSet,
    SetCapacities,
    SetChange,
    SetCheck,
    SetDraft,
    SetFault,
    SetList,
    SetSummary,
)
from nippon.server.schemas.online import Link
from nippon.server.storage import sets

router = APIRouter(prefix="/components", tags=["components"])
SetId = Annotated[str, Path(pattern=SET_ID)]

_CAPACITIES = SetCapacities(
    track_steps=capacities.MAX_TRACK_STEPS,
    contracts=capacities.MAX_CONTRACTS,
    needs=capacities.MAX_NEEDS,
    tiles=capacities.MAX_TILES,
    city_tiles=capacities.MAX_CITY_TILES,
    fewest_city_tiles=len(CITIES),
    factories_of_a_good=capacities.MAX_FACTORIES_OF_A_GOOD,
    fleet=FLEET,
)


def saved_set(visit: Visitor, id: str) -> SavedSet:
    if id == STANDARD_ID:
        return SavedSet(id=id, revision=0, mine=False, components=standard())
    row = sets.load(visit.services.database, id, visit.person)
    components = read_components(row.toml)
    return SavedSet(id=id, revision=row.revision, mine=bool(row.mine), components=components)


def _add(visit: Visitor, components: ComponentSet) -> SavedSet:
    services, caller = visit.services, visit.caller
    # A set weighs on the database as a game does, so they share one allowance.
    if not services.new_games.allows(visit.person, caller.address):
        raise RefusalError(429, "too-many-new-sets")
    id = sets.add(
        services.database,
        visit.person,
        write_components(components),
        at_home=services.network.reach == "computer" and not caller.proxied,
        limit=services.config.limits.sets_a_visitor,
    )
    return saved_set(visit, id)


def _summary(id: str, components: ComponentSet, updated: float | None) -> SetSummary:
    return SetSummary(id=id, name=components.id, sources=components.sources(), updated=updated)


@router.get("")
def list_sets(visit: Visit) -> SetList:
    rows = sets.listed(visit.services.database, visit.person)
    mine = [_summary(row.id, read_components(row.toml), row.updated) for row in rows]
    return SetList(sets=[_summary(STANDARD_ID, standard(), None), *mine], capacities=_CAPACITIES)


@router.post("", status_code=201)
def create_set(visit: Visit, ask: SetDraft) -> SavedSet:
    """The same set twice is saved once."""
    return _add(visit, components_of(ask.components))


@router.post("/check")
def check_set(ask: SetDraft) -> SetCheck:
    """The wrong values, each with its place. Nothing is stored."""
    found = faults_of(ask.components)
    return SetCheck(faults=[SetFault(path=list(f.path), message=Said.of(f.message)) for f in found])


@router.post("/import", status_code=201, openapi_extra=FILE_BODY)
async def import_set(visit: Visit, request: Request) -> SavedSet:
    """The body is a TOML file's bytes."""
    data = await request.body()
    return await asyncio.to_thread(lambda: _add(visit, read_components(data)))


@router.get("/{set_id}")
def get_set(visit: Visit, set_id: SetId) -> SavedSet:
    """A saved set, or `standard-1`."""
    return saved_set(visit, set_id)


@router.put("/{set_id}")
def change_set(visit: Visit, set_id: SetId, ask: SetChange) -> SavedSet:
    """Games that began with this set keep it as it was."""
    toml = write_components(components_of(ask.components))
    sets.change(visit.services.database, set_id, visit.person, ask.revision, toml)
    return saved_set(visit, set_id)


@router.delete("/{set_id}", status_code=204)
def delete_set(visit: Visit, set_id: SetId) -> None:
    sets.delete(visit.services.database, set_id, visit.person)


@router.get("/{set_id}/file", response_class=PlainTextResponse)
def export_set(visit: Visit, set_id: SetId) -> Response:
    """The TOML, which is also what a new game takes as its `components`."""
    components = saved_set(visit, set_id).components
    saved_as = f"attachment; filename=\"set.toml\"; filename*=UTF-8''{quote(components.id)}.toml"
    return PlainTextResponse(
        write_components(components), headers={"Content-Disposition": saved_as}
    )


@router.get("/{set_id}/link")
def get_set_link(visit: Visit, set_id: SetId) -> Link:
    """The score calculator with this set, as a phone reaches it."""
    return link_to(visit, f"/calculator?set={saved_set(visit, set_id).id}")
