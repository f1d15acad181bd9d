"""Every screen and person: what fits, what explains itself, and what axe finds."""

import tomllib

import pytest
import tomli_w
from playwright.sync_api import expect

from nippon.components import standard, write_components
from tests.browser.pictures import SCENES
from tests.browser.sample import sample_record

# Pieces that stick out of the window or of their board, sideways or (on a laptop) at all.
SPILLED = """tall => [...document.querySelectorAll("[data-piece]")].filter(piece => {
    const box = piece.getBoundingClientRect();
    const board = piece.closest("section, header").getBoundingClientRect();
    const sideways = box.left < board.left - 1 || box.right > Math.min(board.right + 1, innerWidth);
    const below = box.bottom > Math.min(board.bottom + 1, innerHeight);
    return box.width && (sideways || (tall && below));
}).map(piece => piece.dataset.piece)"""
PAGE_SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def assert_fits(screen):
    assert screen.page.evaluate(PAGE_SIZE) == list(screen.page.viewport_size.values())
    if not screen.touches:
        assert screen.page.evaluate(SPILLED, True) == []
        return
    for tab in screen.page.locator("[data-tab]").all():
        screen.press(tab)
        assert screen.page.evaluate(SPILLED, False) == []


@pytest.mark.parametrize(("device", "language"), [("laptop", "en"), ("phone", "ko")])
@pytest.mark.full
def test_a_crowded_table_fits(open_screen, device, language):
    screen = open_screen(device, language=language)
    screen.resume(sample_record(104, ["W" * 40, "가" * 40]))
    assert_fits(screen)


def largest_set():
    tables = tomllib.loads(write_components(standard()))
    tables["id"] = "large"
    tables["tracks"] |= {
        "source": "box",
        "mine": [2 + step // 2 for step in range(24)],
        "income": [12500, 14000],
    }
    tables["influence"]["tiles"] = [*range(1, 13)] * 2
    tables["levels"]["storage"] = 6
    tables["transport"]["spaces"] = [12, 12, 12]
    for number in range(9, 13):
        tables["contracts"][f"c{number}"] = {"needs": [1] * 6, "gain": {"yen": 9000, "points": 20}}
    for number in (5, 6):
        perk = {"gain": {"yen": 1000}, "perk": {"budget_coal": 1}}
        tables["factories"][f"silk-{number}"] = perk
    return tomli_w.dumps(tables)


def test_the_table_follows_its_component_set(screen):
    screen.start("Mina", "Joon", components=largest_set())
    counts = {"track:mine:": 24, "track:income:": 2, "tile:": 12, "contract:": 12, "factory:": 26}
    for name, count in counts.items():
        expect(screen.page.locator(f'[data-piece^="{name}"]')).to_have_count(count)
    marks = screen.page.locator("[data-company] [data-stand-in]")
    expect(marks).to_have_count(2)  # contracts and achievements, but not the tracks from a box
    assert_fits(screen)


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.full
def test_every_piece_explains_itself(open_screen, language):
    screen = open_screen(language=language)
    screen.resume(sample_record(104))
    silent = screen.page.evaluate("""async () => {
        const silent = [];
        for (const piece of document.querySelectorAll("[data-piece]")) {
            piece.dispatchEvent(new Event("contextmenu", { bubbles: true }));
            await Promise.resolve();
            const tip = document.getElementById("tip");
            const named = tip?.firstChild.textContent === piece.firstElementChild.textContent;
            if (!named || !tip.querySelector("p")) silent.push(piece.dataset.piece);
        }
        return silent;
    }""")
    assert silent == []


def test_a_tap_explains_and_a_tap_on_the_explanation_plays_nothing(open_screen):
    screen = open_screen("phone")
    screen.start("Mina", "Joon")
    screen.take("invest")
    screen.piece("factory:lens-1").tap(force=True)
    tip = screen.page.get_by_role("tooltip")
    expect(tip).to_contain_text("needs knowledge 4")
    lit = screen.piece("factory:paper-2").bounding_box()
    screen.page.touchscreen.tap(lit["x"] + lit["width"] / 2, lit["y"] + lit["height"] / 2)
    expect(tip).to_be_hidden()
    screen.settle()
    screen.expect_steps(1)


def test_arrows_reach_an_unlit_piece_and_keys_work_the_draft(open_screen):
    screen = open_screen(keyboard=True)
    screen.start("Mina", "Joon")
    keys = screen.page.keyboard
    screen.piece("action:invest").focus()
    keys.press("ArrowUp")
    expect(screen.page.locator("[data-refusal=A7]")).to_be_visible()

    screen.take("invest")
    expect(screen.piece("factory:silk-1")).to_be_focused()
    for key, steps in (("Enter", 2), ("Backspace", 1), ("Enter", 2)):
        keys.press(key)
        screen.expect_steps(steps)
    keys.press("c")
    screen.expect_turns(1)


QUICK = [("laptop", "light", "late"), ("phone", "dark", "market")]
AUDITED = ("home", "new", "refusal", "late", "company", "market", "scoring", "end")


@pytest.mark.parametrize(
    ("device", "scheme", "scene"),
    [
        pytest.param(*case, marks=() if case in QUICK else pytest.mark.full)
        for device in ("laptop", "phone")
        for scheme in ("light", "dark")
        for case in ((device, scheme, scene) for scene in AUDITED)
    ],
)
def test_axe_finds_nothing_serious(open_screen, device, scheme, scene):
    screen = open_screen(device, color_scheme=scheme)
    SCENES[scene](screen, "en")
    assert screen.axe() == []
