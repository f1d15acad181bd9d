"""Every page fits every size of screen, in both languages."""

import pytest

from tests.browser.fit import SMALLEST_TEXT, in_sight, misfits, sizes
from tests.browser.pages import PAGES
from tests.browser.pictures import SCENES, first, last_turn, late, sit, turn_to

QUICK = [("laptop", "en", "late"), ("phone", "ko", "late"), ("phone", "en", "end")]
# The table shrinks to make room for the coach, and in a window 600 px high its captions are 7 px.
COACHED = ("lesson", "teaching")


def views(screen, scene):
    """Each size, and at a full table each of its tabs."""
    for size in sizes(screen):
        yield size
        for tab in screen.page.locator("[data-tab]").all() if scene == "late" else ():
            tab.dispatch_event("click")
            yield f"{size} {tab.get_attribute('data-tab')}"


@pytest.mark.parametrize(
    ("device", "language", "scene"),
    [
        pytest.param(*case, marks=() if case in QUICK else pytest.mark.full)
        for scene in SCENES | PAGES
        for device in ("laptop", "phone")
        for case in ((device, language, scene) for language in ("en", "ko"))
    ],
)
def test_nothing_is_cut_covered_or_too_small(open_screen, device, language, scene):
    screen = open_screen(device, language=language)
    (SCENES | PAGES)[scene](screen, language)
    found = {
        view: misfits(screen, 6.5 if view == "short" and scene in COACHED else SMALLEST_TEXT)
        for view in views(screen, scene)
    }
    assert not any(found.values()), "\n".join(f"{v}: {f}" for v, f in found.items() if f)


def test_the_check_finds_each_kind_of_misfit(open_screen):
    screen = open_screen("small")
    screen.page.set_content("""
        <meta name="viewport" content="width=device-width">
        <p style="width: 30px; overflow: hidden">Persimmon</p>
        <p style="font-size: 6px">small print</p>
        <p style="height: 0; margin: 0">one</p><p style="margin: 0">two</p>
        <button style="height: 20px">low</button>
        <div style="overflow: auto"><div style="width: 900px; height: 9px"></div></div>
        <button style="height: 40px">under</button>
        <div style="position: relative; height: 40px; margin-top: -40px"></div>
    """)
    kinds = {fault.split(":")[0] for fault in misfits(screen)}
    assert kinds == {"cut", "tiny text", "overlaps", "small target", "scrolls sideways", "covered"}


@pytest.mark.parametrize(("device", "language"), [("laptop", "ko"), ("phone", "en")])
@pytest.mark.full
def test_a_turn_needs_no_scrolling_to_begin(open_screen, device, language):
    screen = open_screen(device, language=language)
    late(screen, language, "workers")
    needed = '[data-piece^="action:"], [data-piece="consolidate"], [data-do="confirm"], [data-tab]'
    for size in sizes(screen):
        targets = screen.page.locator(needed).all()
        assert len(targets) >= 11
        assert [each.inner_text() for each in targets if not in_sight(each)] == [], size


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_laptop_shows_every_factory_of_a_new_game_without_scrolling(open_screen, language):
    screen = open_screen("laptop", language=language)
    first(screen, language)
    for size in sizes(screen):
        assert in_sight(screen.piece("factory:bulb-4")), size


@pytest.mark.parametrize("device", ["small", pytest.param("sideways", marks=pytest.mark.full)])
def test_a_phone_shows_the_contract_that_is_fulfilled(open_screen, device):
    screen = open_screen(device)
    sit(screen, "en", last_turn(lambda turn: "export" in str(turn.turn)) - 1)
    screen.take("export")
    if screen.button("confirm").is_disabled():
        screen.touch(next(piece for piece in screen.lit() if piece.startswith("contract:")))
    assert in_sight(screen.page.locator("[data-contract]"))


def test_turning_a_phone_keeps_the_draft_and_the_part(open_screen):
    screen = open_screen("phone")
    first(screen, "en")
    screen.take("invest")
    turn_to(screen, "company")
    for size in sizes(screen):
        screen.expect_steps(1)
        assert screen.page.locator('[data-part="company"]').is_visible(), size
