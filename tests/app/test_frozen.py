"""All that one person keeps opens whole, from a browser, a server or a file."""

import json
import sqlite3
from contextlib import closing

import pytest

from nippon.app.keyed_storage import KeyedStorage, MemoryStore
from nippon.server.sql_storage import SqlStorage
from nippon.server.storage.address import FILE
from nippon.server.storage.database import Database
from nippon.server.storage.uptime import Uptime
from tests.app.freeze import FROZEN, everything
from tests.app.support import opened

pytestmark = pytest.mark.anyio


def frozen(name):
    return json.loads((FROZEN / f"{name}-1.json").read_bytes())


async def test_a_browsers_database_opens():
    assert all(frozen("contents").values())
    async with opened(KeyedStorage(MemoryStore(frozen("store")))) as page:
        assert await everything(page) == frozen("contents")


async def test_a_servers_database_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        old.executescript((FROZEN / "database-4.sql").read_text(encoding="utf-8"))
    with closing(Database.open(tmp_path)) as database:
        async with opened(SqlStorage(database, Uptime(database))) as page:
            assert await everything(page) == frozen("contents")


async def test_mined_drills_are_imported(page):
    await page.ok("POST", "/drills/own", (FROZEN / "drills-1.json").read_bytes())
    own = (await page.ok("GET", "/drills"))["own"]
    assert [each["id"] for each in own] == frozen("contents")["own_drills"]


async def test_a_backup_is_restored(storage):
    async with opened(storage) as page:
        assert (await page.ok("POST", "/backup", **frozen("backup")))["faults"] == []
        assert await everything(page) == frozen("contents")


async def test_a_studys_file_is_read(page):
    tree = await page.ok("POST", "/studies/read", (FROZEN / "study-1.nippon").read_bytes())
    assert tree == frozen("contents")["study"]
