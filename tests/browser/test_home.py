"""Starting, keeping and finding games."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sample import sample_record


def test_a_new_game_has_the_seats_and_rules_chosen(screen):
    screen.visit()
    screen.press(screen.button("new-game"))
    screen.page.get_by_label("3 players").check()
    screen.page.get_by_label("Name of seat 1").fill("Mina")
    screen.page.get_by_label("Name of seat 2").fill("소나무")
    screen.page.get_by_label("Who plays seat 2").select_option("")
    screen.page.get_by_label("Colour of seat 1").click()
    screen.page.get_by_label("Move seat 2 earlier").click()
    screen.page.get_by_label("When no row is left").check()
    screen.page.get_by_label("No", exact=True).check()
    screen.press(screen.button("start"))

    screen.expect_steps(0)
    game = screen.api("GET", f"/games/{screen.game}")
    seats = [(seat["name"], seat["colour"], bool(seat["bot"])) for seat in game["seats"]]
    assert seats == [
        ("소나무", "pine", False),
        ("Mina", "plum", False),
        ("Persimmon", "persimmon", True),
    ]
    assert game["options"] == {"round_end": "empty-slot", "final_reward": False}


def test_a_record_is_imported_exported_and_deleted(screen):
    def choose(text):
        file = {"name": "금요일.nippon", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        screen.button("import").set_input_files(file)

    record = sample_record(30)
    screen.visit()
    choose(record + "P1 sing\n")
    line = len(record.splitlines()) + 1
    expect(screen.page.locator("[data-notice]")).to_contain_text(f"Line {line}:")
    choose(record)
    screen.expect_turns(30)
    game = screen.game

    screen.press(screen.button("home"))
    expect(screen.page.locator("[data-game] h3")).to_have_text("금요일")
    assert screen.exported().decode().replace("title: 금요일\n", "") == record
    screen.press(screen.button("delete"))
    screen.press(screen.button("delete-for-good"))
    expect(screen.page.get_by_text("No games yet")).to_be_visible()
    screen.visit(f"/games/{game}")
    expect(screen.page.locator("[data-problem]")).to_be_visible()


@pytest.mark.server
def test_the_printed_link_brings_games_back_to_a_new_browser(open_screen, server):
    lost, new = open_screen(), open_screen()
    lost.start("Mina", "Joon")
    new.visit(re.search(r"/#claim=\S+", server.output.read_text(encoding="utf-8"))[0])
    expect(new.page.locator(f'[data-game="{lost.game}"]')).to_be_visible()
    assert "#" not in new.page.url


def test_the_language_follows_the_browser_and_changes_mid_turn(open_screen):
    screen = open_screen(language="ko-KR")
    screen.start("민아", "준")
    screen.take("invest")
    prompt = screen.page.locator("[data-prompt]")
    expect(prompt).to_have_text("민아: 지을 공장을 고르세요")
    screen.press(screen.button("settings"))
    screen.page.get_by_label("English").check()
    expect(prompt).to_have_text("민아: Choose a factory to build")
    expect(screen.page.locator("html")).to_have_attribute("lang", "en")
