"""Rated games, the profile, challenges and the end of a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import make
from tests.browser.sample import sample, sample_record


def test_play_now_is_rated_and_giving_up_shows_in_the_profile(open_screen):
    screen = open_screen("phone", language="ko")
    screen.visit()
    screen.press(screen.button("quick-start"))
    screen.press(screen.button("rated"))
    expect(screen.button("hint")).to_have_count(0)
    screen.press(screen.button("resign"))
    screen.press(screen.button("yes"))
    change = screen.page.locator("[data-given-up] [data-rating-change] a")
    expect(change).to_contain_text("첫 레이팅")
    screen.press(change)
    expect(screen.page.locator("[data-rating]")).to_have_attribute("data-rating", "1")
    expect(screen.page.locator("[data-level]")).to_have_count(8)
    expect(screen.page.locator("[data-insights]")).to_have_attribute("data-insights", "0")
    assert screen.axe() == []


def test_a_challenge_starts_with_its_goal_and_its_solution_opens_on_the_board(screen):
    screen.visit("/challenges")
    challenges = screen.page.locator("[data-challenge]")
    expect(challenges).to_have_count(12)
    screen.press(challenges.first.locator('[data-do="start"]'))
    expect(screen.page.locator("[data-goal]")).to_have_attribute("data-goal", "open")
    turns = screen.table.get_attribute("data-turns")
    screen.page.go_back()
    screen.press(challenges.first.locator('[data-do="solution"]'))
    expect(screen.page).to_have_url(re.compile("/analysis"))
    screen.expect_turns(turns)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.full
def test_the_end_is_counted_up_unless_motion_is_reduced(open_screen, motion):
    screen = open_screen(reduced_motion=motion, settings={"speed": "slow"})
    last = sample().turns - 1
    screen.resume(sample_record(last))
    make(screen, sample().at(last), sample().history()[last].turn)
    screen.confirm()
    if motion != "reduce":
        screen.press(screen.button("skip-count"))
    expect(screen.page.locator("[data-decided]")).to_be_visible()
    with screen.page.expect_download() as download:
        screen.press(screen.button("picture"))
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


@pytest.mark.server
def test_a_second_device_joins_by_the_profiles_link(open_screen):
    laptop, phone = open_screen(), open_screen("phone")
    laptop.start("Mina", "Joon")
    game = laptop.game
    laptop.visit("/profile")
    laptop.press(laptop.button("link-device"))
    expect(laptop.dialog("device").locator("svg, img").last).to_be_visible()
    link = laptop.dialog("device").locator("[data-copyable]").inner_text()
    phone.visit("/" + link.split("/", 3)[3])
    expect(phone.dialog("confirm")).to_be_visible()
    assert phone.api("GET", "/games")["games"] == []
    phone.press(phone.button("yes"))
    expect(phone.page.locator(f'[data-game="{game}"]')).to_be_visible()
