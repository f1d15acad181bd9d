"""Every command may be sent twice, and a take-back may be redone."""

import asyncio
from dataclasses import replace

import pytest

from nippon.app.limits import AppLimits
from nippon.app.routes import ROUTES
from nippon.game import Game, read_record
from nippon.review import DrillSet, shipped_drills
from nippon.tutorial.challenges import shipped_challenges
from tests.app.support import DISPATCHER, Page, is_waiting, opened, setup_of

pytestmark = pytest.mark.anyio


async def version(page, game):
    return (await page.ok("GET", game))["version"]


async def act(page, game, command):
    return await page.ok("POST", f"{game}/{command}", version=await version(page, game))


@pytest.mark.parametrize("together", [False, True])
async def test_a_command_sent_twice_is_done_once_and_answered_the_same(storage, together):
    sent = set()

    async def everything(page):
        games = [f"/games/{game['id']}" for game in (await page.ok("GET", "/games"))["games"]]
        views = {game: await page.ok("GET", game) | {"revision": None} for game in games}
        return views, *[
            await page.ok("GET", path) for path in ("/components", "/studies", "/profile")
        ]

    async def twice(method, path, data=None, **ask):
        sent.add(DISPATCHER.find(method, path.partition("?")[0])[0].route)
        if together:
            first, second = await asyncio.gather(
                *(page.ok(method, path, data, **ask) for _ in "ab")
            )
        else:
            first, once = await page.ok(method, path, data, **ask), await everything(page)
            second = await page.ok(method, path, data, **ask)
            assert await everything(page) == once
        assert first == second
        return first

    async with opened(storage) as page:
        game = f"/games/{(await twice('POST', '/games', seats=[{}, {}], key='a'))['id']}"
        await twice("POST", f"{game}/turns", version=1, text="consolidate")
        await page.play(game, 2)
        assert (await twice("POST", f"{game}/take-back", version=4))["turns"] == 2
        assert (await twice("POST", f"{game}/redo", version=5))["turns"] == 3
        await twice("PATCH", game, title="Friday")
        await twice("PATCH", f"{game}/seats/1", name="Ana", colour="plum")
        await twice("POST", f"{game}/fork", turns=1, key="b")
        await twice("POST", f"{game}/rematch")
        record = Game(2, 1).record().replace("components", "place: here\ncomponents")
        assert (await twice("POST", "/games/import?key=c", record.encode()))["warnings"]
        await twice("DELETE", game)
        assert len((await page.ok("GET", "/games"))["games"]) == 3

        real = await page.create(manual_draws=True, setup=setup_of(Game(2, 1)))
        workers = Game(2, 1).record().partition("\ndraw ")[2].split()
        await twice("POST", f"{real}/draws", version=1, workers=workers)
        assert (await twice("POST", f"{real}/draws/reopen", version=2))["workers"] == workers

        await page.ok("POST", f"{real}/draws", version=3, workers=workers)
        await twice(
            "POST", f"{real}/adjustments", version=4, seat=1, amounts=[{"kind": "coal", "count": 1}]
        )
        await twice("POST", f"{real}/adjustments/remove", version=5, index=0)
        await twice("POST", f"{real}/correction/setup", version=6, setup=setup_of(Game(2, 2)))
        await twice("POST", f"{real}/correction", version=7, turn=0, entry="draw")
        await twice("POST", f"{real}/correction/mend", version=8, choice="keep")
        await twice("POST", "/backup", **(await page.ok("GET", "/backup"))["backup"])

        standard = await page.ok("GET", "/components/standard")
        saved = await twice("POST", "/components", components={**standard, "id": "one"})
        path = f"/components/{saved['id']}"
        await twice("PUT", path, revision=1, components={**standard, "id": "two"})
        await twice("POST", "/components/import", (await page.ok("GET", f"{path}/file")).encode())
        await twice("DELETE", path)

        tree = await page.ok("POST", "/analysis/deal", players=2, set="standard-1")
        await twice("PUT", "/studies/one", revision=0, tree=tree)
        await twice("DELETE", "/studies/one")
        await twice("PUT", "/profile/chapters", done=["market"])
        for command in ("unrate", "resign"):
            game = await page.create({}, {"bot": "novice"}, rated=True)
            await page.until(game, is_waiting)
            await twice("POST", f"{game}/{command}")
        challenge = await twice("POST", f"/challenges/{next(iter(shipped_challenges()))}", key="d")
        await twice("POST", f"/games/{challenge['id']}/challenge")
        drill = next(iter(shipped_drills().values()))
        await twice("POST", f"/drills/{drill.id}/given-up")
        pack = DrillSet(seed=0, games=1, visits=1, drills=[drill])
        await twice("POST", "/drills/own", pack.model_dump_json().encode())

    # The others change nothing, or only work out again what is stored.
    harmless = ("/draft", "/turn", "/check", "/calculator", "/review", "/tries", "/read", "/write")
    commands = (route for route in ROUTES if route.method != "GET" and route.tag != "analysis")
    assert sent == {route for route in commands if not route.path.endswith(harmless)}


