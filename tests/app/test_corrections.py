from pathlib import Path

import pytest

from nippon.app.keyed_storage import KeyedStorage, MemoryStore
from nippon.game import Game
from tests.app.support import opened, setup_of

pytestmark = pytest.mark.anyio
EVENING = Game.load(Path(__file__).parents[1] / "conformance" / "legal" / "05-2p-whole.nippon")
SO_FAR = EVENING.at(30)


def body(record):
    return record.split("\n\n")[1].splitlines()


async def recorded(page):
    text = SO_FAR.record().replace("nippon 1\n", "nippon 1\nchance: manual\n")
    return f"/games/{(await page.ok('POST', '/games/import', text.encode()))['id']}"


async def do(page, game, path, **ask):
    version = (await page.ok("GET", game))["version"]
    first = await page.ok("POST", f"{game}/{path}", version=version, **ask)
    assert await page.ok("POST", f"{game}/{path}", version=version, **ask) == first
    return await page.ok("GET", game)


async def lines(page, game):
    return body(await page.ok("GET", f"{game}/record"))


async def test_a_turn_entered_again_keeps_the_later_ones(page):
    game = await recorded(page)
    view = await do(page, game, "correction", turn=3, entry="turn")
    old = str(SO_FAR.history()[2].turn)
    clauses = [{"worker": "blue", "factory": "bento-4", "kind": "invest"}]
    due = {"line": old, "seat": 1, "clauses": clauses, "refusal": None, "turns": 28}
    assert (view["turns"], view["correction"]) == (2, due)
    assert [line.removeprefix("# ") for line in await lines(page, game)] == body(SO_FAR.record())
    view = await do(page, game, "turns", text=old)
    assert (view["turns"], view["correction"]) == (30, None)
    assert await lines(page, game) == body(SO_FAR.record())


async def test_a_line_that_became_illegal_is_shown_survives_a_restart_and_is_mended():
    storage = KeyedStorage(MemoryStore())
    async with opened(storage) as page:
        game = await recorded(page)
        await do(page, game, "correction", turn=1, entry="turn")
        await do(page, game, "adjustments", seat=1, amounts=[{"kind": "yen", "count": -12000}])
        await do(page, game, "correction/mend", choice="keep")
    async with opened(storage) as page:
        stuck = await page.ok("GET", game)
        assert stuck["correction"]["refusal"]
        assert stuck["correction"]["line"] == str(SO_FAR.history()[stuck["turns"]].turn)
        assert stuck["you"]["take_back"] == "no"
        view = await do(page, game, "adjustments/remove", index=0)
        assert (view["turns"], view["correction"], view["adjustments"]) == (30, None, [])


async def test_cancelling_restores_everything_and_discarding_goes_on_from_there(page):
    game = await recorded(page)
    await do(page, game, "correction", turn=9, entry="turn")
    assert (await do(page, game, "correction/mend", choice="skip"))["correction"]["refusal"]
    await do(page, game, "correction/mend", choice="cancel")
    assert await lines(page, game) == body(SO_FAR.record())
    await do(page, game, "correction", turn=9, entry="turn")
    view = await do(page, game, "correction/mend", choice="discard")
    assert (view["turns"], view["correction"]) == (8, None)


async def test_a_draw_and_a_city_are_corrected_in_place(page):
    game = await recorded(page)
    workers = body(SO_FAR.record())[0].split()[1:]
    workers[:3] = workers[2::-1]
    await do(page, game, "correction", turn=0, entry="draw")
    assert (await do(page, game, "draws", workers=workers))["turns"] == 30
    assert (await lines(page, game))[0] == f"draw {' '.join(workers)}"
    setup = setup_of(SO_FAR)
    setup["cities"] = {**setup["cities"], "tokyo": list(setup["cities"]["tokyo"][::-1])}
    view = await do(page, game, "correction/setup", setup=setup)
    assert view["turns"] == 30
    assert (await page.ok("GET", f"{game}/setup"))["cities"]["tokyo"] == setup["cities"]["tokyo"]


async def test_an_adjusted_game_is_marked_and_reviewed(page):
    game = await recorded(page)
    await do(page, game, "correction", turn=5, entry="turn")
    await do(page, game, "adjustments", seat=2, amounts=[{"kind": "points", "count": 40}])
    view = await do(page, game, "correction/mend", choice="keep")
    assert [(each["turns"], each["seat"]) for each in view["adjustments"]] == [(4, 2)]
    assert view["scene"]["scores"][1]["sources"]["adjustments"] == 40
    chances = (await page.ok("GET", f"{game}/course"))["chances"]
    assert chances[4][1] > chances[3][1] + 0.15


async def test_a_take_back_says_that_an_adjustment_went_and_redo_brings_it_back(page):
    game = await recorded(page)
    await do(page, game, "turns", text=str(EVENING.history()[SO_FAR.turns].turn))
    await do(page, game, "adjustments", seat=2, amounts=[{"kind": "points", "count": 4}])
    view = await do(page, game, "take-back")
    assert (view["adjustments"], view["you"]["undone_adjustments"]) == ([], 1)
    view = await do(page, game, "redo")
    assert (len(view["adjustments"]), view["you"]["undone_adjustments"]) == (1, 0)


async def test_an_ordinary_game_offers_none_of_it(page):
    game = await page.create()
    asks = {
        "adjustments": {"seat": 1, "amounts": [{"kind": "yen", "count": 1}]},
        "correction": {"turn": 0, "entry": "draw"},
    }
    for path, ask in asks.items():
        refusal = await page.no("POST", f"{game}/{path}", version=1, **ask)
        assert refusal == (409, "draws-are-automatic")
