"""The chapters, the first game's tips and the teaching mode."""

import pytest
from playwright.sync_api import expect

from nippon.tutorial.chapters import CHAPTERS
from tests.browser.learner import Learner
from tests.browser.player import Player

FULL = pytest.mark.full


def open_task(screen, chapter, skip=0):
    screen.visit(f"/learn/{chapter}")
    learner = Learner(screen)
    learner.read_on()
    for _ in range(skip):
        screen.press(screen.button("lesson-skip"))
        learner.read_on()
    return learner


@pytest.mark.parametrize(
    ("device", "language"),
    [
        ("phone", "ko"),
        pytest.param("laptop", "en", marks=FULL),
        pytest.param("laptop", "ko", marks=FULL),
        pytest.param("phone", "en", marks=FULL),
    ],
)
@pytest.mark.full
def test_a_newcomer_completes_every_chapter_and_starts_a_first_game(open_screen, device, language):
    screen = open_screen(device, language=language)
    screen.visit()
    screen.press(screen.button("learn"))
    screen.press(screen.button("learn-on"))

    def look(moment):
        fits = "document.documentElement.scrollHeight <= innerHeight + 1"
        whole = f"coach => {fits} && coach.scrollHeight <= coach.clientHeight + 1"
        assert moment == "step" or learner.coach.evaluate(whole), "the lesson is cut off"

    learner = Learner(screen, look)
    for chapter in CHAPTERS.values():
        expect(learner.coach).to_have_attribute("data-beat", chapter.beats[0].key)
        assert learner.finish_chapter() == len(chapter.tasks)
        assert screen.api("GET", "/games")["games"] == []
        screen.press(screen.button("lesson-next"))

    expect(screen.page.locator('[data-tip="start"]')).to_be_visible()
    [game] = screen.api("GET", "/games")["games"]
    assert [seat["bot"] for seat in game["seats"]] == [None, "easy"]
    screen.take("invest")
    expect(screen.page.locator('[data-tip="invest"]')).to_be_visible()
    screen.visit("/learn")
    expect(screen.page.locator("[data-done]")).to_have_count(10)


def test_wrong_tries_are_explained_and_a_chapter_is_resumed(screen):
    learner = open_task(screen, "workers", skip=1)
    miss = screen.page.locator("[data-miss]")
    assert screen.page.locator("[data-highlighted]").count() == 0
    screen.take("trains")
    expect(miss).to_contain_text("this task needs “mine”")
    screen.press(screen.button("lesson-retry"))
    screen.touch("action:mine", "worker:3:white", "track:mine:2")
    screen.confirm()
    expect(miss).to_contain_text("from 3,000 to 6,000 yen")
    screen.expect_turns(2)

    screen.visit("/learn")
    screen.press(screen.button("learn-on"))
    expect(learner.coach).to_have_attribute("data-beat", "colour")
    screen.press(screen.button("lesson-hint"))
    screen.press(screen.button("lesson-show"))
    expect(screen.button("confirm")).to_be_enabled()
    screen.settle()
    screen.confirm()
    learner.expect_solved()
    screen.press(screen.button("skip-chapter"))
    expect(learner.coach).to_have_attribute("data-beat", "offer")


@FULL
def test_the_rivals_turn_is_shown_between_two_tasks(open_screen):
    screen = open_screen(settings={"speed": "normal"})
    learner = open_task(screen, "market")
    learner.follow_the_guide()
    screen.press(screen.button("lesson-next"))
    expect(screen.page.locator("[data-prompt]")).to_contain_text("Plum placed a 1 on silk")
    expect(learner.coach).to_have_attribute("data-beat", "beat")


@FULL
@pytest.mark.parametrize("stored", ["[1]", '{"done": 3, "chapter": "workers", "beat": 99}', "{"])
def test_damaged_progress_starts_afresh(screen, stored):
    screen.visit("/learn")
    screen.page.evaluate("stored => localStorage['nippon.1.tutorial'] = stored", stored)
    screen.visit("/learn/workers")
    expect(Learner(screen).coach).to_have_attribute("data-beat", "welcome")


@FULL
@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_room_is_led_through_all_chapters_by_one_key(open_screen, language):
    screen = open_screen(language=language)
    coach = Learner(screen).coach
    screen.visit("/learn")
    screen.press(screen.button("teach"))
    whole = "coach => coach.scrollHeight <= coach.clientHeight + 1"
    for chapter in CHAPTERS.values():
        for beat in chapter.beats:
            expect(coach).to_have_attribute("data-beat", beat.key)
            assert coach.evaluate(whole), beat.key
            assert coach.evaluate("coach => parseFloat(getComputedStyle(coach).fontSize)") > 24
            if beat in chapter.tasks:
                screen.page.keyboard.press("PageDown")
                expect(coach).to_have_attribute("data-coach", "solved")
                assert coach.evaluate(whole), beat.key
                if screen.page.locator("dialog[open]").count():
                    screen.page.keyboard.press("PageDown")
            screen.page.keyboard.press("PageDown")
    expect(screen.page.locator("[data-checklist]")).to_be_visible()
    assert screen.page.evaluate("localStorage['nippon.1.tutorial']") is None


@FULL
def test_each_tip_of_a_first_game_comes_once(screen):
    screen.visit("/learn")
    screen.press(screen.button("first-game"))
    tip, player, read = screen.page.locator("[data-tip]"), Player(screen), []

    def read_tip():
        if tip.count():
            read.append(tip.get_attribute("data-tip"))
            screen.press(screen.button("tip-read"))

    expect(tip).to_be_visible()
    while player.wait_for_turn():
        read_tip()
        player.draft()
        read_tip()
        screen.confirm()
    assert len(read) == len(set(read))
    assert {"start", "invest", "produce", "goods", "scoring", "gold", "last"} <= set(read)


@FULL
def test_tips_are_switched_off_and_on(screen):
    screen.visit("/learn")
    screen.press(screen.button("first-game"))
    screen.press(screen.button("tips-off"))
    expect(screen.page.locator("[data-tip]")).to_have_count(0)
    screen.press(screen.button("help"))
    screen.press(screen.button("tips"))
    expect(screen.page.locator('[data-tip="start"]')).to_be_visible()


@FULL
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_learning_pages_pass_axe(open_screen, scheme):
    screen = open_screen(color_scheme=scheme)
    pages = {
        "/learn": "[data-chapter]",
        "/learn/market": "[data-coach]",
        "/teach/market#3": "[data-guide]",
        "/rules": "[data-rule]",
        "/rules/aid": "[data-aid]",
        "/rules/setup": "[data-checklist]",
    }
    findings = []
    for path, ready in pages.items():
        screen.visit(path)
        screen.page.wait_for_selector(ready)
        findings += [(path, *finding) for finding in screen.axe()]
    assert findings == []
