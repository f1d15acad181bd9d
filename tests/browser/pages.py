"""Scenes for the pages around the table. Each takes a screen and its language."""

from nippon.components import standard
from nippon.review import shipped_drills
from tests.browser.pictures import NAMES, first, sit
from tests.browser.sample import sample, sample_record


def page(path, ready="main h1, header h1", *presses):
    def scene(screen, language):
        screen.visit(path)
        screen.page.wait_for_load_state("networkidle")
        screen.page.locator(ready).first.wait_for()
        for selector in presses:
            screen.press(screen.page.locator(selector).first)

    return scene


def imported(screen, language, turns):
    return screen.api("POST", "/games/import", sample_record(turns, NAMES[language]).encode())["id"]


def sheet(name):
    def scene(screen, language):
        first(screen, language)
        screen.press(screen.button(name))
        screen.page.locator("dialog[open]").wait_for()

    return scene


def hint(screen, language):
    sit(screen, language, 76)
    screen.press(screen.button("hint"))
    screen.page.locator("[data-hint]").first.wait_for()


def replay(screen, language):
    screen.visit(f"/games/{imported(screen, language, sample().turns)}/turns/60")
    screen.expect_turns(60)


def review(screen, language):
    screen.visit(f"/games/{imported(screen, language, 12)}/review")
    screen.page.locator('[data-review="complete"]').wait_for(timeout=120_000)


def editor(screen, language):
    components = standard().model_dump(mode="json") | {"id": "mine"}
    saved = screen.api("POST", "/components", {"components": components})
    page(f"/box/sets/{saved['id']}", "[data-open]", '[data-open="factories"]')(screen, language)


def analysis(screen, language):
    replay(screen, language)
    screen.press(screen.button("analyse"))
    screen.page.locator("[data-best] [data-hint]").first.wait_for()


PAGES = {
    "analysis": analysis,
    "studies": page("/studies"),
    "openings": page("/openings", "[data-openings] tbody tr"),
    "challenges": page("/challenges", "[data-challenge]"),
    "profile": page("/profile", "[data-rating]"),
    "help": sheet("help"),
    "scores": sheet("scores"),
    "settings": sheet("settings"),
    "hint": hint,
    "replay": replay,
    "review": review,
    "drills": page("/drills"),
    "drill": page(f"/drills/{next(iter(shipped_drills()))}", "[data-drill]"),
    "learn": page("/learn"),
    "lesson": page("/learn/market", "[data-coach]"),
    "teaching": page("/teach/market", "[data-coach]"),
    "rules": page("/rules"),
    "aid": page("/rules/aid"),
    "setup": page("/rules/setup"),
    "box": page("/box"),
    "editor": editor,
    "real-table": page("/box/table"),
    "calculator": page("/calculator"),
    "nowhere": page("/nowhere"),
}
