"""Every `Storage` keeps the same things."""

import pytest

from nippon.app.storage import VerdictRow
from tests.app.support import Page, opened

pytestmark = pytest.mark.anyio


async def test_a_game_outlasts_the_app(storage):
    async with opened(storage) as page:
        game = await page.create(title="Friday")
        await page.play(game, 3)
        await page.ok("POST", f"{game}/take-back", version=4)
        before = await page.ok("GET", game)
    async with opened(storage) as page:
        assert await page.ok("GET", game) == before
        assert before["turns"] == 2


async def test_a_due_bot_moves_at_the_next_start(storage):
    async with opened(storage) as page:
        game = await page.create({"bot": "random"}, {})
    assert await storage.games_with_bot_due() == [game.removeprefix("/games/")]
    async with opened(storage) as page:
        await page.until("/games", lambda listed: listed["games"][0]["turns"] == 1)


async def test_games_are_listed_for_their_owner_newest_first(storage):
    async with opened(storage) as page:
        games = [await page.create(title=title, key=title) for title in ("a", "b", "c", "b")]
        assert games[3] == games[1]
        await page.play(games[0])
        first = await page.ok("GET", "/games?limit=2")
        rest = await page.ok("GET", f"/games?before={first['next']}")
        assert [game["title"] for game in first["games"] + rest["games"]] == ["a", "c", "b"]
        assert (await Page(page.app, "other").ok("GET", "/games"))["games"] == []
        await page.ok("DELETE", games[2])
        assert await storage.game_counts("me") == {"playing": 2}


async def test_mistakes_go_with_their_turn_and_results_with_their_game(storage):
    async with opened(storage) as page:
        game = await page.create()
        id = game.removeprefix("/games/")
        await page.play(game, 3)
        for number, loss in ((1, 9.0), (2, 0.0), (3, 12.0)):
            await storage.save_verdict(
                VerdictRow(id, number, number + 1, 1, "", loss, 0.0, "net", "")
            )
        assert [found.verdict.number for found in await storage.mistakes("me", 5, 9)] == [3, 1]
        await page.ok("POST", f"{game}/take-back", version=4)
        assert [found.verdict.number for found in await storage.mistakes("me", 5, 9)] == [1]

        for solved in (False, True, False):
            await storage.save_drill_result("me", "own", id, solved)
        await storage.save_drill_result("me", "shipped", None, False)
        assert await storage.drill_results("me") == {"own": True, "shipped": False}
        await page.ok("DELETE", game)
        await storage.save_drill_result("me", "late", id, True)
        assert await storage.drill_results("me") == {"shipped": False}
        assert await storage.verdicts(id) == []


async def test_a_set_is_changed_only_from_the_revision_that_was_read(storage):
    async with opened(storage) as page:
        standard = await page.ok("GET", "/components/standard")
        one, two, three = ({**standard, "id": id} for id in ("one", "two", "three"))
        path = f"/components/{(await page.ok('POST', '/components', components=one))['id']}"
        assert (await page.ok("PUT", path, revision=1, components=two))["revision"] == 2
        assert await page.no("PUT", path, revision=1, components=three) == (409, "set-changed")
        assert (await page.ok("GET", "/components"))["sets"][-1]["name"] == "two"
        await page.ok("DELETE", path)
        assert await page.no("GET", path) == (404, "no-set")
