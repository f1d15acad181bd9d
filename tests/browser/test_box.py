"""The component editor, the score calculator, and a game that follows a real table."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nippon.components import read_components, shipped, standard, write_components
from nippon.game import Draw, Game, read_record
from tests.browser.box import (
    choose,
    enter_draw,
    field,
    find,
    largest_set,
    lay,
    overflows,
    save,
    smallest_set,
    tap,
)
from tests.browser.player import Player

EVENING = Path(__file__).parents[1] / "conformance" / "legal" / "05-2p-whole.nippon"


def test_a_set_is_edited_exported_and_played_and_its_game_outlives_it(screen):
    page = screen.page
    screen.visit("/box")
    tap(screen, "do=editor")
    tap(screen, "open=tracks")
    expect(find(screen, "editing=tracks", "origin=stand-in")).to_be_visible()
    field(screen, "id").fill("Attic copy")
    field(screen, "tracks.income.0").fill("13,000")
    tap(screen, "card=tracks.mine", "do=fewer")
    tap(screen, "card=tracks.mine", "star=2")
    field(screen, "from-box").check()
    tap(screen, "open=contracts")
    tap(screen, "card=contracts.c2", "do=remove")
    screen.press(screen.button("yes"))
    tap(screen, "open=factories")
    find(screen, "card=factories.silk-1", "do=add-part").select_option(label="Off each machine")
    tap(screen, "card=factories.silk-1", "do=remove-part")
    tap(screen, "open=city_tiles")
    field(screen, "city_tiles.goods.0.0").select_option("clock")
    tap(screen, "open=start")
    field(screen, "start.yen").fill("twenty")
    screen.press(screen.button("save"))
    expect(field(screen, "start.yen")).to_be_focused()
    expect(field(screen, "start.yen")).to_have_accessible_description(
        'Must be a whole number from 0 to 100,000, not "twenty". [start] yen'
    )
    field(screen, "start.yen").fill("20000")
    page.reload()
    expect(field(screen, "start.yen")).to_have_value("20000")
    save(screen)

    expected = shipped("standard-2").model_dump(mode="json") | {"id": "Attic copy"}
    tracks = expected["tracks"]
    tracks |= {"source": "box", "mine": tracks["mine"][:-1], "mine_stars": [2, 4, 7, 9]}
    tracks["income"][0] = 13000
    del expected["contracts"]["entries"]["c2"]
    expected["factories"]["entries"]["silk-1"]["gain"]["points"] = 0
    expected["factories"]["entries"]["silk-1"]["perk"]["machine_discount"] = 1000
    expected["city_tiles"]["goods"][0] = ["clock", "lens", "paper", "bulb"]
    # Changed numbers no longer come from the rules.
    expected["start"] |= {"yen": 20000, "source": "stand-in"}
    assert read_components(screen.exported()).model_dump(mode="json") == expected

    tap(screen, "do=play")
    expect(field(screen, "set").locator(":checked")).to_have_text("Attic copy")
    screen.press(screen.button("start"))
    expect(screen.table).to_be_visible()
    game = screen.game
    screen.visit("/box")
    expect(find(screen, "set")).to_have_count(3)
    tap(screen, "do=editor")
    expect(field(screen, "id")).to_have_value("Attic copy")
    tap(screen, "open=tracks")
    tap(screen, "do=reset")
    tap(screen, "dialog=confirm", "do=close")
    expect(field(screen, "tracks.income.0")).to_have_value("13000")
    tap(screen, "do=reset")
    tap(screen, "do=yes")
    expect(field(screen, "tracks.income.0")).to_have_value("12000")
    screen.visit("/box")
    tap(screen, "set=Attic copy", "do=delete")
    tap(screen, "do=yes")
    expect(find(screen, "set")).to_have_count(2)
    screen.sit_at(game)
    expect(screen.piece("purse:yen")).to_contain_text("20,000")
    expect(screen.piece("contract:c2")).to_have_count(0)
    record = screen.api("GET", f"/games/{game}/record")
    assert Game.from_record(record).components.model_dump(mode="json") == expected


@pytest.mark.full
def test_a_file_is_imported_or_refused_and_two_tabs_lose_nothing(open_screen):
    screen = open_screen(language="ko")
    text = write_components(standard()).replace("standard-1", "우리 집").replace("\n", "\r\n")

    def upload(text):
        file = {"name": "box.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        screen.button("import").set_input_files(file)

    screen.visit("/box")
    upload(text.replace("advance = 3", "advance = 0"))
    expect(screen.page.get_by_role("alert")).to_contain_text("[prices] advance: 1부터 20까지")
    upload(text)
    expect(field(screen, "id")).to_have_value("우리 집")
    other = screen.second_tab()
    field(other, "id").fill("첫째")
    save(other)
    field(screen, "id").fill("둘째")
    screen.press(screen.button("save"))
    expect(screen.button("save")).to_have_text("사본으로 저장")
    save(screen)
    saved = screen.api("GET", "/components")["sets"]
    assert [each["name"] for each in saved] == ["standard-1", "standard-2", "둘째", "첫째"]


@pytest.mark.full
def test_the_calculator_settles_a_tie_and_the_end_on_a_phone(open_screen):
    screen = open_screen("phone")

    def expect_totals(*texts):
        expect(find(screen, "total").locator("b")).to_have_text(list(texts))

    screen.visit("/calculator")
    field(screen, "set").select_option("standard-1")
    choose(screen, "stage", 2)
    expect(find(screen, "uses=scoring", "origin=likely")).to_be_visible()
    for tile in (("kyoto", 3, 1, 4), ("osaka", 3, 2, 6), ("osaka", 0, 3, 1)):
        lay(screen, *tile)
    for kind in ("trains", "ships", "ships"):
        tap(screen, "region=west", "seat=1", f"stepper={kind}", "do=more")
    # Two players and the foreign companies have 6 each, and share 15 + 11 + 8.
    expect_totals("+15", "+11", "0", "0")
    expect(find(screen, "region=west", "seat=foreign", "influence")).to_have_text("6tied 1st")
    assert (screen.axe(), overflows(screen)) == ([], False)

    tap(screen, "do=own-numbers")
    field(screen, "scoring.points.1.0").fill("21")
    field(screen, "from-box").check()
    save(screen)
    tap(screen, "do=calculator")
    expect(find(screen, "uses=scoring", "origin=box")).to_be_visible()
    expect_totals("+17", "+13", "0", "0")
    tap(screen, "do=players")
    choose(screen, "players", 2)
    tap(screen, "stepper=ship_points:1", "do=more")
    tap(screen, "do=done")
    expect_totals("+19", "+13")

    choose(screen, "stage", 3)
    field(screen, "points:1").fill("50")
    expect(field(screen, "points:2")).to_have_attribute("placeholder", "13")
    expect(find(screen, "totals")).to_have_attribute("aria-busy", "false")
    choose(screen, "stage", "end")
    # 50 + 15 + 6, 13 carried over + 15, and a region each at the printed 1x.
    expect_totals("72", "29")
    field(screen, "points:2").fill("6o")
    expect(find(screen, "totals")).to_have_text("The red field needs a whole number.")
    field(screen, "points:2").fill("68")
    field(screen, "yen:2").fill("13,000")
    find(screen, "end=2", "achievement=yen").locator("select").select_option("4")
    expect_totals("72", "77")
    expect(find(screen, "end=1", "missing")).to_contain_text("the points on the track now")
    expect(find(screen, "winner")).to_have_count(0)
    field(screen, "points:1").fill("71")
    field(screen, "yen:1").fill("0")
    for seat in (1, 2):
        field(screen, f"checked:{seat}").check()
    expect(find(screen, "total=2", "winner")).to_be_visible()
    assert (screen.axe(), overflows(screen)) == ([], False)
    screen.page.reload()
    expect_totals("72", "77")


@pytest.mark.full
@pytest.mark.server
def test_a_set_reaches_another_phone_by_its_link(open_screen):
    owner, phone = open_screen(), open_screen("phone")
    owner.api("POST", "/components", {"components": smallest_set().model_dump(mode="json")})
    owner.visit("/box")
    tap(owner, "set=smallest", "do=phone")
    expect(find(owner, "reach=computer")).to_contain_text("printed in its terminal")
    phone.visit("/" + find(owner, "copyable").inner_text().rsplit("/", 1)[1])
    expect(field(phone, "set").locator(":checked")).to_have_text("smallest")
    tap(phone, "space=tokyo:0")
    expect(find(phone, "tile")).to_have_text(["2"] * 4)


@pytest.mark.full
def test_a_real_table_is_laid_out_drawn_for_corrected_and_exported(open_screen):
    screen = open_screen("phone", language="ko")
    record = read_record(EVENING.read_bytes())
    header, entries = record.header, [entry for _, entry in record.entries()]
    draws = [index for index, entry in enumerate(entries) if isinstance(entry, Draw)]
    screen.visit("/box/table")
    choose(screen, "players", 2)
    choose(screen, "round-end", header.options.round_end)
    field(screen, "set").select_option(header.components.id)
    screen.press(screen.button("start"))
    tap(screen, "city=sapporo")
    spelt, *others = header.setup.cities.values()
    for good in spelt:
        tap(screen, f"good={good}")
    for goods in others:
        tap(screen, f"good={goods[0]}")
        tap(screen, f"fit={','.join(goods)}")
    expect(screen.button("start")).to_be_disabled()
    for tile in header.setup.rewards_removed:
        left = find(screen, f"reward={tile.multiplier}:{tile.bonus}")
        screen.press(left.and_(screen.page.locator('[aria-pressed="false"]')).first)
    assert (screen.axe(), overflows(screen)) == ([], False)
    screen.press(screen.button("start"))

    first = entries[0].workers
    enter_draw(screen, [first[-1], *first[1:-1], first[0]])
    screen.press(screen.button("correct-draw"))
    expect(screen.button("draw")).to_be_enabled()
    assert screen.axe() == []
    for place in range(3):
        tap(screen, f"place={place}")
    for place in (-2, -1):
        screen.press(find(screen, "place").nth(place))
    for colour in (*first[:3], *first[-2:]):
        tap(screen, f"colour={colour}")
    screen.press(screen.button("draw"))
    screen.expect_steps(0)

    path = f"/games/{screen.game}"
    for turn in entries[1 : draws[1]]:
        version = screen.api("GET", path)["version"]
        screen.api("POST", f"{path}/turns", {"version": version, "text": str(turn)})
    tap(screen, "dialog=draw", "do=close")
    screen.press(screen.button("enter-draw"))
    enter_draw(screen, entries[draws[1]].workers)
    screen.press(screen.button("settings"))
    exported = Game.from_record(screen.exported(), chance="manual")
    real = Game.load(EVENING).at(draws[1] - 1)
    assert exported.record().split("\n\n")[1] == real.record().split("\n\n")[1]
    assert read_record(exported.record()).header.setup == header.setup


@pytest.mark.full
def test_a_real_evening_scores_before_it_draws_and_is_reviewed(screen):
    record, real = read_record(EVENING.read_bytes()), Game.load(EVENING)
    header, entries = record.header, [entry for _, entry in record.entries()]
    scoring = next(t for t in real.history() if any(e.kind == "regions-scored" for e in t.events))
    last = [n for n, entry in enumerate(entries) if not isinstance(entry, Draw)][scoring.number - 1]
    removed = [{"multiplier": r.multiplier, "bonus": r.bonus} for r in header.setup.rewards_removed]
    asked = {
        "seats": [{}, {}],
        "options": {"round_end": header.options.round_end},
        "setup": {"cities": dict(header.setup.cities), "rewards_removed": removed},
        "manual_draws": True,
    }
    game = screen.api("POST", "/games", asked)["id"]
    for version, entry in enumerate(entries[:last], 1):
        if isinstance(entry, Draw):
            screen.api(
                "POST", f"/games/{game}/draws", {"version": version, "workers": entry.workers}
            )
        else:
            screen.api("POST", f"/games/{game}/turns", {"version": version, "text": str(entry)})
    screen.sit_at(game)
    # The turn that ends the round, as a draft that is waiting to be confirmed.
    draft = json.dumps({"version": last + 1, "steps": scoring.steps[:-1]})
    screen.page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [f"nippon.1.draft.{game}", draft]
    )
    screen.page.reload()
    screen.confirm()
    expect(screen.dialog("scoring")).to_be_visible()
    expect(screen.dialog("draw")).to_have_count(0)
    screen.press(screen.button("continue"))
    expect(screen.dialog("draw")).to_be_visible()

    screen.visit(f"/games/{game}/review")
    expect(find(screen, "review=complete")).to_be_visible(timeout=120_000)
    assert len(screen.api("GET", f"/games/{game}/review")["verdicts"]) == scoring.number
    screen.sit_at(game)
    enter_draw(screen, entries[last + 1].workers)
    screen.expect_steps(0)
    screen.press(screen.button("undo"))
    screen.expect_turns(scoring.number - 1)


@pytest.mark.parametrize(("device", "make"), [("laptop", largest_set), ("phone", smallest_set)])
@pytest.mark.full
def test_the_table_follows_a_set_of_other_sizes(open_screen, device, make):
    screen, components = open_screen(device), make()
    screen.start("Ana", {"bot": "greedy"}, components=write_components(components))
    for kind, count in {
        "track:income": len(components.tracks.income),
        "contract": len(components.contracts.entries),
        "factory": len(components.factories.entries),
        "tile": len(set(components.influence.tiles)),
    }.items():
        expect(screen.page.locator(f'[data-piece^="{kind}:"]')).to_have_count(count)
    player = Player(screen)
    for _ in range(2):
        player.wait_for_turn()
        player.play_turn()
    screen.expect_turns(4)
    assert not overflows(screen)


@pytest.mark.full
@pytest.mark.parametrize(
    ("device", "language", "scheme"), [("laptop", "ko", "light"), ("phone", "en", "dark")]
)
def test_every_table_of_the_editor_fits_and_is_accessible(open_screen, device, language, scheme):
    screen = open_screen(device, language=language, color_scheme=scheme)
    saved = screen.api("POST", "/components", {"components": largest_set().model_dump(mode="json")})
    screen.visit(f"/box/sets/{saved['id']}")
    for table in (*standard().sources(), "summary"):
        tap(screen, f"open={table}")
        expect(find(screen, f"editing={table}")).to_be_visible()
        assert (table, screen.axe(), overflows(screen)) == (table, [], False)
    expect(find(screen, "saved=true")).to_be_visible()
