"""Writes `tests/app/frozen`, which later releases must open: `python -m tests.app.freeze`.

A new version of a format gets new files. Those of a released one never change.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from nippon.app.keyed_storage import KeyedStorage, MemoryStore
from nippon.app.tables.drafts import END
from nippon.review import DrillSet, shipped_drills
from nippon.server.sql_storage import SqlStorage
from nippon.server.storage.database import Database
from nippon.server.storage.uptime import Uptime
from tests.app.support import opened
from tests.app.test_studies import STUDY

FROZEN = Path(__file__).with_name("frozen")


async def everything(page):
    """What a person would miss, apart from what depends on the clock or on a later network."""
    games = {}
    for game in (await page.ok("GET", "/games"))["games"]:
        path = f"/games/{game['id']}"
        verdicts = (await page.ok("GET", f"{path}/review"))["verdicts"]
        judged = [[each[key] for key in ("loss", "line", "played_line")] for each in verdicts]
        games[game["id"]] = [game["status"], await page.ok("GET", f"{path}/record"), judged]
    profile, drills = await page.ok("GET", "/profile"), await page.ok("GET", "/drills")
    sets = (await page.ok("GET", "/components"))["sets"]
    return {
        "games": games,
        "sets": [
            await page.ok("GET", f"/components/{s['id']}/file")
            for s in sets
            if s["name"] == "다락방"
        ],
        "study": (await page.ok("GET", "/studies/one"))["tree"],
        "rated": [[each["game"], each["place"]] for each in profile["rating"]["history"]],
        "chapters": profile["chapters"],
        "own_drills": [each["id"] for each in drills["own"]],
        "solved": [each["id"] for each in drills["shipped"] if each["result"] == "solved"],
    }


async def in_a_database(backup):
    """The same person on a server, as SQL."""
    with tempfile.TemporaryDirectory() as folder, closing(Database.open(Path(folder))) as database:
        async with opened(SqlStorage(database, Uptime(database))) as page:
            await page.ok("POST", "/backup", **backup)
        with closing(sqlite3.connect(database.name)) as connection:
            return "\n".join(connection.iterdump())


async def freeze():
    store = MemoryStore()
    async with opened(KeyedStorage(store)) as page:
        game = await page.create({"name": "민아"}, {"name": "Bo"}, title="Friday")
        await page.play(game, 6)
        await page.ok("POST", f"{game}/review")
        await page.until(f"{game}/review", lambda review: review["done"] == 6)
        await page.ok("POST", f"{await page.create({}, {'bot': 'novice'}, rated=True)}/resign")
        standard = await page.ok("GET", "/components/standard")
        await page.ok("POST", "/components", components={**standard, "id": "다락방"})
        tree = await page.ok("POST", "/studies/read", STUDY.encode())
        await page.ok("PUT", "/studies/one", revision=0, tree=tree)
        await page.ok("PUT", "/profile/chapters", done=["market"])
        drill = next(iter(shipped_drills().values()))
        best = (await page.ok("GET", f"/drills/{drill.id}/solution"))["steps"]
        await page.ok("POST", f"/drills/{drill.id}/tries", steps=[*best, END])
        own = drill.model_copy(update={"record": drill.record + "# mine\n"})
        pack = DrillSet(seed=0, games=1, visits=1, drills=[own])
        await page.ok("POST", "/drills/own", pack.model_dump_json().encode())
        files = {
            "store-1.json": store.values,
            "backup-1.json": (await page.ok("GET", "/backup"))["backup"],
            "contents-1.json": await everything(page),
            "drills-1.json": pack.model_dump(mode="json"),
        }
        FROZEN.mkdir(exist_ok=True)
        for name, value in files.items():
            (FROZEN / name).write_bytes(json.dumps(value, ensure_ascii=False).encode())
        (FROZEN / "database-4.sql").write_bytes(
            (await in_a_database(files["backup-1.json"])).encode()
        )
        (FROZEN / "study-1.nippon").write_bytes(
            (await page.ok("POST", "/studies/write", **tree)).encode()
        )


if __name__ == "__main__":
    asyncio.run(freeze())
