"""What can be read off the table and the score sheet, without pointing at anything."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.fit import in_sight, sizes
from tests.browser.pages import PAGES
from tests.browser.pictures import end, first, late
from tests.browser.sample import sample

FACES = """pieces => pieces.map(piece => [
    piece.dataset.piece,
    [...piece.querySelector(".face").childNodes].map(n => n.innerText ?? n.wholeText).join(" "),
])"""
# Kinds of pieces that bear their own names. The others lie under a printed name.
NAMED = ("action", "consolidate", "region", "level", "factory", "purse", "plant", "stock", "spare")
NAMED += ("contract", "achievement", "company")
CAPTIONED = {
    "row": "Waiting rows",
    "bag": "Bag",
    "reward": "Reward tiles",
    "tile": "Influence tiles",
    "track:income": "Income",
    "track:mine": "Mine",
    "track:knowledge": "Knowledge",
    "space:kyoto": "Kyoto",
}
SHEET = """rows => Object.fromEntries(rows.map(row => [
    row.dataset.source,
    Object.fromEntries([...row.querySelectorAll("td")].map(
        cell => [cell.dataset.seat, cell.querySelector(".cell > span").textContent],
    )),
]))"""


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.full
def test_a_laptop_names_every_piece(open_screen, language):
    screen = open_screen(language=language)
    first(screen, language)
    faces = screen.page.eval_on_selector_all("[data-piece]", FACES)
    for kind in NAMED:
        words = [face for piece, face in faces if piece.split(":")[0] == kind]
        assert words, kind
        assert all(re.search("[A-Za-z]{2}|[가-힣]", face) for face in words), (kind, words)
    for kind, caption in CAPTIONED.items() if language == "en" else ():
        piece = screen.page.locator(f'[data-piece^="{kind}"]')
        board = screen.page.locator("section").filter(has=piece)
        expect(board).to_contain_text(caption, use_inner_text=True)


def test_a_laptop_s_log_holds_two_rounds_of_turns_with_their_workers(screen):
    late(screen, "en")
    entries = screen.page.locator("[data-log]").all()[:8]
    assert all(in_sight(entry.locator(".turn")) for entry in entries)
    turns = {turn.number: str(turn.turn) for turn in sample().history()}
    for entry in entries:
        shown = [each.get_attribute("data-worker") for each in entry.locator("[data-worker]").all()]
        turn = turns[int(entry.get_attribute("data-log"))]
        assert shown == re.findall(r"\b(?:black|blue|grey|red|white|yellow)\b", turn)


@pytest.mark.full
def test_the_result_shows_where_each_point_came_from(screen):
    end(screen, "en")
    expect(screen.dialog("result")).to_be_visible()
    sheet = screen.page.eval_on_selector_all("[data-source]", SHEET)
    for score in sample().final_scores():
        shown = {key: int(row[str(score.seat)].replace("−", "-")) for key, row in sheet.items()}
        sources = +Counter({key: points for key, points in shown.items() if ":" not in key})
        assert sources == +Counter(score.sources)
        for source in ("regions", "ships", "achievements"):
            parts = [points for key, points in shown.items() if key.startswith(f"{source}:")]
            assert sum(parts) == score.sources[source]
        for name, points in score.achievements.items():
            assert shown.get(f"achievements:{name}", 0) == points
        expect(screen.page.locator(f'[data-total="{score.seat}"]')).to_have_text(str(score.total))
    assert sheet["regions:west"] == {"1": "42", "2": "4", "3": "0", "4": "26"}


def test_the_score_sheet_marks_your_column_and_a_phone_shows_the_rivals(open_screen):
    screen = open_screen("small")
    late(screen, "en")
    rival = screen.piece("company:3")
    expect(rival.locator(".means")).to_contain_text("5,000")
    expect(rival.locator(".workers .icon:visible")).to_have_count(4)
    expect(rival.locator(".plants > :visible")).to_have_text(["3"])
    screen.press(screen.button("scores"))
    expect(screen.page.locator("[data-you]")).to_have_attribute("data-you", "1")


ICONS = """() => [...document.querySelectorAll('[data-part] span.icon')]
    .map(icon => getComputedStyle(icon).backgroundImage.match(/image.([a-z]+)/)[1])"""


def test_icons_become_bitmaps_unless_the_canvas_cannot_be_read(open_screen):
    screen, private = open_screen(), open_screen()
    private.page.add_init_script(
        "CanvasRenderingContext2D.prototype.getImageData = () => {"
        " window.asked = true; return new ImageData(2, 2) }"
    )
    for each in (private, screen):
        each.start("Mina", "Joon")
    bag = screen.page.locator('[data-piece="bag"] .icon').first
    expect(bag).to_have_css("background-image", re.compile("image/png"))
    assert set(screen.page.evaluate(ICONS)) == {"png"}
    assert private.page.evaluate("window.asked")
    assert set(private.page.evaluate(ICONS)) == {"svg"}


def test_teaching_enlarges_the_map(screen):
    PAGES["teaching"](screen, "en")
    size = "corner => parseFloat(getComputedStyle(corner).fontSize)"
    corner = screen.page.locator('[data-piece^="space:"] .corner').first
    assert {name: corner.evaluate(size) for name in sizes(screen)}["monitor"] >= 20
