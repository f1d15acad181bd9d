"""The table by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import DRAWN
from tests.browser.pictures import late

# The pieces that no run of arrow keys leads to, from the first.
UNREACHED = """() => {
    const pieces = [...document.querySelectorAll("[data-piece]")].filter(p => p.checkVisibility());
    const reached = new Set([pieces[0]]);
    for (const from of reached) {
        for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
            from.focus();
            from.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            reached.add(document.activeElement);
        }
    }
    return pieces.filter(piece => !reached.has(piece)).map(piece => piece.dataset.piece);
}"""


@pytest.mark.parametrize("device", ["laptop", pytest.param("slate", marks=pytest.mark.full)])
@pytest.mark.full
def test_arrows_reach_every_piece(open_screen, device):
    screen = open_screen(device)
    late(screen, "en", "workers")
    assert screen.page.evaluate(UNREACHED) == []
    screen.piece("action:market").focus()
    screen.page.keyboard.press("ArrowDown")
    expect(screen.piece("consolidate")).to_be_focused()


@pytest.mark.full
def test_digits_choose_an_action_and_dialogs_give_the_focus_back(open_screen):
    screen = open_screen(keyboard=True)
    screen.start("Mina", "Joon")
    keys = screen.page.keyboard
    actions = screen.page.locator('[data-piece^="action:"]')
    for digit in range(1, 10):
        keys.press(str(digit))
        screen.settle()
        action = actions.nth(digit - 1)
        expect(action.locator("kbd")).to_have_text(str(digit))
        chosen = "[data-picked], [data-refused]:focus, .doing"
        expect(action.and_(screen.page.locator(chosen))).to_be_visible()
        keys.press("Backspace")
        screen.expect_steps(0)
        screen.settle()
    keys.press("0")
    expect(screen.page.locator("[data-draft]")).to_contain_text("Consolidated")

    for name in ("scores", "help", "settings"):
        screen.button(name).focus()
        keys.press("Enter")
        expect(screen.page.locator("dialog[open]")).to_be_visible()
        keys.press("Escape")
        expect(screen.page.locator("dialog")).to_have_count(0)
        screen.page.evaluate(DRAWN)
        expect(screen.button(name)).to_be_focused()
    expect(screen.page.locator("[data-draft]")).to_be_visible()
