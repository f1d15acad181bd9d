"""The rules reference, the aid and the checklist."""

import re

import pytest
from playwright.sync_api import expect

from nippon.components import standard, write_components


def rule(screen, id):
    return screen.page.locator(f'[data-rule="{id}"]')


def printed(screen):
    """The size of each page, in millimetres."""
    screen.page.evaluate("document.fonts.ready")
    pdf = screen.page.pdf(prefer_css_page_size=True)
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [tuple(round(float(side) / 72 * 25.4) for side in box) for box in boxes]


def own_box():
    """A set with another wage, in which every table has been checked against a box."""
    text = write_components(standard()).replace("wage = 3000", "wage = 3500")
    return re.sub(r'source = "[\w-]+"', 'source = "box"', text).replace("standard-1", "mine")


@pytest.mark.parametrize("device", ["laptop", pytest.param("phone", marks=pytest.mark.full)])
@pytest.mark.full
def test_a_refusal_links_to_its_rule_with_the_numbers_in_play(open_screen, device):
    screen = open_screen(device)
    screen.start("Ana", "Bo", components=own_box())
    screen.take("invest")
    piece = screen.piece("factory:clock-2")
    piece.tap(force=True) if screen.touches else piece.click(force=True)
    screen.press(screen.page.locator('#tip [data-rule-link="A1"]'))
    expect(rule(screen, "A1")).to_be_in_viewport()
    expect(rule(screen, "C4")).to_contain_text("3,500 yen for each colour")
    assert not re.search(r"[※*]", screen.dialog("rules").inner_text())
    aid = screen.dialog("rules").get_by_role("link", name="One-page aid").get_attribute("href")
    screen.press(screen.button("close"))
    screen.expect_steps(1)
    screen.visit(aid)
    expect(screen.page.locator("[data-aid]")).to_contain_text("3,500 yen")


@pytest.mark.full
def test_a_refused_record_links_to_its_rule(screen):
    screen.start("Ana", "Bo")
    record = screen.api("GET", f"/games/{screen.game}/record") + "P2 consolidate\n"
    screen.visit()
    file = {"name": "game.nippon", "mimeType": "text/plain", "buffer": record.encode()}
    screen.page.set_input_files("input[type=file]", file)
    screen.press(screen.page.locator('[data-rule-link="T1"]'))
    expect(rule(screen, "T1")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("language", "found"),
    [
        ("ko", {"임금은": "C4", "동점": "R3", "a3": "A3", "지역시장": "A3", "해석": "readings"}),
        pytest.param(
            "en",
            {"Wages": "C4", "ties": "R3", "full city": "A3", "options": "options"},
            marks=pytest.mark.full,
        ),
    ],
)
def test_the_reference_is_searched_marked_and_printed(open_screen, language, found):
    screen = open_screen("phone", language=language)
    page = screen.page
    screen.visit("/rules#R4")
    expect(rule(screen, "R4")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    # The ships' points are only likely, the contracts are stand-ins, and the wage is a rule.
    expect(rule(screen, "R4").locator("p").first).to_contain_text("*")
    expect(rule(screen, "A7").locator("caption")).to_contain_text("※")
    assert not re.search(r"[※*]", rule(screen, "C4").inner_text())
    for query, id in found.items():
        screen.button("search").fill(query)
        expect(page.locator("[data-rule]").first).to_have_attribute("data-rule", id)
    screen.button("search").fill("<b>(zzz")
    expect(page.locator("[data-rule]")).to_have_count(0)

    screen.press(screen.button("setup"))
    for players, workers, spaces in [(2, "6", "4"), (3, "7", "6"), (4, "8", "8")]:
        page.locator(f'[name="players"][value="{players}"]').check()
        expect(page.locator('[data-item="bag"] b')).to_contain_text(workers)
        expect(page.locator('[data-item="limits"] b').last).to_contain_text(
            re.compile(rf"{spaces}\S*\*")
        )
    assert printed(screen) == [(210, 297)]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_aid_prints_on_one_page_of_a4(open_screen, language):
    screen = open_screen(language=language)
    screen.visit("/rules/aid")
    aid = screen.page.locator("[data-aid]")
    expect(aid.locator("dt")).to_have_count(9)
    usual = aid.inner_text()
    assert printed(screen) == [(210, 297)]
    for option in ("empty-slot", "no"):
        screen.page.locator(f'[value="{option}"]').check()
    assert aid.inner_text() != usual
    assert printed(screen) == [(210, 297)]
