import pytest

from nippon.app.keyed_storage import KeyedStorage, MemoryStore
from tests.app.support import Page, opened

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
