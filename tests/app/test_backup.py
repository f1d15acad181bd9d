import json
import time

import pytest

from nippon.app.keyed_storage import KeyedStorage, MemoryStore
from nippon.app.tables.drafts import END
from tests.app.support import Page, opened
from tests.app.test_studies import STUDY

pytestmark = pytest.mark.anyio


async def whole(page):
    return (await page.ok("GET", "/backup"))["backup"]


async def test_it_moves_everything_and_a_second_import_adds_nothing(page, storage):
    game = await page.create({"name": "Ana"}, {"name": "Bo"}, title="Friday")
    await page.play(game, 2)
    await page.ok("POST", f"{game}/review")
    review = await page.until(f"{game}/review", lambda review: review["done"] == 2)
    standard = await page.ok("GET", "/components/standard")
    await page.ok("POST", "/components", components={**standard, "id": "attic"})
    backup = await whole(page)
    assert (await page.ok("POST", "/backup", **backup))["added"] == 0
    async with opened(storage) as other:
        assert (await other.ok("POST", "/backup", **backup))["added"] == 2
        assert (await other.ok("POST", "/backup", **backup))["added"] == 0
        assert (await whole(other))["games"] == backup["games"]
        assert await other.ok("GET", f"{game}/review") == review
        await page.play(game, 2)
        assert (await other.ok("POST", "/backup", **await whole(page)))["added"] == 1
        await other.ok("POST", "/backup", **backup)
        assert (await other.ok("GET", game))["turns"] == 4


async def test_a_damaged_game_is_named_and_the_rest_comes_in(page):
    await page.create()
    backup = await whole(page)
    (game,) = backup["games"]
    backup["games"] = [{**game, "id": "bad", "record": game["record"] + "P1 sing\n"}, game]
    async with opened(KeyedStorage(MemoryStore())) as other:
        restored = await other.ok("POST", "/backup", **backup)
    assert (restored["added"], restored["faults"][0]["args"]["name"]) == (1, "bad")


async def test_a_file_cannot_touch_another_person_s_game(page):
    game = await page.create()
    backup, stranger = await whole(page), Page(page.app, "other")
    backup["games"][0]["record"] += "P1 consolidate\n"
    for _ in range(2):
        await stranger.ok("POST", "/backup", **backup)
    assert (await page.ok("GET", game))["turns"] == 0
    assert [each["turns"] for each in (await stranger.ok("GET", "/games"))["games"]] == [1]


async def test_the_newer_of_two_backups_of_a_study_stays_in_either_order(page):
    tree = await page.ok("POST", "/studies/read", STUDY.encode())
    await page.ok("PUT", "/studies/one", revision=0, tree=tree)
    monday = await whole(page)
    await page.ok("PUT", "/studies/one", revision=1, tree={**tree, "title": "Tuesday"})
    tuesday = await whole(page)
    for backups in ((monday, tuesday), (tuesday, monday)):
        async with opened() as other:
            for backup in backups:
                await other.ok("POST", "/backup", **backup)
            assert (await other.ok("GET", "/studies/one"))["tree"]["title"] == "Tuesday"


async def test_an_old_backup_undoes_no_take_back_and_a_game_that_went_two_ways_keeps_both(page):
    game = await page.create()
    await page.play(game, 2)
    backup = await whole(page)
    await page.ok("POST", f"{game}/take-back", version=(await page.ok("GET", game))["version"])
    await page.ok("POST", "/backup", **backup)
    view = await page.ok("GET", game)
    assert view["turns"] == 1
    await page.ok("POST", f"{game}/turns", version=view["version"], text="consolidate")
    assert [(await page.ok("POST", "/backup", **backup))["added"] for _ in range(2)] == [1, 0]
    assert [each["turns"] for each in (await page.ok("GET", "/games"))["games"]] == [2, 2]


async def test_a_damaged_game_stops_no_backup_and_can_be_deleted():
    store = MemoryStore()
    async with opened(KeyedStorage(store)) as page:
        damaged, _ = await page.create(), await page.create()
    key = damaged.replace("/games", "game")
    store.values[key] = store.values[key].replace("city tokyo", "city atlantis")
    async with opened(KeyedStorage(store)) as page:
        assert await page.no("GET", damaged) == (409, "damaged")
        records = [game["record"] for game in (await whole(page))["games"]]
        assert ["atlantis" in record for record in records] == [False, True]
        await page.ok("DELETE", damaged)
        assert len((await page.ok("GET", "/games"))["games"]) == 1


async def test_documents_that_would_not_open_again_are_left_out(page):
    def document(kind, key, **body):
        return {"kind": kind, "key": key, "body": json.dumps(body), "updated": 1}

    halves = [document("practice", "own", chapters=[f"{c}{n}" for n in range(60)]) for c in "ab"]
    restored = await page.ok("POST", "/backup", documents=[*halves, document("rating", "x")])
    assert (restored["added"], len(restored["faults"])) == (1, 2)
    await page.create({}, {"bot": "novice"}, rated=True)
    assert len((await page.ok("GET", "/profile"))["chapters"]) == 60


async def test_a_tried_mistake_moves_with_its_game_and_is_not_due_once_that_is_gone(
    page, monkeypatch
):
    game = await page.create()
    await page.play(game)
    drill = f"/drills/{game.removeprefix('/games/')}-1"
    steps = (await page.ok("GET", f"{drill}/solution"))["steps"]
    await page.ok("POST", f"{drill}/tries", steps=[*steps, END])
    backup = await whole(page)
    async with opened() as other:
        await other.ok("POST", "/backup", **backup)
        assert (await other.ok("GET", "/profile"))["drills_solved"] == 1
        await other.ok("DELETE", game)
        monkeypatch.setattr(time, "time", lambda: 1e10)
        assert (await other.ok("GET", "/profile"))["drills_due"] == 0
