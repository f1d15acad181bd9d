"""A browser's database, a backup and a study's file of format 1 open whole."""

import json

import pytest

from nippon.app.keyed_storage import KeyedStorage, MemoryStore
from tests.app.freeze import FROZEN, everything
from tests.app.support import opened

pytestmark = pytest.mark.anyio


def frozen(name):
    return json.loads((FROZEN / f"{name}-1.json").read_bytes())


async def test_a_browsers_database_opens():
    assert all(frozen("contents").values())
    async with opened(KeyedStorage(MemoryStore(frozen("store")))) as page:
        assert await everything(page) == frozen("contents")


async def test_a_backup_is_restored(storage):
    async with opened(storage) as page:
        assert (await page.ok("POST", "/backup", **frozen("backup")))["faults"] == []
        assert await everything(page) == frozen("contents")


async def test_a_studys_file_is_read(page):
    tree = await page.ok("POST", "/studies/read", (FROZEN / "study-1.nippon").read_bytes())
    assert tree == frozen("contents")["study"]
