"""A game comes back from export and import as it was."""

import json
from urllib.parse import quote

import pytest

from nippon.game import Game, read_record
from tests.app.support import setup_of

pytestmark = pytest.mark.anyio
TITLES = [
    "Friday night: 3/4",
    "Game #3 \uff03 100% %23 %zz",
    "금요일 밤 🧑\u200d🌾",
    "P1: draw red",
    "```",
    "> nippon 1 [/code]",
    "\u201cquoted\u201d \u061c <b>&amp;",
    "#" * 80,
]


async def imported(page, record, query=""):
    made = await page.ok("POST", f"/games/import?{query}", record.encode())
    view = await page.ok("GET", f"/games/{made['id']}")
    return view, [warning["key"] for warning in made["warnings"]]


def noted(*lines):
    return Game(2, 1).record().replace("components:", "\n".join([*lines, "components:"]))


@pytest.mark.parametrize("title", TITLES)
async def test_title_bots_and_colours_come_back(page, title):
    seats = {"name": "Ana", "colour": "teal"}, {"name": "Bo"}, {"bot": "greedy", "name": "Cy"}
    game = await page.create(*seats, {"bot": "master", "colour": "pine"}, title=title)
    await page.play(game)
    before, file = await page.ok("GET", game), await page.send("GET", f"{game}/record")
    after, warnings = await imported(page, file.body, f"name={quote(file.file_name[:-7])}")
    assert warnings == []
    for key in ("title", "seats", "turns", "scene", "manual_draws"):
        assert after[key] == before[key]
    assert await page.ok("GET", f"/games/{after['id']}/record") == file.body
    # Keys that the first release does not know are kept, unless they begin as a seat's name does.
    extra = read_record(file.body).header.extra
    assert extra.keys() == {"title", "bots", "colours"}
    assert (extra["bots"], extra["colours"]) == (
        "P3 greedy, P4 master",
        "teal, plum, persimmon, pine",
    )


async def test_a_real_tables_game_still_waits_for_its_draw(page):
    game = await page.create(manual_draws=True, setup=setup_of(Game(2, 1)))
    record = await page.ok("GET", f"{game}/record")
    view, warnings = await imported(page, record)
    assert (view["manual_draws"], view["scene"]["position"]["phase"], warnings) == (
        True,
        "draw",
        [],
    )


async def test_the_files_name_is_the_title_only_if_there_is_no_other(page):
    file = await page.send("GET", f"{await page.create()}/record")
    assert read_record(file.body).header.extra == {}
    stem = file.file_name.removesuffix(".nippon")
    for name, title in ((stem, ""), (f"{stem} (1)", ""), ("evening", "evening")):
        assert (await imported(page, file.body, f"name={quote(name)}"))[0]["title"] == title
    assert (await imported(page, noted("title: ours"), "name=file"))[0]["title"] == "ours"
    assert (await imported(page, noted("title: ours"), "title=new"))[0]["title"] == "new"


async def test_an_export_tells_of_the_table_as_it_is_now(page):
    view, _ = await imported(page, noted("title: old", "bots: p2: Easy", "colours: teal plum"))
    game = f"/games/{view['id']}"
    assert [(s["bot"], s["colour"]) for s in view["seats"]] == [(None, "teal"), ("easy", "plum")]
    await page.ok("PATCH", game, title="")
    await page.ok("PATCH", f"{game}/seats/2", bot=None)
    await page.ok("PATCH", f"{game}/seats/1", colour="pine")
    assert await page.ok("GET", f"{game}/record") == Game(2, 1).record()


@pytest.mark.parametrize(
    "line",
    [
        "bots: P2 exec:rm",
        "bots: P3 easy",
        "bots: P2 easy, P2 hard",
        "bots: none of us",
        "colours: pine, pine",
        "colours: pine",
        "colours: red, blue",
    ],
)
async def test_a_key_that_cannot_be_followed_is_named_and_kept(page, line):
    made = await page.ok("POST", "/games/import", noted(line).encode())
    key, _, text = line.partition(": ")
    (warning,) = made["warnings"]
    assert (warning["key"], text in json.dumps(warning)) == (f"import-{key}", True)
    view = await page.ok("GET", f"/games/{made['id']}")
    assert [(s["bot"], s["colour"]) for s in view["seats"]] == [(None, "pine"), (None, "plum")]
    assert f"\n{line}\n" in await page.ok("GET", f"/games/{made['id']}/record")


async def test_a_long_title_is_cut_with_a_warning(page):
    view, warnings = await imported(page, noted(f"title: {'x' * 81}"))
    assert (view["title"], warnings) == ("x" * 80, ["import-title"])
