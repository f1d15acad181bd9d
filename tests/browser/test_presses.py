"""No single touch loses work, and what is pressed twice is done once."""

import pytest
from playwright.sync_api import expect

from tests.browser.sample import sample_record


def build_a_factory(screen, factory):
    screen.take("invest")
    screen.touch(f"factory:{factory}")


def press_twice(screen, target, delay=0):
    """The second press lands on the same spot, whatever has come to lie there."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    if not screen.touches:
        screen.page.mouse.dblclick(*spot, delay=delay)
        return
    # With their own times, so that a slow machine does not make two presses of them.
    thumb = screen.page.context.new_cdp_session(screen.page)
    now = screen.page.evaluate("Date.now()") / 1000
    for at in (now, now + 0.2):
        points = [{"x": spot[0], "y": spot[1]}]
        thumb.send(
            "Input.dispatchTouchEvent",
            {"type": "touchStart", "touchPoints": points, "timestamp": at},
        )
        thumb.send(
            "Input.dispatchTouchEvent",
            {"type": "touchEnd", "touchPoints": [], "timestamp": at + 0.05},
        )
        screen.settle()


def stored(screen):
    screen.settle()
    return screen.api("GET", f"/games/{screen.game}/record")


@pytest.mark.parametrize("device", ["laptop", "phone"])
@pytest.mark.full
def test_take_back_names_its_player_counts_once_and_is_redone(open_screen, device):
    screen = open_screen(device)
    screen.start("Mina", "Joon")
    for turns, factory in enumerate(("silk-2", "paper-1"), 1):
        build_a_factory(screen, factory)
        screen.confirm()
        screen.expect_turns(turns)
    whole, undo = stored(screen), screen.button("undo")
    expect(undo).to_have_accessible_name("Take back Joon’s turn")

    press_twice(screen, undo, delay=150)
    expect(screen.page.locator("[data-taken-back]")).to_contain_text("Joon’s turn was taken back.")
    assert len(stored(screen).splitlines()) == len(whole.splitlines()) - 1

    screen.page.reload()
    press_twice(screen, screen.button("redo"), delay=150)
    screen.expect_turns(2)
    assert stored(screen) == whole
    expect(screen.page.locator("[data-notice], [data-taken-back]")).to_have_count(0)


def test_take_back_in_a_draft_takes_a_step_and_a_cancelled_draft_comes_back(screen):
    screen.resume(sample_record(1))
    build_a_factory(screen, "paper-4")
    screen.page.keyboard.press("Escape")
    screen.expect_steps(0)
    screen.press(screen.button("restore"))
    screen.expect_steps(2)
    screen.confirm()
    screen.expect_turns(2)

    screen.take("invest")
    expect(screen.button("undo")).to_have_accessible_name("Take back your last step")
    screen.press(screen.button("undo"))
    screen.expect_steps(0)
    screen.expect_turns(2)


def test_a_double_click_on_confirm_leaves_the_warning_open_and_its_answer_counts_once(screen):
    screen.start("Mina", "Joon")
    screen.touch("consolidate")
    press_twice(screen, screen.button("confirm"), delay=150)
    expect(screen.dialog("waste")).to_be_visible()
    screen.expect_turns(0)
    press_twice(screen, screen.button("confirm-anyway"), delay=150)
    screen.expect_turns(1)
    screen.expect_steps(0)
    expect(screen.page.locator("[data-notice], [data-picked]")).to_have_count(0)


def test_a_stored_turn_whose_answer_is_lost_is_no_error(screen):
    def lose(route):
        route.fetch()
        route.abort()

    screen.start("Mina", "Joon")
    screen.page.route("**/turns", lose)
    build_a_factory(screen, "silk-2")
    screen.confirm()
    screen.expect_turns(1)
    screen.settle()
    assert screen.page.locator("[data-notice]").count() == 0


def test_the_new_game_form_keeps_its_input_and_starts_one_game(screen):
    screen.visit("/new")
    name = screen.page.get_by_label("Name of seat 1")
    screen.page.get_by_label("3 players").check()
    name.fill("Mina")
    name.press("Enter")
    expect(screen.page.get_by_label("Name of seat 2")).to_be_focused()
    screen.page.locator('form a[href^="/box"]').click()
    expect(name).to_be_hidden()
    screen.page.go_back()
    expect(name).to_have_value("Mina")
    screen.page.reload()
    expect(screen.page.get_by_label("3 players")).to_be_checked()

    screen.button("start").dblclick()
    screen.expect_steps(0)
    (game,) = screen.api("GET", "/games")["games"]
    assert [seat["name"] for seat in game["seats"]] == ["Mina", "Plum", "Persimmon"]


def test_a_title_outlasts_a_drag_out_of_its_dialog_and_a_stray_click(screen):
    screen.start("Mina", "Joon")
    screen.visit()
    screen.press(screen.button("rename"))
    field, mouse = screen.dialog("rename").get_by_role("textbox"), screen.page.mouse
    field.fill("Friday")
    field.hover()
    mouse.down()
    mouse.move(5, 5)
    mouse.up()
    expect(field).to_be_visible()
    mouse.click(5, 300)
    expect(field).to_be_hidden()
    screen.press(screen.button("rename"))
    expect(field).to_have_value("Friday")


def test_a_game_comes_back_from_its_file_with_its_title_bots_and_colours(screen):
    def facts():
        game = screen.api("GET", f"/games/{screen.game}")
        return game["title"], game["seats"], game["turns"]

    seats = ({"name": "Mina", "colour": "teal"}, {"name": "Ann", "bot": "greedy", "colour": "pine"})
    screen.start(*seats, title="Friday night: 3/4")
    build_a_factory(screen, "silk-2")
    screen.confirm()
    screen.expect_turns(2)
    before = facts()

    screen.visit()
    file = {"name": "Friday night 34.nippon", "mimeType": "text/plain", "buffer": screen.exported()}
    screen.press(screen.button("delete"))
    screen.press(screen.button("delete-for-good"))
    expect(screen.page.locator("[data-game]")).to_have_count(0)
    screen.button("import").set_input_files(file)
    screen.expect_turns(2)
    assert facts() == before


def test_a_seat_goes_to_a_bot_and_back(open_screen):
    screen = open_screen("phone")
    screen.start("Mina", "Joon")

    def seat_mina(player):
        screen.press(screen.button("settings"))
        screen.press(screen.button("edit-seats"))
        screen.page.get_by_label("Who plays Mina").select_option(player)
        screen.press(screen.button("save"))
        expect(screen.dialog("seats")).to_be_hidden()

    seat_mina("easy")
    screen.expect_turns(1)
    seat_mina("")
    screen.touch("consolidate")
    screen.press(screen.button("confirm"))
    screen.press(screen.button("confirm-anyway"))
    screen.expect_turns(2)
    expect(screen.page.locator("[data-prompt]")).to_contain_text("Mina: ")
