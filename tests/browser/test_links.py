import base64
import zlib

import pytest
from playwright.sync_api import expect

from tests.browser.box import find
from tests.browser.sample import sample_record


def packed(text):
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def test_a_link_carries_a_game_to_another_browser_once(open_screen):
    screen, friend = open_screen(), open_screen("phone")
    screen.resume(sample_record(20))
    screen.press(screen.button("settings"))
    screen.press(screen.button("share-game"))
    expect(find(screen, "qr")).to_be_visible()
    link = find(screen, "copyable").text_content()
    for ending in ("", ")."):
        friend.page.goto(link + ending)
        friend.expect_turns(0)
    assert [game["turns"] for game in friend.api("GET", "/games")["games"]] == [20]


@pytest.mark.parametrize(
    ("data", "words"),
    [(packed(sample_record(9))[:-9], "cut short"), (packed("#" * 9_000_000), "more than 500,000")],
    ids=["cut", "oversized"],
)
def test_a_bad_link_is_refused_in_words(screen, data, words):
    screen.visit(f"/#/link/game/{data}")
    expect(screen.page.locator("main")).to_contain_text(words)