async def test_a_repeat_is_not_refused_for_the_room_that_the_first_took():
    async with opened(limits=replace(AppLimits(), games_a_visitor=1)) as page:
        assert await page.create(key="a") == await page.create(key="a")
        assert await page.no("POST", "/games", seats=[{}, {}], key="b") == (429, "too-many-games")


async def test_what_somebody_else_deleted_is_not_found(page):
    await page.ok("DELETE", game := await page.create())
    assert await Page(page.app, "other").no("DELETE", game) == (404, "not-found")
    assert await page.no("GET", game) == (404, "not-found")


async def test_take_backs_are_redone_in_turn_after_a_restart(storage):
    async with opened(storage) as page:
        game = await page.create({}, {}, {})
        await page.play(game, 40)
        record = await page.ok("GET", f"{game}/record")
        for _ in range(40):
            await act(page, game, "take-back")
    assert record.count("\ndraw") > 1
    async with opened(storage) as page:
        for turns in range(40):
            assert (await page.ok("GET", game))["you"]["redoes"] == [turns % 3 + 1]
            await act(page, game, "redo")
        assert await page.ok("GET", f"{game}/record") == record
        ask = {"version": await version(page, game)}
        assert await page.no("POST", f"{game}/redo", **ask) == (409, "nothing-to-redo")


async def test_a_redo_brings_back_the_bots_answers_and_a_new_turn_ends_it(page):
    game = await page.create({}, {"bot": "random"}, {"bot": "random"})
    await page.play(game)
    view = await page.until(game, lambda view: view["turns"] == 3)
    record = await page.ok("GET", f"{game}/record")
    assert (view["you"]["undoes"], view["you"]["redoes"]) == ([1, 2, 3], [])
    await act(page, game, "take-back")
    you = (await page.ok("GET", game))["you"]
    assert (you["undoes"], you["redoes"]) == ([], [1, 2, 3])
    await act(page, game, "redo")
    assert await page.ok("GET", f"{game}/record") == record
    await act(page, game, "take-back")
    await page.play(game)
    assert (await page.until(game, lambda view: view["turns"] == 3))["you"]["redoes"] == []


async def test_a_redo_brings_back_a_real_bags_draw_and_a_games_end(page):
    whole = Game(2, 1)
    while not whole.is_over:
        whole.step(whole.legal_steps()[0])
    game = await page.create(manual_draws=True, setup=setup_of(whole))
    for line in whole.record().splitlines()[-_entries(whole) :]:
        ask = {"version": await version(page, game)}
        if line.startswith("draw"):
            await page.ok("POST", f"{game}/draws", workers=line.split()[1:], **ask)
        else:
            await page.ok("POST", f"{game}/turns", text=line, **ask)
    record = await page.ok("GET", f"{game}/record")
    await page.ok("POST", f"{game}/take-back", version=await version(page, game), turns=0)
    await act(page, game, "redo")
    assert await page.ok("GET", f"{game}/record") == record
    assert (await page.ok("GET", game))["status"] == "finished"


def _entries(game):
    return len(list(read_record(game.record()).entries()))
