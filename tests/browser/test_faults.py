"""Faults that other digital games have had, as one screen meets them."""

import json

import pytest
from playwright.sync_api import expect

from nippon.server.benchmarks.processes import ServerProcess

MARKUP = "<img src=x onerror=alert(1)>"


def draft_a_factory(screen, factory="silk-2"):
    screen.take("invest")
    screen.touch(f"factory:{factory}")


def cut_the_socket(screen):
    """Returns a function that mends it."""
    line = {"up": True, "sockets": []}

    def connect(socket):
        if line["up"]:
            socket.connect_to_server()
            line["sockets"].append(socket)
        else:
            socket.close()

    screen.page.route_web_socket("**/socket*", connect)
    screen.page.reload()
    expect(screen.table).to_be_visible()
    line["up"] = False
    line["sockets"][0].close()
    expect(screen.page.locator("[data-reconnecting]")).to_be_visible()
    return lambda: line.update(up=True)


def test_a_double_click_moves_once_with_no_clipboard_or_random_uuid(screen):
    screen.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID"
    )
    screen.visit("/new")
    screen.page.get_by_label("2 players").check()
    screen.page.get_by_label("Who plays seat 2").select_option("")
    screen.button("start").dblclick()
    screen.expect_steps(0)
    assert screen.page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
    assert len(screen.api("GET", "/games")["games"]) == 1

    screen.take("trains")
    screen.touch("region:north")
    screen.button("confirm").dblclick()
    screen.expect_turns(1)
    screen.settle()
    assert screen.api("GET", f"/games/{screen.game}")["turns"] == 1


@pytest.mark.full
def test_a_second_tab_follows_and_its_draft_gives_way(screen):
    screen.start("Mina", "Joon")
    tab = screen.second_tab()
    draft_a_factory(tab, "paper-1")
    screen.page.bring_to_front()
    draft_a_factory(screen)
    screen.confirm()
    tab.expect_turns(1)
    tab.expect_steps(0)
    expect(tab.page.locator("[data-log]")).to_contain_text("silk factory")


def test_a_stale_tab_is_refused_and_a_cut_socket_catches_up(screen):
    screen.start("Mina", "Joon")
    mend = cut_the_socket(screen)
    draft_a_factory(screen)

    def rival_moves():
        version = screen.api("GET", f"/games/{screen.game}")["version"]
        screen.api(
            "POST", f"/games/{screen.game}/turns", {"version": version, "text": "consolidate"}
        )

    rival_moves()
    screen.confirm()
    expect(screen.page.locator("[data-notice]")).to_contain_text("moved on")
    screen.expect_turns(1)
    expect(screen.page.locator("[data-log]")).to_contain_text("Mina consolidated")

    rival_moves()
    mend()
    screen.expect_turns(2)
    expect(screen.page.locator("[data-reconnecting]")).to_be_hidden()


@pytest.mark.full
def test_a_killed_server_costs_neither_a_turn_nor_a_draft(open_screen, tmp_path):
    with ServerProcess(tmp_path) as server:
        screen = open_screen(url=server.url)
        screen.start("Mina", "Joon")
        draft_a_factory(screen)
        screen.confirm()
        draft_a_factory(screen, "paper-1")
        server.kill()
        screen.confirm()
        expect(screen.page.locator("[data-notice]")).to_contain_text("does not answer")

        server.start()
        expect(screen.page.locator("[data-reconnecting]")).to_be_hidden()
        screen.confirm()
        expect(screen.page.locator("[data-log]")).to_contain_text(["paper factory", "silk factory"])


def test_markup_stays_text_and_every_colour_has_a_symbol_and_a_name(screen):
    screen.start(MARKUP, "Joon", "Ann", "Bob", title=f"<b>{MARKUP}")
    draft_a_factory(screen)
    screen.confirm()
    expect(screen.page.locator("[data-log]")).to_contain_text(MARKUP)
    expect(screen.page.get_by_role("heading", level=1)).to_have_text(f"<b>{MARKUP}")
    expect(screen.page.locator("img")).to_have_count(0)

    def shapes(selector):
        drawn = "all => all.map(shape => shape.getAttribute('d') ?? shape.outerHTML)"
        return set(screen.page.eval_on_selector_all(selector, drawn))

    assert len(shapes("symbol[id^=worker-] path:last-of-type")) == 6
    assert len(shapes("symbol[id^=crest-] > :first-child")) == 4
    for worker in screen.page.locator('[data-piece^="worker:"]').all():
        colour = worker.get_attribute("data-piece").rsplit(":", 1)[1]
        expect(worker).to_have_accessible_name(f"{colour.title()} worker")


def test_enter_during_korean_composition_sends_one_whole_title(open_screen):
    screen = open_screen(language="ko")
    screen.start("민아", "준")
    screen.visit()
    sent = []
    screen.page.on("request", lambda ask: ask.method == "PATCH" and sent.append(ask.post_data))
    screen.press(screen.button("rename"))

    keyboard = screen.page.context.new_cdp_session(screen.page)
    keyboard.send("Input.insertText", {"text": "금요"})
    keyboard.send("Input.imeSetComposition", {"text": "일", "selectionStart": 1, "selectionEnd": 1})
    # An input method takes the first Enter for itself, commits, and then passes one on.
    enter = {"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    keyboard.send("Input.dispatchKeyEvent", enter)
    keyboard.send("Input.insertText", {"text": "일"})
    screen.page.keyboard.press("Enter")

    expect(screen.page.locator("[data-game] h3")).to_have_text("금요일")
    assert [json.loads(body) for body in sent] == [{"title": "금요일"}]
