"""Screenshots of the table: `python -m tests.browser.pictures FOLDER [PATTERN]`.

They are named like `laptop-en-light-late.png`, and PATTERN is a regular expression for those names.
"""

import functools
import itertools
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from nippon import Game
from nippon.bots import make_bot
from nippon.components import NEWEST_ID, shipped, shipped_text
from nippon.components.words import ACTIONS
from nippon.server.benchmarks.processes import ServerProcess
from tests.browser.sample import sample, sample_record
from tests.browser.screen import DEVICES, Screen, launch_chromium

NAMES = {"en": ["Mina", "Plum", "Persimmon", "Wave"], "ko": ["민아", "매화", "감나무", "파도"]}


def sit(screen, language, turns):
    screen.resume(sample_record(turns, NAMES[language]))


def turn_to(screen, part):
    if not screen.page.locator(f'[data-part="{part}"]').is_visible():
        screen.press(screen.page.locator(f'[data-tab="{part}"]'))


def last_turn(wanted):
    return [turn for turn in sample().history() if wanted(turn)][-1].number


def home(screen, language):
    sit(screen, language, 40)
    sit(screen, language, sample().turns)
    screen.visit()
    screen.button("resume").wait_for()


def new(screen, language):
    screen.visit("/new")
    screen.page.wait_for_selector("[data-seat]")


def first(screen, language):
    you, *bots = NAMES[language]
    seats = ({"name": name, "bot": "greedy"} for name in bots)
    screen.start(you, *seats, components=shipped_text(NEWEST_ID))


def cover(screen, language):
    """The docs' picture: round 7 on the default set."""
    game = Game(seed=3, names=NAMES[language], components=shipped(NEWEST_ID))
    bot = make_bot("hard", 1)
    while (game.round, game.to_move) != (7, 1):
        game.play(bot.choose(game))
    screen.resume(game.record())
    turn_to(screen, "map")


def late(screen, language, tab="map"):
    sit(screen, language, last_turn(lambda turn: turn.seat == 1 and turn.round == 7) - 1)
    for seat in (2, 3, 4):
        screen.api("PATCH", f"/games/{screen.game}/seats/{seat}", {"bot": "greedy"})
    turn_to(screen, tab)


def refusal(screen, language):
    first(screen, language)
    screen.take("invest")
    screen.piece("factory:clock-2").click(force=True)


def draft(screen, language, action):
    def does(turn):
        return turn.round < 8 and str(turn.turn).split()[1].rstrip(":") == action

    sit(screen, language, last_turn(does) - 1)
    if action == "consolidate":
        screen.touch(action)
    else:
        screen.take(action)
    if action in ("market", "export", "consolidate", "trains"):
        screen.touch(*[piece for piece in screen.lit() if "advance" not in piece][-1:])


def warning(screen, language):
    first(screen, language)
    screen.touch("consolidate")
    screen.press(screen.button("confirm"))
    screen.dialog("waste").wait_for()


def scoring(screen, language):
    sit(screen, language, last_turn(lambda turn: turn.round == 4))
    turn_to(screen, "log")
    screen.press(screen.page.locator("[data-log] .scoring").first)


def end(screen, language):
    sit(screen, language, sample().turns)


SCENES = {scene.__name__: scene for scene in (home, new, first, cover, late, refusal, scoring, end)}
SCENES["consolidate-warning"] = warning
SCENES["company"] = functools.partial(late, tab="company")
SCENES |= {name: functools.partial(draft, action=name) for name in (*ACTIONS, "consolidate")}


def take_pictures(url, folder, pattern=""):
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for parts in itertools.product(DEVICES, NAMES, ("light", "dark"), SCENES):
            device, language, scheme, scene = parts
            if not re.search(pattern, name := "-".join(parts)):
                continue
            screen = Screen.open(
                browser,
                url,
                device,
                language=language,
                color_scheme=scheme,
                device_scale_factor=1.5,
            )
            SCENES[scene](screen, language)
            if scene != "refusal":
                screen.page.mouse.move(0, 0)
            # Under an emulated scale, a layer of its own is drawn at 1× and comes out blurred.
            screen.page.add_style_tag(content="* { will-change: auto !important }")
            screen.page.wait_for_timeout(300)
            screen.page.screenshot(path=Path(folder) / f"{name}.png")
            screen.page.context.close()
            print(name, *screen.faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, ServerProcess(Path(data)) as server:
        take_pictures(server.url, *sys.argv[1:])
