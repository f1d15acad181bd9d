"""A visitor's component sets: checking, saving, importing and exporting them."""

from typing import Annotated, Any

from pydantic import Field

from nippon.app import sets
from nippon.app.downloads import Download, file_stem
from nippon.app.errors import RefusalError
from nippon.app.routes.router import Router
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
)
from nippon.app.visitor import Visitor, deletes
from nippon.bots import warnings_of
from nippon.components import (
    LOOPING_GAINS,
    ComponentSet,
    capacities,
    components_of,
    faults_of,
    read_with_warnings,
    standard,
    write_components,
)
from nippon.components.words import CITIES, TRIGGERS
from nippon.game import FLEET

route = Router("/components", "components")
SetId = Annotated[str, Field(pattern=SET_ID)]

_CAPACITIES = SetCapacities(
    track_steps=capacities.MAX_TRACK_STEPS,
    contracts=capacities.MAX_CONTRACTS,
    needs=capacities.MAX_NEEDS,
    tiles=capacities.MAX_TILES,
    city_tiles=capacities.MAX_CITY_TILES,
    fewest_city_tiles=len(CITIES),
    factories_of_a_good=capacities.MAX_FACTORIES_OF_A_GOOD,
    fleet=FLEET,
    triggers={trigger: list(LOOPING_GAINS.get(trigger, ())) for trigger in TRIGGERS},
)


def _check_rate(visit: Visitor) -> None:
    """A set takes room as a game does, so they share one allowance."""
    if not visit.app.new_games.allows(visit.person, visit.address):
        raise RefusalError(429, "too-many-new-sets")


@route("GET")
async def list_sets(visit: Visitor) -> SetList:
    return SetList(sets=await sets.summaries(visit), capacities=_CAPACITIES)


@route("POST", status=201)
async def create_set(visit: Visitor, ask: SetDraft) -> SavedSet:
    """The same set twice is saved once."""
    _check_rate(visit)
    return await sets.add(visit, await visit.compute(components_of, ask.components))


@route("POST", "/check")
async def check_set(visit: Visitor, ask: SetDraft) -> SetCheck:
    """The wrong and the odd values, each with its place. Nothing is stored."""
    return await visit.compute(_checked, ask.components)


def _checked(data: dict[str, Any]) -> SetCheck:
    faults = faults_of(data)
    oddities = [] if faults else warnings_of(components_of(data))
    return SetCheck(
        faults=[SetFault(path=list(each.path), message=Said.of(each.message)) for each in faults],
        oddities=[SetFault(path=list(path), message=Said.of(said)) for path, said in oddities],
    )


@route("POST", "/import", status=201)
async def import_set(visit: Visitor, data: bytes) -> SavedSet:
    """The body is a TOML file's bytes."""
    _check_rate(visit)
    components, warnings = await visit.compute(read_with_warnings, data)
    saved = await sets.add(visit, components)
    return saved.model_copy(update={"warnings": [Said.of(warning) for warning in warnings]})


@route("GET", "/standard")
async def get_standard_components(visit: Visitor) -> ComponentSet:
    return standard()


@route("GET", "/{set_id}")
async def get_set(visit: Visitor, set_id: SetId) -> SavedSet:
    """A saved set, or a shipped one."""
    return await sets.load(visit, set_id)


@route("PUT", "/{set_id}")
async def change_set(visit: Visitor, set_id: SetId, ask: SetChange) -> SavedSet:
    """Games that began with this set keep it as it was."""
    components = await visit.compute(components_of, ask.components)
    return await sets.change(visit, set_id, ask.revision, components)


@route("DELETE", "/{set_id}", status=204)
@deletes
async def delete_set(visit: Visitor, set_id: SetId) -> None:
    await sets.delete(visit, set_id)


@route("GET", "/{set_id}/file")
async def export_set(visit: Visitor, set_id: SetId) -> Download:
    """The TOML, which is also what a new game takes as its `components`."""
    components = (await sets.load(visit, set_id)).components
    toml = await visit.compute(write_components, components)
    return Download(f"{file_stem(components.id, 'set')}.toml", toml)
