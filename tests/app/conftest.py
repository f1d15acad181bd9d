import pytest

from nippon.app.keyed_storage import KeyedStorage, MemoryStore
from nippon.server.sql_storage import SqlStorage
from nippon.server.storage.database import Database
from nippon.server.storage.uptime import Uptime
from tests.app.support import opened


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def page():
    async with opened() as page:
        yield page


@pytest.fixture(params=["memory", "sqlite"])
def storage(request, tmp_path):
    if request.param == "memory":
        yield KeyedStorage(MemoryStore())
        return
    database = Database.open(tmp_path, None)
    yield SqlStorage(database, Uptime(database))
    database.close()
