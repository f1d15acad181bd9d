"""Who has a seat: the lobby, private links, and what a page shows when a seat is taken away."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.friends import (
    KAKAOTALK,
    banner,
    begin,
    close_dialog,
    field,
    gather,
    move,
    open_lobby,
    open_sheet,
    path_of,
    presence,
    press_for_seat,
    shown_link,
    take_a_seat,
)
from tests.server.support import Running, eventually


def notice(screen):
    return screen.page.locator("[data-notice]")


@pytest.mark.full
def test_a_revoked_seat_and_its_old_link_are_dead_on_an_open_page(open_screen):
    host, guest = open_screen(), open_screen("phone")
    game = gather(host, guest)
    move(host, game)
    old = guest.api("POST", f"/games/{game}/seats/2/link")["url"]
    guest.expect_steps(0)
    guest.touch("consolidate")

    open_sheet(host, "people")
    press_for_seat(host, 2, "reissue")
    host.press(host.button("yes"))
    expect(host.dialog("reissued")).to_be_visible()
    expect(banner(guest, "unseated")).to_be_visible()
    expect(guest.page.locator("[data-watching]")).to_be_visible()
    assert guest.lit() == []

    asked = []
    guest.page.on("request", lambda request: asked.append(request.url))
    guest.page.goto(old)
    expect(notice(guest)).to_contain_text("expired or been replaced")
    guest.page.goto(new := shown_link(host))
    guest.expect_steps(1)
    assert "#" not in guest.page.url
    assert [url for url in asked if new.partition("=")[2] in url.partition("#")[0]] == []


@pytest.mark.full
def test_a_removed_player_leaves_a_table_without_spectators(open_screen):
    host, guest, stranger = open_screen(), open_screen(), open_screen()
    game = gather(host, guest, spectators=False)
    stranger.visit(f"/games/{game}")
    expect(stranger.page.locator("[data-problem]")).to_contain_text("not open to you")
    open_sheet(guest, "people")
    expect(guest.page.locator('[data-do="remove"], [data-do="reissue"]')).to_have_count(0)

    open_sheet(host, "people")
    press_for_seat(host, 2, "remove")
    host.press(host.button("yes"))
    expect(guest.page.locator("[data-problem]")).to_contain_text("your seat has left this browser")
    expect(presence(host, 2)).to_have_attribute("data-presence", "removed")
    move(host, game)
    host.expect_turns(2)


@pytest.mark.full
def test_a_seat_is_carried_out_of_kakaotalk_and_on_to_a_laptop(open_screen):
    host, laptop = open_screen(), open_screen()
    kakao = open_screen("phone", language="ko", user_agent=KAKAOTALK)
    phone = open_screen("phone", language="ko")
    game = open_lobby(host, spare=1)
    take_a_seat(kakao, f"{host.url}/games/{game}", "준")
    expect(banner(kakao, "in-app")).to_contain_text("카카오톡")
    kakao.press(kakao.button("carry-out"))
    way_out = urlsplit(kakao.button("leave-app").get_attribute("href"))
    assert way_out[:3] == ("kakaotalk", "web", "/openExternal")

    phone.page.goto(parse_qs(way_out.query)["url"][0])
    expect(phone.button("leave")).to_be_visible()
    expect(banner(phone, "in-app")).to_have_count(0)
    expect(banner(kakao, "unseated")).to_be_visible()

    phone.press(phone.button("seat-link"))
    laptop.visit("/online")
    field(laptop, "link").fill(f"내 자리: {shown_link(phone)} ")
    laptop.press(laptop.button("open-link"))
    expect(laptop.page.locator('[data-seat="2"]')).to_contain_text("You")
    expect(banner(phone, "unseated")).to_be_visible()


@pytest.mark.full
def test_the_host_runs_the_lobby(open_screen):
    host, guest = open_screen(), open_screen("phone")
    game = open_lobby(host, spare=3)
    host.visit(f"/games/{game}")
    expect(host.button("start")).to_be_disabled()
    guest.visit(f"/games/{game}")
    field(guest, "name").fill(" mina")
    expect(guest.button("join")).to_be_disabled()
    take_a_seat(guest, host.page.url, "Troll")

    press_for_seat(host, 2, "remove")
    host.press(host.button("yes"))
    expect(guest.page.locator("[data-barred]")).to_be_visible()
    host.press(host.button("readmit"))
    expect(banner(guest, "unseated")).to_be_visible()
    guest.press(guest.button("join"))
    guest.press(guest.button("leave"))
    expect(guest.button("join")).to_be_visible()
    expect(banner(guest, "unseated")).to_be_hidden()
    guest.press(guest.button("join"))
    guest.press(guest.button("edit-seat"))
    field(guest, "name").fill("MINA")
    expect(guest.button("save-seat")).to_be_disabled()
    field(guest, "name").fill("Joon")
    guest.page.get_by_label("Wave").check()
    guest.press(guest.button("save-seat"))

    host.press(host.button("change-rules"))
    host.page.get_by_label("Days a turn").check()
    host.page.get_by_label("3 days").check()
    expect(guest.page.locator("[data-rules]")).to_contain_text("3 days a turn")
    host.page.get_by_label("Who plays seat 3").select_option(index=1)
    expect(host.button("start")).to_have_text("Start with 3 players")
    host.press(host.button("start"))
    expect(guest.page.locator('[data-piece^="company:"]')).to_have_count(3)
    expect(guest.page.locator("[data-clock]:not([data-running])")).to_have_text("3d 0h")
    seats = host.api("GET", f"/games/{game}")["seats"]
    assert ("Joon", "teal") in [(seat["name"], seat["colour"]) for seat in seats]


@pytest.mark.full
def test_the_hosts_quick_changes_add_up_on_a_slow_line(open_screen):
    host, held = open_screen(), []
    host.visit(f"/games/{open_lobby(host, spare=1)}")
    host.press(host.button("change-rules"))
    host.page.route("**/settings", lambda route: held.append(route), times=1)
    field(host, "hints").check()
    field(host, "spectators").uncheck()
    eventually(lambda: host.page.wait_for_timeout(20) or held)[0].continue_()
    expect(host.page.locator("[data-rules] li")).to_have_text(
        [
            "No clock",
            "Hints and review are allowed",
            "No spectators",
            "The component set “standard-1”",
        ]
    )


@pytest.mark.full
def test_two_friends_reach_for_the_last_seat_and_the_host_closes_the_table(open_screen):
    host, first, second = open_screen(), open_screen(), open_screen()
    game = open_lobby(host, spare=1)
    second.visit(f"/games/{game}")
    field(second, "name").fill("Ana")

    def be_overtaken(route):
        first.api("POST", f"/games/{game}/join", {"name": "Joon"})
        route.continue_()

    second.page.route("**/join", be_overtaken)
    second.press(second.button("join"))
    expect(notice(second)).to_contain_text("Every seat is taken")
    expect(second.page.locator("[data-seat] b")).to_have_text(["Mina", "Joon"])

    host.visit(f"/games/{game}")
    for button in ("change-rules", "close-table", "yes"):
        host.press(host.button(button))
    expect(second.page.locator("[data-problem]")).to_contain_text("This table was closed")


@pytest.mark.full
def test_only_the_operator_is_offered_the_home_network(open_screen, tmp_path):
    server = Running(data=tmp_path)
    # A second loopback address stands in for the home network.
    server.services.network.addresses = lambda: ["127.0.0.2"]
    try:
        operator, visitor = open_screen(url=server.url), open_screen(url=server.url)
        operator.page.goto(server.server.operator_link())
        expect(operator.button("play-online")).to_be_visible()
        game = open_lobby(operator, spare=1)
        for screen in (operator, visitor):
            screen.visit(f"/games/{game}")
            expect(screen.page.locator("[data-reach=computer]")).to_be_visible()
        expect(visitor.button("open-network")).to_have_count(0)
        expect(operator.page.get_by_text("firewall may ask")).to_be_visible()

        operator.press(operator.button("open-network"))
        expect(operator.page.get_by_alt_text("QR code")).to_be_visible()
        home = server.url.replace("127.0.0.1", "127.0.0.2")
        link = f"{home}/games/{game}"
        expect(operator.page.locator("[data-copyable]")).to_have_text(link)
        phone = open_screen("phone", url=home)
        take_a_seat(phone, link, "Joon")
        operator.press(operator.button("start"))
        expect(phone.table).to_be_visible()

        open_sheet(operator, "people")
        operator.press(operator.page.get_by_text("Open to the home network"))
        operator.press(operator.button("close-network"))
        close_dialog(operator)
        expect(phone.page.locator("[data-reconnecting]")).to_be_visible()
        operator.press(banner(operator, "network").get_by_text("Open it"))
        operator.press(operator.button("open-network"))
        expect(phone.page.locator("[data-reconnecting]")).to_be_hidden()
    finally:
        server.close()


@pytest.mark.full
def test_a_spectator_can_touch_nothing_and_lists_nothing(open_screen):
    host, guest, spectator = open_screen(), open_screen(), open_screen()
    game = begin(host, guest)
    host.sit_at(game)
    spectator.visit(path_of(host.page.url))
    host.touch("consolidate")
    open_sheet(host, "people")
    expect(host.page.locator("[data-spectators]")).to_have_text("One spectator")
    expect(spectator.page.locator("[data-watching]")).to_be_visible()
    expect(spectator.page.locator('[data-draft], [data-do="undo"]')).to_have_count(0)
    assert spectator.lit() == []

    close_dialog(host)
    host.confirm()
    spectator.expect_turns(1)
    spectator.visit()
    expect(spectator.page.get_by_text("No games yet")).to_be_visible()
