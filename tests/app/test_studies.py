"""The analysis board and studies, as a page asks for them."""

import pytest

from nippon import Game
from nippon.app.limits import STUDY_NESTING, STUDY_TURNS
from tests.app.support import Page
from tests.browser.sample import sample, sample_record

pytestmark = pytest.mark.anyio

START = Game(2, 1).record()
STUDY = (
    START.replace("nippon 1\n", "nippon 1\n#! study: 1\n#! title: 첫 수업\n")
    + """#! chapter: Openings
P1 consolidate
#! note: <b>Too soon</b> # really
#! note: (a second line)
#! ring: consolidate
#! (
#! {other}
#! find
#! arrow: action:invest factory:silk-1
#! )
P2 consolidate
"""
).replace("{other}", f"P1 invest {Game(2, 1).position().slots[1].workers[0]}: silk-1")


async def read(page, text, encoding="utf-8"):
    return await page.ok("POST", "/studies/read", text.encode(encoding))


def lines_to(tree, at):
    node = tree["nodes"][at]
    return [] if node["parent"] is None else [*lines_to(tree, node["parent"]), *node["lines"]]


async def test_a_plain_record_is_a_study_with_one_line(page):
    tree = await read(page, sample_record(sample().turns))
    assert [node["parent"] for node in tree["nodes"]] == [None, *range(sample().turns)]
    written = await page.ok("POST", "/studies/write", **tree)
    assert Game.from_record(written).record() == sample().record()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_study_comes_back_from_its_file_and_is_a_record_of_its_main_line(page, encoding):
    tree = await read(page, STUDY.replace("\n", "\r\n"), encoding)
    root, first, other, second = tree["nodes"]
    assert (tree["title"], root["chapter"]) == ("첫 수업", "Openings")
    assert first["comment"] == "<b>Too soon</b> # really\n(a second line)"
    assert (other["parent"], other["find"], second["parent"]) == (0, True, 1)
    assert other["arrows"] == [["action:invest", "factory:silk-1"]]
    written = await page.ok("POST", "/studies/write", **tree)
    assert await read(page, written) == tree
    assert Game.from_record(written).turns == 2


async def test_no_comment_can_add_a_turn_or_a_mark_to_the_file(page):
    tree = await read(page, STUDY)
    tree["nodes"][1]["comment"] = "a\nP2 consolidate\n#! find\n)\u2028P2 consolidate\rb"
    again = await read(page, await page.ok("POST", "/studies/write", **tree))
    assert [(n["lines"], n["find"]) for n in again["nodes"]] == [
        (n["lines"], n["find"]) for n in tree["nodes"]
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [("study: 1", "study: 2"), ("#! )\n", ""), ("#! find", "#! P2 sing"), ("#! ring", "#! rung")],
)
async def test_a_faulty_study_is_refused_in_words(page, old, new):
    status, _ = await page.no("POST", "/studies/read", STUDY.replace(old, new).encode())
    assert status in (400, 422)


async def test_a_study_past_a_limit_is_refused(page):
    deep = START + "P1 consolidate\n" + "#! (\n#! P1 consolidate\n" * (STUDY_NESTING + 1)
    assert await page.no("POST", "/studies/read", deep.encode()) == (422, "study-deep")
    wide = START + "P1 consolidate\n" + "#! (\n#! P1 consolidate\n#! )\n" * STUDY_TURNS
    assert await page.no("POST", "/studies/read", wide.encode()) == (413, "study-large")


async def test_a_study_is_saved_for_its_owner_and_two_tabs_do_not_overwrite_each_other(page):
    tree = await read(page, STUDY)
    saved = await page.ok("PUT", "/studies/one", revision=0, tree=tree)
    await page.ok("PUT", "/studies/one", revision=saved["revision"], tree=tree | {"title": "new"})
    stale = {"revision": saved["revision"], "tree": tree | {"title": "other"}}
    assert await page.no("PUT", "/studies/one", **stale) == (409, "study-changed")
    (listed,) = await page.ok("GET", "/studies")
    assert (listed["title"], listed["turns"], listed["chapters"]) == ("new", 3, 1)
    assert await Page(page.app, "other").no("GET", "/studies/one") == (404, "no-study")
    tree["nodes"][3]["lines"] = ["P2 invest red: bulb-1"]
    assert (await page.no("PUT", "/studies/two", revision=0, tree=tree))[0] in (409, 422)


async def test_a_turn_is_made_for_any_seat_and_its_draw_is_rerolled_or_chosen(page):
    played = next(t for t in sample().history() if any(e.kind == "drawn" for e in t.events))
    tree = await read(page, sample_record(played.number - 1))
    path = {"opening": tree["opening"], "lines": lines_to(tree, played.number - 1)}
    steps = sample().at(played.number - 1).steps_of(played.turn)
    made = await page.ok("POST", "/analysis/turn", **path, steps=steps, among=[str(played.turn)])
    turn, draw = made["lines"]
    assert (turn, made["same_as"]) == (str(played.turn), 0)

    path["lines"].append(turn)
    assert await page.no("POST", "/analysis/position", **path) == (409, "draw-due")
    draws = {(await page.ok("POST", "/analysis/draw", **path))["lines"][0] for _ in range(4)}
    assert len(draws) > 1
    chosen = await page.ok("POST", "/analysis/draw", **path, workers=draw.split()[1:])
    assert chosen["lines"] == [draw]
    assert (await page.no("POST", "/analysis/draw", **path, workers=["red"]))[0] in (409, 422)


async def test_a_position_has_one_chance_on_the_board_in_the_chart_and_in_a_hint(page):
    tree = await read(page, record := sample_record(40))
    path = {"opening": tree["opening"], "lines": lines_to(tree, 40)}
    game = f"/games/{(await page.ok('POST', '/games/import', record.encode()))['id']}"
    chances = (await page.ok("POST", "/analysis/position", **path))["chances"]
    assert chances == (await page.ok("GET", f"{game}/course"))["chances"][40]
    hints = (await page.ok("POST", "/analysis/best", **path, depth=0))["hints"]
    own = chances[sample().at(40).to_move - 1]
    assert hints[0]["chance"] == pytest.approx(own, abs=1e-3)
    assert all(hint["chance"] <= hints[0]["chance"] for hint in hints)


async def test_the_explorer_has_masters_openings_and_ones_own(page):
    record = sample_record(sample().turns)
    await page.ok("POST", "/games/import", record.encode())
    book = await page.ok("GET", "/openings/standard-1")
    for seat in range(1, 5):
        ours = [o for o in book["master"] if (o["players"], o["seat"]) == (4, seat)]
        (whole,) = (o["games"] for o in ours if not o["choices"])
        assert 0.9 * whole <= sum(o["games"] for o in ours if len(o["choices"]) == 1) <= whole
    own = [o for o in book["own"] if not o["choices"]]
    assert [o["points"] for o in own] == [score.total for score in sample().scores()]
    assert await page.no("GET", "/openings/mine") == (404, "no-set")
