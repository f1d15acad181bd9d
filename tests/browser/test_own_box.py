"""Abilities, names and corrections, from the editor to the table."""

import pytest
from playwright.sync_api import expect

from nippon.components import components_of, standard, write_components
from nippon.game import Game
from tests.browser.box import choose, field, find, lay, overflows, save, tap
from tests.browser.hands import make
from tests.browser.test_box import EVENING
from tests.named_set import named_set


@pytest.mark.full
def test_an_ability_and_a_name_are_entered_and_become_the_default(open_screen):
    screen = open_screen("phone")
    screen.visit("/box/sets/standard-1#factories")
    menu = find(screen, "card=factories.silk-1", "do=add-ability")
    menu.focus()
    expect(menu.locator('[value="trains.ships"]')).to_have_count(0)
    menu.select_option(label="1 free train after each consolidation")
    tap(screen, "do=add-chosen")
    expect(field(screen, "factories.silk-1.when.consolidate.trains")).to_be_focused()
    find(screen, "labels=silk-1").locator("summary").click()
    field(screen, "names.silk-1.en").fill("<i>Tomioka</i>")
    field(screen, "factories.silk-3.gain.yen").fill("50000")
    expect(find(screen, "odd=factories.silk-3.gain.yen")).to_be_visible()
    tap(screen, "do=matches")
    expect(find(screen, "done=1")).to_be_visible()
    tap(screen, "open=summary")
    expect(find(screen, "differences=factories")).to_contain_text("<i>Tomioka</i>")
    assert (screen.axe(), overflows(screen)) == ([], False)
    save(screen)
    screen.visit("/")
    screen.press(screen.button("quick-start"))
    tile = screen.piece("factory:silk-1")
    expect(tile).to_contain_text("1 free train after each consolidation")
    expect(tile).to_contain_text("<i>Tomioka</i>")


@pytest.mark.full
def test_names_and_notes_stay_text_in_the_reference(screen):
    game = screen.api(
        "POST", "/games", {"seats": [{}, {}], "components": write_components(named_set())}
    )
    screen.visit(f"/rules?game={game['id']}")
    for text in (named_set().notes["silk-1"], named_set().names["west"].en):
        expect(screen.page.locator("main")).to_contain_text(text)


@pytest.mark.full
@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_long_names_fit_the_map(open_screen, device):
    screen, data = open_screen(device), named_set().model_dump(mode="json")
    data["names"] |= {
        "tokyo": "Shimonoseki",
        "kyoto": "Kita-Kyushu Port",
        "osaka": "기타큐슈 항구 도시",
    }
    screen.start("Dan", "Mia", components=write_components(components_of(data)))
    if device == "phone":
        screen.press(find(screen, "tab=map"))
    names = screen.page.locator("[data-printed-name]:visible")
    expect(names.filter(has_text="Shimonoseki")).to_be_visible()
    is_cut = "e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2"
    assert names.evaluate_all(f"all => all.filter(e => {is_cut}).map(e => e.textContent)") == []


def test_a_free_train_is_asked_for_in_words(screen):
    data = standard().model_dump(mode="json") | {"id": "Dan's box (2015)"}
    data["factories"]["entries"]["silk-1"]["gain"] = {"trains": 1}
    screen.start("Dan", "Mia", components=write_components(components_of(data)))
    screen.take("invest")
    screen.touch("factory:silk-1")
    expect(find(screen, "prompt")).to_contain_text("Place your free train")
    screen.touch("region:west")
    screen.confirm()
    record = screen.api("GET", f"/games/{screen.game}/record")
    assert Game.from_record(record).components.id == data["id"]


def test_looking_back_at_a_scoring_changes_no_later_one(screen):
    screen.visit("/calculator")
    totals = find(screen, "total=1")
    lay(screen, "kyoto", 3, 1, 1)
    expect(totals).to_contain_text("+7")
    choose(screen, "stage", 2)
    lay(screen, "tokyo", 3, 1, 1)
    expect(totals).to_contain_text("29")
    choose(screen, "stage", 1)
    expect(totals).to_contain_text("+7")
    choose(screen, "stage", 2)
    expect(totals).to_contain_text("29")


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_a_real_game_is_corrected_and_adjusted(open_screen, device):
    screen, real = open_screen(device, language="ko"), Game.load(EVENING).at(12)
    screen.resume(real.record().replace("nippon 1\n", "nippon 1\nchance: manual\n"))
    screen.press(screen.button("corrections"))
    tap(screen, "dialog=corrections", "turn=3")
    expect(find(screen, "mending=open")).to_contain_text(real.names[real.history()[2].seat - 1])
    assert (screen.axe(), overflows(screen)) == ([], False)
    make(screen, real.at(2), str(real.history()[2].turn))
    screen.confirm()
    screen.expect_turns(12)
    screen.press(screen.button("corrections"))
    screen.press(screen.button("open-adjust"))
    choose(screen, "sign", -1)
    field(screen, "points").fill("3")
    screen.press(screen.button("adjust"))
    expect(find(screen, "adjusted")).to_contain_text("3점")
