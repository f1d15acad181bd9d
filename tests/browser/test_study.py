"""Hints, the replay, the review and drills, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from nippon import Game
from nippon.bots import make_bot
from nippon.components import standard, write_components
from nippon.review import shipped_drills
from tests.browser.hands import make
from tests.browser.sample import sample, sample_record
from tests.review.positions import LEGAL

BOTH = pytest.mark.parametrize(("device", "language"), [("laptop", "en"), ("phone", "ko")])


def drill_is(screen, state):
    expect(screen.page.locator("[data-drill]")).to_have_attribute("data-drill", state)


@BOTH
def test_a_hint_is_drawn_on_the_board_and_one_press_drafts_it(open_screen, device, language):
    screen = open_screen(device, language=language)
    screen.resume(sample_record(76))
    screen.press(screen.button("hint"))
    hints = screen.page.locator("[data-hint]")
    expect(hints).to_have_count(3)
    for number in "123":
        expect(screen.page.locator(f'[data-hinted*="{number}"]').first).to_be_attached()
    expect(hints.first.locator("[data-reasons]")).to_be_visible()
    expect(hints.last).to_be_in_viewport()
    assert screen.axe() == []

    second = screen.api("GET", f"/games/{screen.game}/positions/76/hints")["hints"][1]
    screen.press(hints.nth(1))
    screen.expect_steps(len(second["steps"]))
    screen.confirm()
    screen.expect_turns(77)
    assert screen.api("GET", f"/games/{screen.game}")["log"][-1]["text"] == f"P1 {second['text']}"
    expect(hints).to_have_count(0)


def test_hints_for_an_extreme_set_say_that_they_are_rough(screen):
    start = standard().start.model_copy(update={"yen": 90000})
    edited = standard().model_copy(update={"id": "box", "start": start})
    screen.start("Ana", "Bo", components=write_components(edited))
    screen.page.keyboard.press("h")
    expect(screen.page.locator("[data-rough]")).to_contain_text("rough")


@pytest.mark.server
def test_a_game_between_people_has_a_replay_but_no_analysis(open_screen):
    host, guest = open_screen(), open_screen()
    game = host.api("POST", "/games", {"seats": [{"name": "Ana"}, {"open": True}], "online": {}})[
        "id"
    ]
    guest.api("POST", f"/games/{game}/join", {"name": "Bo"})
    host.api("POST", f"/games/{game}/start", {})
    host.sit_at(game)
    host.expect_steps(0)
    expect(host.button("hint")).to_have_count(0)
    host.visit(f"/games/{game}/turns/0")
    host.expect_turns(0)
    expect(host.page.locator('[data-do="hint"], [data-do="play-on"], [data-strip]')).to_have_count(
        0
    )


@pytest.mark.full
def test_a_replay_is_scrubbed_by_keyboard_and_played_on_from(screen):
    page, record = screen.page, sample_record(sample().turns)
    game = screen.api("POST", "/games/import", record.encode())["id"]
    screen.visit(f"/games/{game}/turns/40")
    screen.expect_turns(40)
    moves = [("ArrowRight", 41), ("End", 115), ("Home", 0), ("ArrowLeft", 0), ("PageDown", 20)]
    for key, turns in [*moves, ("PageDown", 39), ("ArrowLeft", 38)]:
        page.keyboard.press(key)
        screen.expect_turns(turns)
    expect(page).to_have_url(re.compile("/turns/38$"))
    page.reload()
    screen.expect_turns(38)
    expect(screen.piece("space:tokyo:bulb")).to_have_attribute("data-highlighted", "true")
    assert screen.axe() == []

    strip = page.locator('input[type="range"]').bounding_box()
    page.mouse.click(strip["x"] + strip["width"] * 76 / 115, strip["y"] + 10)
    screen.expect_turns(76)
    screen.press(screen.button("play-on"))
    page.locator('select[data-seat="2"]').select_option("easy")
    screen.press(screen.button("start"))
    screen.expect_steps(0)
    assert screen.game != game
    played_on = Game.from_record(screen.api("GET", f"/games/{screen.game}/record"))
    assert played_on.history() == Game.from_record(sample_record(76)).history()
    screen.touch("action:trains", "region:north")
    screen.confirm()
    screen.expect_turns(78)
    assert screen.api("GET", f"/games/{game}/record") == record


@pytest.mark.full
@pytest.mark.parametrize(("device", "language"), [("laptop", "en"), ("phone", "ko")])
def test_a_game_is_reviewed_and_a_mistake_retried(open_screen, device, language):
    screen, game = open_screen(device, language=language), Game.load(LEGAL / "23-2p-whole.nippon")
    page = screen.page
    screen.resume(game.record())
    id = screen.game
    screen.press(screen.button("review"))
    expect(page.locator('[data-review="running"] [data-chances] polyline')).to_have_count(2)
    expect(page.locator('[data-review="complete"]')).to_be_visible(timeout=300_000)
    review = screen.api("GET", f"/games/{id}/review")
    expect(page.locator("[data-lost]")).to_have_text(
        [f"−{t['loss']:.1f}" for t in review["tallies"]]
    )
    expect(page.locator("[data-sources] tfoot td")).to_have_count(3)
    expect(page.locator("[data-better]")).to_have_count(4)
    screen.press(screen.button("every-turn"))
    expect(page.locator("a[data-turn]")).to_have_count(game.turns)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert screen.axe() == []

    number = review["decisive"][0]
    verdict, before = review["verdicts"][number - 1], game.at(number - 1)
    screen.press(page.locator(f'[data-decisive="{number}"] [data-do="see"]'))
    screen.expect_turns(number)
    screen.press(screen.button("better"))
    screen.expect_turns(number - 1)
    screen.press(screen.button("retry"))
    drill_is(screen, "open")
    make(screen, before, verdict["best"]["text"])
    screen.confirm()
    drill_is(screen, "right")
    screen.visit("/drills")
    solved = page.locator(f'[data-mistake="{id}-{number}"]')
    expect(solved).to_have_attribute("data-result", "solved")


@BOTH
@pytest.mark.full
def test_a_drill_is_failed_and_then_solved(open_screen, device, language):
    screen = open_screen(device, language=language)
    screen.visit()
    screen.press(screen.button("drills"))
    screen.press(screen.button("start-shipped"))
    screen.page.wait_for_url(re.compile("/drills/."))
    drill = shipped_drills()[screen.game]
    game = Game.from_record(drill.record)
    drill_is(screen, "open")
    make(screen, game, make_bot("greedy").choose(game))
    screen.confirm()
    drill_is(screen, "wrong")
    expect(screen.page.locator("[data-drill] [data-reasons]")).to_be_visible()
    screen.expect_steps(0)
    assert screen.axe() == []
    make(screen, game, drill.best)
    screen.confirm()
    drill_is(screen, "right")
    screen.press(screen.button("next-drill"))
    expect(screen.page).not_to_have_url(re.compile(drill.id))
    drill_is(screen, "open")
    screen.press(screen.button("solution"))
    drill_is(screen, "shown")
    screen.press(screen.button("to-list"))
    expect(screen.page.locator('[data-solved="shipped"]')).to_contain_text(re.compile(r"\b1\D"))
