"""Friends play by invitation, through their pages alone."""

import pytest
from playwright.sync_api import expect

from nippon import Game
from tests.browser.friends import (
    PLAIN_HTTP,
    Signal,
    field,
    presence,
    shown_link,
    take_a_seat,
)
from tests.browser.player import Player

SCORINGS = 3


class Evening:
    """Mina invites Joon, who is on a phone with a poor signal, Ana and a bot."""

    def __init__(self, open_screen, signal):
        self.signal = signal
        self.host, self.other = open_screen(), open_screen()
        self.phone = open_screen("phone", language="ko", url=signal.url)
        self.screens = (self.host, self.phone, self.other)
        self.players = [Player(screen, seed) for seed, screen in enumerate(self.screens)]
        for screen in self.screens:
            screen.page.add_init_script(PLAIN_HTTP)

    def invite(self):
        host, page = self.host, self.host.page
        host.visit()
        host.press(host.button("play-online"))
        field(host, "name").fill("Mina")
        page.get_by_label("Live", exact=True).check()
        host.press(host.button("open-table"))

        assert page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
        host.press(host.button("copy"))
        expect(host.button("copy")).to_have_text("Copied")
        field(host, "message").press("ControlOrMeta+v")
        expect(field(host, "message")).to_have_value(link := shown_link(host))
        assert link == page.url

        take_a_seat(self.phone, link, "준")
        take_a_seat(self.other, link, "Ana")
        expect(self.phone.page.locator("[data-rules]")).to_contain_text("30분")
        expect(self.phone.button("start")).to_have_count(0)
        page.get_by_label("Who plays seat 4").select_option(index=1)
        expect(page.locator("[data-seat] b")).to_have_text(["Mina", "준", "Ana", "Wave"])
        field(host, "shuffle").uncheck()
        host.press(host.button("start"))
        expect(page).to_have_title("● Your turn · Mina · 준 · Ana · Wave · Nippon")

    def play(self, seat):
        player = self.players[seat - 1]
        assert player.wait_for_turn()
        player.play_turn()

    def play_a_round(self):
        for seat in (1, 2, 3):
            self.play(seat)

    def play_a_round_out_of_reach(self):
        """The phone misses three turns, and is never reloaded."""
        phone, reconnecting = self.phone, self.phone.page.locator("[data-reconnecting]")
        self.play(1)
        self.play(2)
        phone.page.evaluate("window.sameAsEver = true")
        self.signal.lose()
        expect(reconnecting).to_be_visible()
        expect(presence(self.host, 2)).to_have_attribute("data-presence", "away")
        self.play(3)
        self.play(1)
        turns = self.view()["turns"]
        assert int(phone.table.get_attribute("data-turns")) == turns - 3

        self.signal.regain()
        assert self.players[1].wait_for_turn()
        phone.expect_turns(turns)
        expect(reconnecting).to_be_hidden()
        expect(presence(self.host, 2)).to_have_attribute("data-presence", "here")
        assert phone.page.evaluate("window.sameAsEver")
        self.play(2)
        self.play(3)

    def view(self):
        return self.host.api("GET", f"/games/{self.host.game}")


@pytest.fixture
def evening(open_screen, server):
    with Signal(server) as signal:
        evening = Evening(open_screen, signal)
        evening.invite()
        yield evening


def test_an_invitation_and_the_first_turns(evening):
    evening.play_a_round_out_of_reach()
    for screen in evening.screens:
        screen.expect_turns(8)


@pytest.mark.full
def test_three_browsers_and_a_bot_play_a_whole_game(evening):
    host, phone, _ = evening.screens
    for _ in range(3):
        evening.play_a_round()
        evening.play_a_round_out_of_reach()
    while (view := evening.view())["status"] == "playing":
        if (seat := view["scene"]["position"]["to_move"]) == 4:
            host.page.wait_for_timeout(100)
        else:
            evening.play(seat)

    for player in evening.players:
        assert not player.wait_for_turn()
        assert player.scorings == SCORINGS
    game = Game.from_record(phone.exported())
    assert game.is_over
    totals = [str(score.total).replace("-", "−") for score in game.scores()]
    for screen in evening.screens:
        for seat, total in enumerate(totals, 1):
            expect(screen.page.locator(f'[data-total="{seat}"]')).to_have_text(total)

    host.press(host.button("rematch"))
    expect(host.page.locator("[data-seat] b")).to_have_text(["준", "Ana", "Wave", "Mina"])
    phone.page.keyboard.press("Escape")
    phone.press(phone.button("to-rematch"))
    expect(phone.button("leave")).to_be_visible()
    assert phone.game == host.game

    host.visit()
    host.press(host.button("history"))
    people = host.page.locator("[data-people] tbody tr")
    expect(people).to_have_count(4)
    for name, total in zip(("Mina", "준", "Ana", "Bot"), totals, strict=True):
        cells = people.filter(has_text=name).locator("td")
        expect(cells.nth(1)).to_have_text("1")
        expect(cells.last).to_have_text(total)
    expect(host.page.locator("[data-past]")).to_have_count(1)
