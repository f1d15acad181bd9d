"""What a person keeps besides games and sets: JSON of a few kinds, each under a key."""

import time
from collections.abc import Callable
from typing import ClassVar, Self, TypeVar

from pydantic import BaseModel

from nippon.app.errors import RefusalError
from nippon.app.schemas.backup import KeptDocument
from nippon.app.storage import DocumentRow
from nippon.app.visitor import Visitor

_TRIES = 10
_KINDS: dict[str, type["Document"]] = {}


class Document(BaseModel):
    """A new field needs a default, since stored documents lack it."""

    KIND: ClassVar[str]
    MOST: ClassVar[int] = 1

    def __init_subclass__(cls) -> None:
        _KINDS[cls.KIND] = cls

    def heading(self) -> str:
        """JSON for a list or a summary, which is read without the rest."""
        return "{}"

    def checked(self) -> Self:
        """Refuses what came from a file and cannot be used."""
        return self

    def merged(self, other: Self, *, is_newer: bool) -> Self:
        """This one with another copy of it, from another device."""
        return other if is_newer else self


D = TypeVar("D", bound=Document)


async def load(visit: Visitor, kind: type[D], key: str = "own") -> D | None:
    row = await visit.app.storage.document(visit.person, kind.KIND, key)
    return kind.model_validate_json(row.body) if row else None


async def change(
    visit: Visitor,
    kind: type[D],
    apply: Callable[[D | None, DocumentRow | None], D],
    key: str = "own",
    made: float | None = None,
) -> DocumentRow:
    """`apply` runs again if another tab wrote first. What it leaves as it was is not written.

    `made` is when the change was made, if that was on another device.
    """
    storage, person = visit.app.storage, visit.person
    for _ in range(_TRIES):
        old = await storage.document(person, kind.KIND, key)
        # Another tab may have made this very one since it was looked for.
        listed = [] if old else await storage.documents(person, kind.KIND)
        if sum(row.key != key for row in listed) >= kind.MOST:
            raise RefusalError(429, "too-many-documents", limit=kind.MOST)
        new = apply(kind.model_validate_json(old.body) if old else None, old)
        body, revision = new.model_dump_json(), old.revision if old else 0
        if old and body == old.body:
            return old
        # Two copies that are each within a limit may together be past it.
        heading = await visit.compute(kind.model_validate_json(body).heading)
        updated = time.time() if made is None else max(made, old.updated if old else 0)
        row = DocumentRow(person, kind.KIND, key, revision + 1, heading, body, updated)
        if await storage.save_document(row):
            return row
    raise RefusalError(409, "stale")


async def all_of(visit: Visitor) -> list[DocumentRow]:
    storage = visit.app.storage
    listed = [row for kind in _KINDS for row in await storage.documents(visit.person, kind)]
    return [whole for row in listed if (whole := await storage.document(*row[:3]))]


async def merge(visit: Visitor, kept: KeptDocument) -> bool:
    """True if it brought anything new."""
    if (kind := _KINDS.get(kept.kind)) is None or (kind.MOST == 1 and kept.key != "own"):
        raise RefusalError(422, "document-unknown")
    other = await visit.compute(lambda: kind.model_validate_json(kept.body).checked())
    before = await visit.app.storage.document(visit.person, kind.KIND, kept.key)

    def join(own: Document | None, row: DocumentRow | None) -> Document:
        return own.merged(other, is_newer=kept.updated > row.updated) if own and row else other

    return await change(visit, kind, join, kept.key, min(kept.updated, time.time())) != before


async def hand_over(visit: Visitor, heir: Visitor) -> None:
    """When a device joins another's person, what it had is added to theirs."""
    for row in await all_of(visit):
        await merge(
            heir, KeptDocument(kind=row.kind, key=row.key, body=row.body, updated=row.updated)
        )
