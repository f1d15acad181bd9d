"""Ratings, insights, practice and challenges."""

import random

import pytest

from nippon import Game
from nippon.app import skill
from nippon.app.progress import practice
from nippon.app.progress.practice import Practice
from nippon.bots import LADDER, RATINGS, make_bot
from nippon.components import NEWEST_ID
from nippon.review import DrillSet, drills_for
from nippon.tutorial.challenges import shipped_challenges
from tests.app.support import Page, is_waiting, opened
from tests.browser.sample import sample

pytestmark = pytest.mark.anyio
DAY = 86_400


async def rated(page, level="novice"):
    return await page.create({"name": "Ana"}, {"bot": level}, rated=True)


async def rating(page):
    return (await page.ok("GET", "/profile"))["rating"]


async def finish(page, game, level="hard"):
    while True:
        view = await page.until(game, is_waiting)
        if view["status"] != "playing":
            return view
        engine = Game.from_record(await page.ok("GET", f"{game}/record"))
        text = str(make_bot(level, seed=0).choose(engine))
        await page.ok("POST", f"{game}/turns", version=view["version"], text=text)


async def test_a_rated_game_counts_once_and_its_backup_adds_nothing_twice(page):
    before = await rating(page)
    view = await finish(page, game := await rated(page))
    after = await rating(page)
    has_won = view["seats"][view["winners"][0] - 1]["name"] == "Ana"
    assert (after["games"], after["rating"] > before["rating"]) == (1, has_won)
    assert after["uncertainty"] < before["uncertainty"]
    await page.ok("PUT", "/profile/chapters", done=["market", "no-such"])
    backup = (await page.ok("GET", "/backup"))["backup"]
    await page.ok("DELETE", game)
    assert await rating(page) == after

    async with opened() as other:
        for _ in range(2):
            await other.ok("POST", "/backup", **backup)
            profile = await other.ok("GET", "/profile")
            assert profile["rating"] == after
            assert (profile["games"], profile["chapters"]) == (1, ["market"])


@pytest.mark.parametrize("way", ["resign", "delete", "another"])
async def test_leaving_a_rated_game_is_a_loss(page, way):
    before, game = await rating(page), await rated(page)
    if way == "another":
        await rated(page)
    else:
        await page.ok(*(("POST", f"{game}/resign") if way == "resign" else ("DELETE", game)))
    after = await rating(page)
    assert [each["place"] for each in after["history"]] == [2]
    assert after["rating"] < before["rating"]


async def test_a_rated_game_gives_no_help_until_it_is_unrated(page):
    view = await page.until(game := await rated(page), is_waiting)
    hints = f"{game}/positions/{view['turns']}/hints"
    assert (await page.no("GET", hints))[0] == 403
    assert (await Page(page.app, "other").no("POST", f"{game}/unrate"))[0] in (403, 404)
    await page.ok("POST", f"{game}/unrate")
    assert (await page.ok("GET", hints))["hints"]
    await page.ok("DELETE", game)
    assert (await rating(page))["games"] == 0


async def test_the_analysis_board_unrates_a_game_that_reaches_it_as_a_file(page):
    game = await rated(page)
    tree = await page.ok("POST", "/studies/read", (await page.ok("GET", f"{game}/record")).encode())
    await page.ok("POST", "/analysis/position", opening=Game(2, 1).record())
    assert (await page.ok("GET", game))["rating"] == "rated"
    await page.ok("POST", "/analysis/position", opening=tree["opening"])
    assert (await page.ok("GET", game))["rating"] == "helped"


async def test_a_rated_game_has_random_seats_and_no_set_position(page):
    seats = {(await page.ok("GET", await rated(page)))["seats"][0]["bot"] for _ in range(24)}
    assert seats == {None, "novice"}
    for more in ({"seed": 1}, {"seats": [{}, {}]}, {"seats": [{}, {"bot": "random"}]}):
        ask = {"seats": [{}, {"bot": "easy"}], "rated": True} | more
        assert await page.no("POST", "/games", **ask) == (422, "cannot-be-rated")


def test_a_rating_finds_the_strength_of_a_player_who_follows_the_elo_model():
    rng, found = random.Random(1), []
    for level in LADDER * 10:
        own = skill.NEWCOMER
        for _ in range(15):
            rival = skill.suitable_level(own)
            scores = [rng.gauss(RATINGS[each], 200) for each in (level, rival, rival, rival)]
            own = skill.after_game([own, *[skill.of_level(rival)] * 3], scores)[0]
        found.append(abs(LADDER.index(skill.nearest_level(own.rating)) - LADDER.index(level)) <= 1)
    assert sum(found) >= 0.9 * len(found)


