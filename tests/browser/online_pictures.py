"""Screenshots of online play: `python -m tests.browser.online_pictures FOLDER [PATTERN]`.

They are named like `phone-ko-light-lobby.png`, and PATTERN picks among `phone-ko-light` etc.
"""

import itertools
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from nippon.server.benchmarks.processes import ServerProcess
from tests.browser.friends import banner, begin, move, open_lobby, open_sheet
from tests.browser.screen import DEVICES, Screen, launch_chromium
from tests.server.support import eventually

NAMES = {"en": ("Mina", "Joon", "Ana Luísa"), "ko": ("민아", "준", "보드게임왕 서연")}
TALK = {
    "en": ("Sorry, the bus was late!", "No hurry. Who is taking the silk factory?"),
    "ko": ("버스가 늦어서 미안해요!", "천천히 해요. 비단 공장은 누가 가져가요?"),
}
CLOCK = {"kind": "live", "seconds": 1800, "increment": 30, "on_timeout": "bot"}


def tour(me, friend, other, language):
    """Leads `me` through every page and sheet of online play, and yields the name of each."""
    names = NAMES[language]
    me.visit("/online")
    me.page.locator('[name="clock"][value="live"]').check()
    yield "open"

    game = open_lobby(friend, spare=3, names=names[1:], clock=CLOCK)
    me.visit(f"/games/{game}")
    expect(me.page.locator("[data-copyable]")).to_be_visible()
    yield "invited"

    game = open_lobby(me, friend, other, spare=1, names=names, clock=CLOCK)
    for screen, text in zip((friend, other), TALK[language], strict=True):
        screen.api("POST", f"/games/{game}/chat", {"text": text})
    me.visit(f"/games/{game}")
    expect(me.page.locator("[data-copyable]")).to_be_visible()
    yield "lobby"

    me.api("PATCH", f"/games/{game}/seats/4", {"bot": "greedy"})
    me.api("POST", f"/games/{game}/start", {})
    move(me, game)
    me.expect_turns(1)
    friend.api("POST", f"/games/{game}/chat", {"text": TALK[language][0]})
    expect(me.page.locator("[data-unread]")).to_be_visible()
    yield "waiting"

    me.press(me.button("plan"))
    me.expect_steps(0)
    me.take("invest")
    yield "plan"

    me.press(me.button("keep-plan"))
    friend.api("POST", f"/games/{game}/proposals", {"kind": "pause"})
    expect(banner(me, "proposal")).to_be_visible()
    yield "proposal"

    me.press(me.button("decline"))
    me.press(me.button("chat"))
    yield "chat"

    me.page.keyboard.press("Escape")
    open_sheet(me, "people")
    expect(me.page.locator("[data-copyable]")).to_be_attached()
    yield "people"

    me.press(me.button("seat-link"))
    expect(me.dialog("own")).to_be_visible()
    yield "link"

    me.page.keyboard.press("Escape")
    me.press(me.page.locator('[data-sheet="alerts"]'))
    yield "alerts"

    # Bots finish the game for those who resign.
    for seat, screen in enumerate((me, friend, other), 1):
        screen.api("POST", f"/games/{game}/seats/{seat}/resign")
    begin(me, friend, names=names)
    eventually(lambda: me.api("GET", "/me/history")["games"], patience=120)
    me.visit()
    expect(me.page.locator("[data-waiting]")).to_be_visible()
    yield "home"

    me.press(me.button("history"))
    expect(me.page.locator("[data-people]")).to_be_visible()
    yield "history"


def take_pictures(url, folder, pattern=""):
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for device, language, scheme in itertools.product(DEVICES, NAMES, ("light", "dark")):
            if not re.search(pattern, prefix := f"{device}-{language}-{scheme}"):
                continue
            me = Screen.open(browser, url, device, language=language, color_scheme=scheme)
            friends = [Screen.open(browser, url) for _ in range(2)]
            for scene in tour(me, *friends, language):
                me.page.wait_for_timeout(200)
                me.page.screenshot(path=Path(folder) / f"{prefix}-{scene}.png", full_page=True)
            print(prefix, *me.faults)
            for screen in (me, *friends):
                screen.page.context.close()


if __name__ == "__main__":
    # The address is only printed in links, so that they have a QR code.
    options = ("--public-url", "https://nippon.example")
    with tempfile.TemporaryDirectory() as data, ServerProcess(Path(data), None, *options) as server:
        take_pictures(server.url, *sys.argv[1:])
