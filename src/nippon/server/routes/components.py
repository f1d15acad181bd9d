"""A visitor's component sets: checking, saving, importing and exporting them."""

from collections.abc import Callable
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import PlainTextResponse

from nippon.app.errors import RefusalError
from nippon.app.schemas.base import Said
from nippon.app.schemas.box import (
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
from nippon.app.schemas.online import Link
from nippon.components import (
    STANDARD_ID,
    ComponentSet,
    capacities,
    components_of,
    faults_of,
    read_components,
    standard,
    write_components,
)
from nippon.components.words import CITIES
from nippon.game import FLEET
from nippon.server.routes.common import Visit, Visitor
from nippon.server.routes.games import FILE_BODY
from nippon.server.routes.seats import link_to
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


def _storable(components: ComponentSet) -> str:
    """Its TOML. One that would not read back is refused, or it would break its owner's list."""
    toml = write_components(components)
    read_components(toml)
    return toml


async def _add(visit: Visitor, read: Callable[[], ComponentSet]) -> SavedSet:
    services, limit = visit.services, visit.services.config.limits.sets_a_visitor
    # A set weighs on the database as a game does, so they share one allowance.
    if not services.new_games.allows(visit.person, visit.caller.address):
        raise RefusalError(429, "too-many-new-sets")

    def add() -> SavedSet:
        toml = _storable(read())
        id = sets.add(services.database, visit.person, toml, at_home=visit.at_home, limit=limit)
        return saved_set(visit, id)

    return await visit.compute(add)


def _summary(id: str, components: ComponentSet, updated: float | None) -> SetSummary:
    return SetSummary(id=id, name=components.id, sources=components.sources(), updated=updated)


def _summaries(visit: Visitor) -> list[SetSummary]:
    rows = sets.listed(visit.services.database, visit.person)
    return [_summary(row.id, read_components(row.toml), row.updated) for row in rows]


@router.get("")
async def list_sets(visit: Visit) -> SetList:
    mine = await visit.compute(_summaries, visit)
    return SetList(sets=[_summary(STANDARD_ID, standard(), None), *mine], capacities=_CAPACITIES)


@router.post("", status_code=201)
async def create_set(visit: Visit, ask: SetDraft) -> SavedSet:
    """The same set twice is saved once."""
    return await _add(visit, lambda: components_of(ask.components))


@router.post("/check")
async def check_set(visit: Visit, ask: SetDraft) -> SetCheck:
    """The wrong values, each with its place. Nothing is stored."""
    found = await visit.compute(faults_of, ask.components)
    return SetCheck(faults=[SetFault(path=list(f.path), message=Said.of(f.message)) for f in found])


@router.post("/import", status_code=201, openapi_extra=FILE_BODY)
async def import_set(visit: Visit, request: Request) -> SavedSet:
    """The body is a TOML file's bytes."""
    data = await request.body()
    return await _add(visit, lambda: read_components(data))


@router.get("/{set_id}")
async def get_set(visit: Visit, set_id: SetId) -> SavedSet:
    """A saved set, or `standard-1`."""
    return await visit.compute(saved_set, visit, set_id)


@router.put("/{set_id}")
async def change_set(visit: Visit, set_id: SetId, ask: SetChange) -> SavedSet:
    """Games that began with this set keep it as it was."""

    def change() -> SavedSet:
        toml = _storable(components_of(ask.components))
        sets.change(visit.services.database, set_id, visit.person, ask.revision, toml)
        return saved_set(visit, set_id)

    return await visit.compute(change)


@router.delete("/{set_id}", status_code=204)
def delete_set(visit: Visit, set_id: SetId) -> None:
    sets.delete(visit.services.database, set_id, visit.person)


@router.get("/{set_id}/file", response_class=PlainTextResponse)
async def export_set(visit: Visit, set_id: SetId) -> Response:
    """The TOML, which is also what a new game takes as its `components`."""
    components = (await visit.compute(saved_set, visit, set_id)).components
    saved_as = f"attachment; filename=\"set.toml\"; filename*=UTF-8''{quote(components.id)}.toml"
    return PlainTextResponse(
        write_components(components), headers={"Content-Disposition": saved_as}
    )


@router.get("/{set_id}/link")
async def get_set_link(visit: Visit, set_id: SetId) -> Link:
    """The score calculator with this set, as a phone reaches it."""
    saved = await visit.compute(saved_set, visit, set_id)
    return await visit.compute(link_to, visit, f"/calculator?set={saved.id}")