async def test_insights_say_when_there_are_too_few_games(page):
    await finish(page, game := await page.create({"name": "Ana"}, {"bot": "novice"}))
    insights = await page.ok("GET", "/insights")
    assert (insights["reviewed"], insights["weaknesses"], insights["games"]) == (0, [], [])
    assert insights["unreviewed"] == [game.rpartition("/")[2]]


async def test_insights_find_a_reviewed_game_behind_newer_ones(storage):
    verdicts = [
        {
            "number": each.number,
            "best": str(each.turn),
            "loss": 0,
            "swing": 0,
            "network": "master-2",
        }
        for each in sample().history()
    ]
    rivals = [{"rival": seat > 0} for seat in range(sample().players)]
    game = {"record": sample().record(), "created": 1, "facts": {"seats": rivals}}
    games = [game | {"id": f"g{n}", "updated": n + 1} for n in range(6)]
    games[0]["verdicts"], games[1]["verdicts"] = verdicts, verdicts[:5]
    async with opened(storage) as page:
        await page.ok("POST", "/backup", games=games)
        insights = await page.ok("GET", "/insights")
    assert (insights["reviewed"], insights["unreviewed"]) == (1, ["g5", "g4", "g3"])


def test_a_missed_drill_comes_back_at_growing_intervals_until_it_is_learnt():
    now, waits = 0.0, []
    schedule = Practice().after_try("a", right=False, is_own_mistake=False, now=now)
    assert schedule.after_try("a", right=True, is_own_mistake=False, now=1) == schedule
    while (due := schedule.cards["a"].due) is not None:
        assert (schedule.due(due - 1), schedule.due(due)) == ([], ["a"])
        waits.append(due - now)
        schedule = schedule.after_try("a", right=True, is_own_mistake=False, now=(now := due))
    assert waits == [600, DAY, 3 * DAY, 8 * DAY, 21 * DAY]


def test_the_next_drill_suits_and_a_due_one_goes_first():
    first, *_ = drills_for(NEWEST_ID).values()
    drills = {str(n): first.model_copy(update={"difficulty": n}) for n in range(1, 6)}
    assert practice.next_drill(Practice(level=4.2), drills, [], set(), 0) == "4"
    missed = Practice(level=4.2).after_try("1", right=False, is_own_mistake=False, now=0)
    assert practice.next_drill(missed, drills, [], set(), 1) == "4"
    assert practice.next_drill(missed, drills, [], set(), DAY) == "1"


async def test_the_daily_drill_is_the_same_for_everyone(page):
    async def daily(who, day):
        return (await who.ok("GET", f"/drills/daily?date=2027-01-{day:02}"))["id"]

    assert await daily(page, 1) == await daily(Page(page.app, "other"), 1)
    assert len({await daily(page, day) for day in range(1, 9)}) > 4


async def test_drills_for_ones_own_box_are_imported_and_listed(page):
    first, *_ = drills_for(NEWEST_ID).values()
    own = first.model_copy(update={"record": first.record + "# mine\n"})
    file = DrillSet(seed=0, games=1, visits=1, drills=[own]).model_dump_json()
    await page.ok("POST", "/drills/own", file.encode("utf-16"))
    assert [each["id"] for each in (await page.ok("GET", "/drills"))["own"]] == [own.id]
    assert (await page.ok("GET", f"/drills/{own.id}/solution"))["text"] == own.best
    assert await page.no("POST", "/drills/own", b"{}") == (422, "not-drills")


def test_each_challenge_is_open_at_its_start_and_met_by_its_stored_game():
    assert len(shipped_challenges()) == 12
    for challenge in shipped_challenges().values():
        game = Game.from_record(challenge.solution)
        start = game.at(challenge.start)
        assert start.to_move == challenge.seat
        assert challenge.goal.result(start, challenge.seat) == "open"
        assert challenge.goal.result(game, challenge.seat) == "met"


async def test_a_challenge_is_unrated_and_counts_only_once_it_is_met(page):
    id, challenge = next(iter(shipped_challenges().items()))
    game = f"/games/{(await page.ok('POST', f'/challenges/{id}'))['id']}"
    view = await page.ok("GET", game)
    assert (view["turns"], view["rating"]) == (challenge.start, None)
    await page.ok("POST", f"{game}/challenge")
    assert (await page.ok("GET", "/profile"))["challenges_met"] == 0
