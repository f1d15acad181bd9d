"""A person's studies, and their files."""

import json
from typing import Annotated

from pydantic import Field

from nippon.app import documents
from nippon.app.downloads import Download, file_stem
from nippon.app.errors import RefusalError
from nippon.app.routes.router import Router
from nippon.app.schemas.studies import SavedStudy, SaveStudy, StudySummary, Tree
from nippon.app.storage import DocumentRow
from nippon.app.studies import files
from nippon.app.studies.trees import Study, check_tree
from nippon.app.visitor import Visitor

route = Router("/studies", "studies")
Key = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]


@route("GET")
async def list_studies(visit: Visitor) -> list[StudySummary]:
    rows = await visit.app.storage.documents(visit.person, Study.KIND)
    return [
        StudySummary(key=row.key, updated=row.updated, **json.loads(row.heading)) for row in rows
    ]


@route("POST", "/read")
async def read_study(visit: Visitor, data: bytes) -> Tree:
    """The body is the bytes of a study's file, or of a plain record. Nothing is stored."""
    await visit.app.worker.ready()
    return await visit.compute(files.read_study, data)


@route("POST", "/write")
async def write_study(visit: Visitor, ask: Tree) -> Download:
    await visit.app.worker.ready()
    text = await visit.compute(lambda: files.write_study(check_tree(ask)))
    return Download(f"{file_stem(ask.title, 'study')}.nippon", text)


@route("GET", "/{key}")
async def get_study(visit: Visitor, key: Key) -> SavedStudy:
    if (row := await visit.app.storage.document(visit.person, Study.KIND, key)) is None:
        raise RefusalError(404, "no-study")
    return SavedStudy(revision=row.revision, tree=Study.model_validate_json(row.body).tree)


@route("PUT", "/{key}")
async def save_study(visit: Visitor, key: Key, ask: SaveStudy) -> SavedStudy:
    """You choose a new study's key. Refused if another tab has saved something else meanwhile."""
    if not ask.revision:
        visit.count_new_thing()
    await visit.app.worker.ready()
    study = Study(tree=await visit.compute(check_tree, ask.tree))

    def replace(old: Study | None, row: DocumentRow | None) -> Study:
        if old != study and (row.revision if row else 0) != ask.revision:
            raise RefusalError(409, "study-changed")
        return study

    row = await documents.change(visit, Study, replace, key)
    return SavedStudy(revision=row.revision, tree=study.tree)


@route("DELETE", "/{key}", status=204)
async def delete_study(visit: Visitor, key: Key) -> None:
    await visit.app.storage.delete_document(visit.person, Study.KIND, key)
