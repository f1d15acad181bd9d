"""A visitor's saved component sets. A game keeps a copy of its own, so these may change or go."""

import secrets
import time

from nippon.app.errors import RefusalError
from nippon.app.schemas.box import SavedSet, SetSummary
from nippon.app.storage import SetRow
from nippon.app.visitor import Visitor
from nippon.components import (
    SHIPPED_IDS,
    ComponentSet,
    read_components,
    shipped,
    write_components,
)


async def summaries(visit: Visitor) -> list[SetSummary]:
    rows = await visit.app.storage.sets_of(visit.person)
    mine = await visit.compute(
        lambda: [_summary(row.id, read_components(row.toml), row.updated) for row in rows]
    )
    return [*(_summary(id, shipped(id), None) for id in SHIPPED_IDS), *mine]


def _summary(id: str, components: ComponentSet, updated: float | None) -> SetSummary:
    return SetSummary(id=id, name=components.id, sources=components.sources(), updated=updated)


async def load(visit: Visitor, id: str) -> SavedSet:
    if id in SHIPPED_IDS:
        return SavedSet(id=id, revision=0, mine=False, components=shipped(id))
    return await _shown(visit, await _row(visit, id))


async def add(visit: Visitor, components: ComponentSet) -> SavedSet:
    """The same set twice is stored once."""
    app, toml = visit.app, await visit.compute(_storable, components)
    async with app.lock(f"sets of {visit.person}"):
        mine = await app.storage.sets_of(visit.person)
        row = next((row for row in mine if row.toml == toml), None)
        if row is None:
            if len(mine) >= app.limits.sets_a_visitor:
                raise RefusalError(429, "too-many-sets", limit=app.limits.sets_a_visitor)
            row = SetRow(secrets.token_hex(10), visit.person, visit.at_home, 1, toml, time.time())
            await app.storage.save_set(row)
    return await _shown(visit, row)


async def change(visit: Visitor, id: str, revision: int, components: ComponentSet) -> SavedSet:
    """Refused if another tab has saved something else since that revision."""
    toml = await visit.compute(_storable, components)
    row = await _own_row(visit, id)
    edited = row._replace(revision=revision + 1, toml=toml, updated=time.time())
    if row.revision == revision and await visit.app.storage.save_set(edited):
        return await _shown(visit, edited)
    if (row := await _row(visit, id)).toml != toml:
        raise RefusalError(409, "set-changed")
    return await _shown(visit, row)


async def delete(visit: Visitor, id: str) -> None:
    await _own_row(visit, id)
    await visit.app.storage.delete_set(id)


def _storable(components: ComponentSet) -> str:
    """Its TOML. One that would not read back is refused, or it would break its owner's list."""
    toml = write_components(components)
    read_components(toml)
    return toml


async def _row(visit: Visitor, id: str) -> SetRow:
    if (row := await visit.app.storage.set(id)) is None:
        raise RefusalError(404, "no-set")
    return row


async def _own_row(visit: Visitor, id: str) -> SetRow:
    if not (row := await _row(visit, id)).belongs_to(visit.person):
        raise RefusalError(403, "not-your-set")
    return row


async def _shown(visit: Visitor, row: SetRow) -> SavedSet:
    components = await visit.compute(read_components, row.toml)
    mine = row.belongs_to(visit.person)
    network = await visit.app.networks.tuned_for(visit.person, components)
    return SavedSet(
        id=row.id, revision=row.revision, mine=mine, components=components, network=network
    )
