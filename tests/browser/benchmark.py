"""How quickly a step shows, and how much script the first load takes.

Run `python -m tests.browser.benchmark` on an idle machine. It exits 1 if a target is missed.
With `--beside FOLDER` it only compares steps with another release's, on a busy machine too.
"""

import argparse
import os
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import sync_playwright

from nippon.server.benchmarks.processes import ServerProcess
from tests.browser.player import Player
from tests.browser.sample import sample, sample_record
from tests.browser.screen import Screen, launch_chromium

STEP_MILLISECONDS = 50
SCRIPT_KILOBYTES = 300
# "No slower", with room for the noise in two medians.
LAST_OVER_FIRST = 1.15
REPEATS = 25
POSITIONS = (4, 24, 44, 76, 92)
# Milliseconds for a table to load its fonts and make its bitmaps.
SETTLING = 3000
# Chromium's counters of the page's processor time. The rest of a task is mostly painting.
PHASES = {"script": "ScriptDuration", "style": "RecalcStyleDuration", "layout": "LayoutDuration"}

# From the click to the end of the first frame that shows its step.
STOPWATCH = """
window.times = [];
let clicked;
addEventListener("click", (event) => {
    clicked = event.target.closest("[data-lit]") ? event.timeStamp : undefined;
}, true);
new MutationObserver(() => {
    const start = clicked;
    clicked = undefined;
    if (start === undefined) return;
    requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => times.push(performance.now() - start);
        port2.postMessage(null);
    });
}).observe(document, { subtree: true, attributeFilter: ["data-steps"] });
"""
SCRIPT_BYTES = """performance.getEntriesByType("resource")
    .filter(({ name }) => name.endsWith(".js"))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""


class QuietScreen(Screen):
    """Rests on a piece as a hand does, and keeps Playwright's polling out of the timing."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.processor_times = []
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def processor_time(self):
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return Counter({each["name"]: 1000 * each["value"] for each in metrics})

    def touch(self, *names):
        for name in names:
            piece = self.piece(name)
            box = piece.bounding_box()
            self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_timeout(120)
            before = self.processor_time()
            self.page.mouse.down()
            self.page.mouse.up()
            self.page.wait_for_timeout(150)
            spent = self.processor_time() - before
            self.settle()
            if not self.page.locator("[data-picked]").count():
                self.processor_times.append(spent)


def timed_screen(browser, url):
    screen = QuietScreen.open(browser, url, language="ko", reduced_motion="no-preference")
    screen.page.add_init_script(STOPWATCH)
    return screen


def whole_game(browser, url):
    """Every step of a game against bots, and the script loaded from the home page to the table."""
    screen = timed_screen(browser, url)
    screen.visit()
    screen.press(screen.button("quick-start"))
    player = Player(screen)
    player.wait_for_turn()
    script = screen.page.evaluate(SCRIPT_BYTES)
    player.play_to_the_end()
    times = screen.page.evaluate("times")
    screen.page.context.close()
    return times, screen.processor_times, script


def first_and_last(browser, url):
    """Taking a worker in the first turn and in the last that has one, turn about."""
    last = max(turn.number for turn in sample().history() if "consolidate" not in str(turn.turn))
    screens = [timed_screen(browser, url) for _ in range(2)]
    for screen, turns in zip(screens, (0, last - 1), strict=True):
        screen.resume(sample_record(turns))
    for _ in range(REPEATS):
        for screen in screens:
            screen.take(next(name for name in screen.lit() if name.startswith("action:"))[7:])
            screen.press(screen.button("cancel"))
    return [statistics.median(screen.page.evaluate("times")) for screen in screens]


def beside(browser, urls):
    """The same steps on two servers' pages, turn about: each one's wall and processor times."""
    walls, tasks = [[], []], [[], []]
    for turns in POSITIONS:
        screens = [timed_screen(browser, url) for url in urls]
        for screen in screens:
            screen.resume(sample_record(turns))
        screens[0].page.wait_for_timeout(SETTLING)
        for action in (name[7:] for name in screens[0].lit() if name.startswith("action:")):
            for screen in screens:
                screen.take(action)
                screen.touch(*sorted(name for name in screen.lit() if "advance" not in name)[:1])
                screen.press(screen.button("cancel"))
                screen.expect_steps(0)
        for screen, wall, task in zip(screens, walls, tasks, strict=True):
            wall += screen.page.evaluate("times")
            task += [step["TaskDuration"] for step in screen.processor_times]
            screen.page.context.close()
    return walls, tasks


def compare(source):
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(Path(data, "this")) as this,
        ServerProcess(Path(data, "other"), source=source) as other,
        sync_playwright() as playwright,
    ):
        figures = beside(launch_chromium(playwright), [this.url, other.url])
    for clock, sides in zip(("On screen", "Processor"), figures, strict=True):
        for name, index in (("median", 9), ("95th percentile", 18)):
            ours, theirs = (statistics.quantiles(times, n=20)[index] for times in sides)
            said = f"{ours:.0f} ms against {theirs:.0f}: {ours / theirs:.2f}"
            print(f"{clock}, {name} of {len(sides[0])} steps: {said}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="another release, with its client built")
    if other := parser.parse_args().beside:
        if not (page := other / "src/nippon/server/static/index.html").is_file():
            parser.error(f"{page} is missing: build that release's client first")
        return compare(other.resolve() / "src")
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        times, processor_times, script = whole_game(browser, server.url)
        first, last = first_and_last(browser, server.url)

    slow = statistics.quantiles(times, n=20)[-1]
    print(f"{os.cpu_count()} cores; {len(times)} steps, median {statistics.median(times):.0f} ms")
    if hasattr(os, "getloadavg"):
        print(f"Load average: {os.getloadavg()[0]:.1f}")
    # Unlike the wall clock, this hardly moves when other programs are running.
    tasks = [step["TaskDuration"] for step in processor_times]
    busy = statistics.median(tasks), statistics.quantiles(tasks, n=20)[-1]
    print(
        "The page's processor time for a step: median {:.0f} ms, 95th percentile {:.0f}".format(
            *busy
        )
    )
    shares = {
        phase: sum(step[counter] for step in processor_times) / sum(tasks)
        for phase, counter in PHASES.items()
    }
    shares["painting and the rest"] = 1 - sum(shares.values())
    print("Of that:", ", ".join(f"{phase} {share:.0%}" for phase, share in shares.items()))
    rows = [
        ("A step on screen, 95th percentile, ms", slow, STEP_MILLISECONDS),
        (f"Last turn over first ({last:.0f} and {first:.0f} ms)", last / first, LAST_OVER_FIRST),
        ("Compressed script, home page to table, KB", script / 1000, SCRIPT_KILOBYTES),
    ]
    for name, value, limit in rows:
        print(f"{name:45} {value:7.2f}  at most {limit:<5} {'met' if value <= limit else 'MISSED'}")
    return any(value > limit for _, value, limit in rows)


if __name__ == "__main__":
    sys.exit(main())
