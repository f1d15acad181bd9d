"""The analysis board, studies, a teacher's lesson and the opening explorer."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nippon import Game
from nippon.bots import make_bot
from tests.browser.hands import make
from tests.browser.sample import sample, sample_record

BOTH = pytest.mark.parametrize(("device", "language"), [("laptop", "en"), ("phone", "ko")])


def open_file(screen, text):
    screen.visit("/studies")
    file = {"name": "a.nippon", "mimeType": "text/plain", "buffer": text.encode()}
    screen.button("import").set_input_files(file)
    screen.expect_turns(0)


def show(screen, part):
    if screen.touches or part != "turns":
        screen.press(screen.page.locator(f'[data-show="{part}"]'))


@BOTH
@pytest.mark.full
def test_a_variation_is_made_promoted_saved_and_taught(open_screen, device, language):
    screen, game = open_screen(device, language=language), sample().at(2)
    page, other = screen.page, make_bot("random", 1).choose(game)
    open_file(screen, sample_record(4))
    for turns in (1, 2):
        screen.press(screen.button("next"))
        screen.expect_turns(turns)
    expect(page.locator("[data-best] [data-hint]")).to_have_count(3)
    assert screen.axe() == []
    make(screen, game, other)
    screen.confirm()
    screen.expect_turns(3)
    show(screen, "turns")
    expect(page.locator(".variation [data-node]")).to_have_count(1)
    screen.press(screen.button("delete-node"))
    expect(page.locator(".variation")).to_have_count(0)
    screen.press(screen.button("undo-edit"))
    screen.press(screen.button("promote"))
    expect(page.locator(".variation [data-node]")).to_have_count(2)

    show(screen, "notes")
    page.locator("textarea").fill("<b>Mine</b>")
    page.locator('[name="find"]').check()
    page.reload()
    screen.expect_turns(3)
    screen.press(screen.button("study"))
    page.locator('[name="title"]').fill("수업")
    with page.expect_download() as download:
        screen.press(screen.button("export-study"))
    exported = Game.load(Path(download.value.path()))
    assert exported.history()[-1].turn.clauses == other.clauses
    screen.press(screen.button("teach"))

    expect(page).to_have_url(re.compile("/teach"))
    for turns in (1, 2):
        screen.press(screen.button("next"))
        screen.expect_turns(turns)
    expect(page.locator("[data-task]")).to_be_visible()
    make(screen, game, sample().history()[2].turn)
    screen.confirm()
    expect(page.locator("[data-miss]")).to_be_visible()
    make(screen, game, other)
    screen.confirm()
    expect(page.locator("[data-found]")).to_be_visible()
    expect(page.locator("[data-coach]")).to_contain_text("<b>Mine</b>")
    screen.visit("/studies")
    expect(page.locator("[data-study-row]")).to_contain_text("수업")


def test_a_draw_is_rerolled_as_a_variation_and_an_arrow_is_drawn(screen):
    drawing = next(t for t in sample().history() if any(e.kind == "drawn" for e in t.events))
    open_file(screen, sample_record(drawing.number))
    screen.page.keyboard.press("End")
    screen.expect_turns(drawing.number)
    screen.press(screen.button("reroll"))
    expect(screen.page.locator(".variation [data-node]")).to_have_count(1)
    show(screen, "notes")
    screen.press(screen.button("arrow"))
    for piece in ("action:market", "space:tokyo:bulb"):
        screen.piece(piece).click(force=True)
    expect(screen.page.locator("[data-arrow]")).to_have_count(1)
    screen.expect_steps(0)


@BOTH
def test_the_explorer_goes_down_a_line(open_screen, device, language):
    screen = open_screen(device, language=language)
    screen.visit("/openings")
    table = screen.page.locator("[data-openings]")
    screen.press(table.locator("tbody button").first)
    expect(table.locator("thead th").first).to_contain_text("2")
    expect(table.locator("tbody td").first).to_contain_text("%")
    assert screen.axe() == []


def test_unsaved_analysis_becomes_a_study_when_the_board_is_needed(open_screen):
    screen = open_screen()
    screen.visit("/analysis")
    screen.press(screen.page.locator('[data-hint="1"]'))
    screen.visit("/studies")
    screen.press(screen.button("deal-2"))
    expect(screen.table).to_be_visible()
    screen.visit("/studies")
    screen.press(screen.button("deal-3"))
    expect(screen.table).to_be_visible()
    assert len(screen.api("GET", "/studies")) == 1
