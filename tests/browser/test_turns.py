"""A turn as a draft: what is lit, what is refused and why, and what it will cost."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nippon import Game
from tests.browser.hands import make
from tests.browser.sample import sample, sample_record

CONFORMANCE = Path(__file__).parents[1] / "conformance" / "legal"


def test_a_draft_shows_its_cost_steps_back_and_survives_a_reload(screen):
    screen.start("Mina", "Joon")
    purse, tip = screen.piece("purse:yen").locator("b"), screen.page.get_by_role("tooltip")

    screen.piece("action:produce").click(force=True)
    expect(tip).to_contain_text("Rule A2 You have no factory to run.")

    screen.take("invest")
    screen.piece("factory:clock-2").click(force=True)
    expect(tip).to_contain_text("Rule A1 Clock factory 2 needs knowledge 6. You have 1")
    expect(tip).to_contain_text("Stand-in")
    screen.piece("factory:silk-2").hover()
    expect(tip.locator("[data-preview]")).to_have_text("−6,000+1")

    screen.touch("factory:silk-2")
    screen.page.reload()
    expect(screen.page.locator("[data-draft]")).to_contain_text(
        "Built a silk factory (gives 2 blueprints)"
    )
    expect(purse).to_have_text("6,000")

    screen.press(screen.button("back"))
    screen.expect_steps(1)
    expect(purse).to_have_text("12,000")
    screen.press(screen.button("cancel"))
    screen.expect_steps(0)
    screen.page.reload()
    screen.expect_steps(0)
    screen.expect_turns(0)


def test_a_long_press_explains_a_lit_piece_without_playing_it(open_screen):
    screen = open_screen("phone")
    # As in Safari, which has no such event.
    screen.page.add_init_script("addEventListener('contextmenu', e => e.stopPropagation(), true)")
    screen.start("Mina", "Joon")
    box = screen.piece("consolidate").bounding_box()
    thumb = screen.page.context.new_cdp_session(screen.page)
    point = {"x": box["x"] + 20, "y": box["y"] + 20}
    thumb.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(screen.page.get_by_role("tooltip")).to_contain_text("Consolidate")
    thumb.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.settle()
    screen.expect_steps(0)

    screen.touch("consolidate")
    screen.expect_steps(1)


def test_a_wasteful_turn_is_warned_of_until_that_is_turned_off(screen):
    screen.start("Mina", "Joon")
    screen.touch("consolidate")
    screen.press(screen.button("confirm"))
    expect(screen.dialog("waste")).to_contain_text("12,000 unspent yen will be thrown away.")
    screen.dialog("waste").get_by_role("checkbox").check()
    screen.press(screen.button("confirm-anyway"))
    screen.expect_turns(1)

    screen.touch("consolidate")
    screen.press(screen.button("confirm"))
    screen.expect_turns(2)


def test_a_turn_taken_back_meets_the_same_draw(screen):
    drawing = next(
        turn for turn in sample().history() if any(event.kind == "drawn" for event in turn.events)
    )
    screen.resume(sample_record(drawing.number - 1))
    records = []
    for _ in range(2):
        make(screen, sample().at(drawing.number - 1), str(drawing.turn))
        screen.confirm()
        screen.expect_turns(drawing.number)
        records.append(screen.api("GET", f"/games/{screen.game}/record"))
        screen.press(screen.button("undo"))
        screen.expect_turns(drawing.number - 1)
        screen.settle()
    assert records[0].splitlines()[-1].startswith("draw ")
    assert records[0] == records[1]


def test_rivals_are_watched_turn_by_turn_heard_and_marked_in_the_log(open_screen):
    screen = open_screen(reduced_motion="no-preference", settings={"speed": "slow"})
    screen.start("Mina", *({"name": name, "bot": "greedy"} for name in ("Ann", "Bob", "Cho")))
    screen.take("invest")
    screen.touch("factory:silk-2")
    screen.press(screen.button("confirm"))

    screen.page.wait_for_selector(".flight", state="attached")
    screen.press(screen.button("skip"))
    screen.expect_steps(0)
    screen.expect_turns(4)
    expect(screen.page.locator("[data-log][data-new]")).to_have_count(3)
    heard = screen.page.locator("[data-announcer] p")
    expect(heard).to_contain_text(["Mina built a silk factory", "Ann ", "Bob ", "Cho "])

    screen.page.locator('[data-log="1"] button').hover()
    expect(screen.piece("factory:silk-2")).to_have_attribute("data-highlighted", "true")

    screen.press(screen.button("undo"))
    screen.expect_turns(0)


def test_a_lit_track_keeps_its_name_and_a_factory_to_run_shows_its_price(open_screen):
    screen = open_screen("phone", language="ko")
    screen.resume(sample_record(76))
    expect(screen.piece("advance:mine")).to_have_attribute("data-lit", "also")
    screen.press(screen.page.locator('[data-tab="company"]'))
    track = screen.page.get_by_role("group").filter(has=screen.piece("advance:mine"))
    expect(track.locator("p b")).to_contain_text("석탄", use_inner_text=True)

    runs = (turn for turn in sample().history() if "produce black: bento bulb" in str(turn.turn))
    screen.resume(sample_record(next(runs).number - 1))
    screen.take("produce")
    price = screen.page.locator('[data-choice="run:bento"]').get_by_role("img")
    expect(price).to_have_accessible_name(re.compile(r"석탄 3개 지불, 도시락 \d개 획득"))


@pytest.mark.full
@pytest.mark.parametrize("word", ["bump", "spare", "extra", "advance", "export"])
def test_rare_turns_can_be_made_with_a_thumb(open_screen, word):
    screen = open_screen("phone", language="ko")
    files = (path for path in sorted(CONFORMANCE.glob("*whole.nippon")) if word in path.read_text())
    game = Game.load(next(files))
    turn = next(turn for turn in game.history() if word in str(turn.turn))
    screen.resume(game.at(turn.number - 1).record())
    make(screen, game.at(turn.number - 1), str(turn.turn))
    screen.confirm()
    screen.expect_turns(turn.number)
    played = Game.from_record(screen.api("GET", f"/games/{screen.game}/record")).history()[-1]
    assert played.turn == turn.turn
