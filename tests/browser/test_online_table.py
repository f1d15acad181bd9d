"""At a shared table: chat, plans, consent, clocks and a phone that slept."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import (
    Signal,
    banner,
    begin,
    close_dialog,
    field,
    gather,
    move,
    open_lobby,
    open_sheet,
    presence,
    say,
    shown_link,
)
from tests.browser.test_faults import MARKUP

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


def prompt(screen):
    return screen.page.locator("[data-prompt]")


def said(screen):
    return screen.page.locator("[data-said]")


def build(screen, factory):
    screen.take("invest")
    screen.touch(f"factory:{factory}")


@pytest.mark.full
def test_markup_stays_text_and_korean_is_sent_once_and_whole(open_screen):
    host, guest = open_screen(), open_screen("phone", language="ko")
    game = open_lobby(host, guest, names=(MARKUP, f"<i>{MARKUP}"), title=f"<i>{MARKUP}")

    def expect_only_text(screen, place):
        expect(screen.page.locator(place).first).to_contain_text(MARKUP)
        expect(screen.page.locator('i:has(img), img[src="x"]')).to_have_count(0)

    guest.visit(f"/games/{game}")
    sent = []
    guest.page.on("request", lambda ask: ask.url.endswith("/chat") and sent.append(ask.post_data))
    field(guest, "message").focus()
    keyboard = guest.page.context.new_cdp_session(guest.page)
    keyboard.send("Input.insertText", {"text": "안녕하세"})
    keyboard.send("Input.imeSetComposition", {"text": "요", "selectionStart": 1, "selectionEnd": 1})
    # An input method takes the first Enter for itself, commits, and then passes one on.
    enter = {"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    keyboard.send("Input.dispatchKeyEvent", enter)
    keyboard.send("Input.insertText", {"text": "요"})
    guest.page.keyboard.press("Enter")
    expect(said(guest)).to_contain_text(["안녕하세요"])
    # A thumb sends while the last syllable is still being composed.
    keyboard.send("Input.imeSetComposition", {"text": "네", "selectionStart": 1, "selectionEnd": 1})
    guest.press(guest.button("send"))
    expect(said(guest)).to_have_count(2)
    expect(field(guest, "message")).to_have_value("")
    assert [json.loads(body)["text"] for body in sent] == ["안녕하세요", "네"]
    for place in ("[data-seat]", "[data-chat] .notice", "[data-lobby] h2"):
        expect_only_text(guest, place)

    host.api("POST", f"/games/{game}/start", {})
    host.visit()
    expect_only_text(host, "[data-waiting]")
    expect_only_text(guest, "[data-prompt]")
    host.api("POST", f"/games/{game}/chat", {"text": MARKUP})
    expect_only_text(guest, "[data-bubble]")
    expect(guest.page.locator("[data-unread]")).to_have_text("1")
    guest.press(guest.button("remind"))
    expect_only_text(guest, "[data-copyable]")
    close_dialog(guest, "reminder")
    host.api("POST", f"/games/{game}/proposals", {"kind": "pause"})
    expect_only_text(guest, "[data-banner=proposal]")
    guest.press(guest.button("chat"))
    expect_only_text(guest, "[data-said]:last-of-type, [data-said]:nth-last-child(2)")
    expect(guest.page.locator("[data-unread]")).to_have_count(0)


@pytest.mark.full
def test_a_message_whose_answer_is_lost_is_kept_and_said_once(open_screen):
    host, guest, spectator = open_screen(), open_screen(), open_screen()
    game = begin(host, guest)
    spectator.sit_at(game)
    spectator.press(spectator.button("chat"))
    field(spectator, "speaker").fill("Mina")
    spectator.page.route("**/chat", lambda route: (route.fetch(), route.abort()), times=1)
    say(spectator, "good luck")
    expect(spectator.page.locator("[data-notice]")).to_contain_text("does not answer")
    expect(field(spectator, "message")).to_have_value("good luck")
    field(spectator, "message").press("Enter")
    say(spectator, "all")
    lines = ["Mina (watching) good luck", "Mina (watching) all"]
    expect(said(spectator)).to_have_text(lines)


@pytest.mark.full
def test_a_rivals_move_does_not_interrupt_typing(open_screen):
    host, guest = open_screen(), open_screen()
    game = begin(host, guest)
    guest.sit_at(game)
    guest.press(guest.button("chat"))
    guest.page.keyboard.type("ni")
    move(host, game)
    guest.expect_steps(0)
    guest.page.keyboard.type("ce\n")
    expect(said(guest)).to_have_text(["Joon nice"])


@pytest.mark.full
def test_a_plan_is_private_outlives_a_reload_and_becomes_the_draft(open_screen):
    host, guest = open_screen(), open_screen()
    game = begin(host, guest)
    guest.sit_at(game)
    guest.press(guest.button("plan"))
    guest.expect_steps(0)
    build(guest, "silk-1")
    expect(prompt(guest)).to_have_text("Your plan is ready")
    expect(guest.button("confirm")).to_have_count(0)
    guest.press(guest.button("keep-plan"))
    expect(prompt(guest)).to_have_text("Waiting for Mina, who is away")
    assert host.api("GET", f"/games/{game}")["scene"]["position"]["companies"][1]["factories"] == []

    guest.page.reload()
    expect(guest.button("plan")).to_have_text("My plan")
    move(host, game)
    expect(guest.page.locator("[data-draft]")).to_contain_text("silk")
    guest.confirm()
    guest.expect_turns(2)

    # A plan for the turn after is not the draft of a turn that is taken back.
    guest.press(guest.button("plan"))
    guest.expect_steps(0)
    guest.touch("consolidate")
    guest.press(guest.button("keep-plan"))
    guest.press(guest.button("undo"))
    guest.expect_turns(1)
    expect(prompt(guest)).to_have_text("Take a worker, or consolidate")
    guest.settle()
    guest.expect_steps(0)


@pytest.mark.full
def test_a_plan_gives_up_what_a_rival_takes(open_screen):
    host, second, third = open_screen(), open_screen(), open_screen("phone")
    game = begin(host, second, third)
    for screen in (host, third):
        screen.sit_at(game)
    third.press(third.button("plan"))
    third.expect_steps(0)
    build(third, "silk-1")
    build(host, "silk-1")
    host.confirm()
    expect(third.page.locator("[data-notice]")).to_contain_text("taken out of your plan")
    expect(prompt(third)).to_contain_text("Plan: ")
    assert "factory:silk-1" not in third.lit()


@pytest.mark.full
def test_a_turn_is_taken_back_freely_and_then_by_consent(open_screen):
    host, guest = open_screen(), open_screen("phone")
    game = gather(host, guest)
    move(host, game)
    guest.expect_turns(1)
    host.press(host.button("undo"))
    guest.expect_turns(0)

    move(host, game)
    move(guest, game)
    host.expect_turns(2)
    for screen, answer in ((guest, "decline"), (host, "withdraw"), (guest, "agree")):
        host.expect_turns(2)
        host.press(host.button("undo"))
        expect(banner(guest, "proposal")).to_contain_text("Mina asks to take back the last 2 turns")
        expect(guest.page).to_have_title(re.compile("^● Your answer"))
        screen.press(screen.button(answer))
        for each in (host, guest):
            expect(banner(each, "proposal")).to_be_hidden()
    host.expect_turns(0)
    guest.expect_turns(0)


@pytest.mark.full
def test_a_table_pauses_goes_on_and_is_abandoned(open_screen):
    host, guest = open_screen(), open_screen("phone")
    gather(host, guest, clock={"kind": "live", "seconds": 600})
    clock = guest.page.locator('[data-clock="1"]')
    expect(clock).to_have_text(re.compile(r"^9:\d\d$"))
    host.touch("consolidate")

    open_sheet(guest, "people")
    guest.press(guest.button("pause"))
    host.press(host.button("agree"))
    expect(prompt(host)).to_have_text("The game is paused")
    expect(guest.page.locator("[data-running]")).to_have_count(0)
    assert host.lit() == []
    guest.press(guest.button("go-on"))
    host.press(host.button("agree"))
    expect(clock).to_have_attribute("data-running", "true")
    host.expect_steps(1)

    open_sheet(host, "people")
    host.press(host.button("abandon"))
    host.press(host.button("yes"))
    guest.press(guest.button("agree"))
    expect(guest.dialog("question")).to_contain_text("ends for good")
    guest.press(guest.button("yes"))
    expect(prompt(host)).to_have_text("The game was abandoned")
    guest.visit()
    expect(guest.page.locator("[data-game]")).to_contain_text("Abandoned")


@pytest.mark.full
def test_a_late_player_takes_the_seat_back_and_then_resigns(open_screen):
    host, guest = open_screen("phone"), open_screen()
    # Both run out, so the table pauses itself and waits however slow this computer is.
    # A return grants these seconds again, and they must last until the other screen has shown it.
    game = begin(host, guest, clock={"kind": "live", "seconds": 10, "on_timeout": "bot"})
    for screen in (host, guest):
        screen.sit_at(game)
        expect(banner(screen, "timeout")).to_be_visible()
    expect(presence(guest, 1)).to_have_attribute("data-presence", "timeout")
    host.press(host.button("return"))
    host.expect_steps(0)
    expect(presence(guest, 1)).to_have_attribute("data-presence", "here")

    open_sheet(guest, "people")
    guest.press(guest.button("resign"))
    guest.press(guest.button("yes"))
    expect(banner(guest, "resigned")).to_be_visible()
    expect(presence(host, 2)).to_have_attribute("data-presence", "resigned")


@pytest.mark.full
def test_a_phone_that_slept_finds_its_socket_dead_and_catches_up(open_screen, server):
    with Signal(server) as signal:
        host, phone = open_screen(), open_screen("phone", url=signal.url)
        game = begin(host, phone)
        phone.sit_at(game)
        phone.press(phone.button("remind"))
        reminder = f"Mina, it’s your turn in Nippon! (Mina · Joon)\n{server.url}/games/{game}"
        assert shown_link(phone) == reminder
        close_dialog(phone, "reminder")

        signal.fall_silent()
        move(host, game)
        host.api("POST", f"/games/{game}/chat", {"text": "wake up"})
        phone.expect_turns(0)
        phone.page.evaluate(WAKE)
        phone.expect_turns(1)
        expect(phone.page.locator("[data-unread]")).to_have_text("1")
