"""The static site's size and speed, beside the server's and the native search in one run.

Run `python -m tests.browser.site_benchmark` on an idle machine.
"""

import gzip
import statistics
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from nippon import Game
from nippon.review import hints_for
from nippon.server.benchmarks.processes import ServerProcess
from tests.browser.sample import sample_record
from tests.browser.screen import Screen, launch_chromium
from tests.browser.site import PATH, Site
from tests.browser.site_memory import peak_memory, renderers

POSITIONS = range(4, 100, 12)
WHEN = """(what) => new Promise((done) => { const look = () =>
  document.querySelector(what) ? done(performance.now() / 1000) : setTimeout(look, 10);
  look(); })"""
STEP = """async () => {
  const table = document.querySelector("[data-table]"), times = [];
  const until = (test) => new Promise((done) => {
    const watch = new MutationObserver(() => test() && (watch.disconnect(), done()));
    watch.observe(table, { attributes: true });
  });
  for (let count = 0; count < 25; count++) {
    const shown = until(() => table.dataset.steps !== "0"), start = performance.now();
    document.querySelector('[data-piece="consolidate"]').click();
    await shown;
    times.push(performance.now() - start);
    const back = until(() => table.dataset.steps === "0" && !table.dataset.busy);
    await new Promise((wake) => setTimeout(wake, 50));
    document.querySelector('[data-do="cancel"]').click();
    await back;
  }
  return times;
}"""


def gzipped(files):
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


@contextmanager
def throttled(times):
    """Chromium's own throttle leaves workers alone, so our renderers are stopped in slices."""
    done, processes = threading.Event(), renderers()

    def slices():
        while times > 1 and not done.wait(0.004):
            for each in processes:
                each.suspend()
            time.sleep(0.004 * (times - 1))
            for each in processes:
                each.resume()

    (thread := threading.Thread(target=slices)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def home_page_bytes(browser, site):
    for language in ("en", "ko"):
        screen, asked = Screen.open(browser, site.url, "phone", language=language), set()
        screen.page.on("request", lambda request, asked=asked: asked.add(request.url))
        screen.page.route("**/engine-*/pyodide*", lambda route: route.abort())
        screen.visit()
        screen.page.wait_for_load_state("networkidle")
        names = {url.partition(f"{PATH}/")[2].partition("#")[0] or "index.html" for url in asked}
        files = [site.folder / name for name in names if not name.endswith((".zip", ".wasm"))]
        files = [file for file in files if file.is_file() and "pyodide" not in file.name]
        fonts = [file for file in files if file.suffix == ".woff2"]
        print(f"home page, {language}: {gzipped(files) // 1000} KB, fonts {gzipped(fonts) // 1000}")
        screen.page.context.close()


def second_visit(screen):
    screen.page.reload(wait_until="commit")
    shown = screen.page.evaluate(WHEN, "[data-table]")
    screen.page.evaluate("document.querySelector('[data-piece=consolidate]').click()")
    return shown, screen.page.evaluate(WHEN, "[data-table]:not([data-steps='0'])")


def search_ratio(screen):
    game = Game.from_record(sample_record(100))
    id = screen.api("POST", "/games/import", game.record().encode())["id"]
    screen.api("GET", f"/games/{id}/positions/0/hints")
    hints_for(game.at(0))
    native = browser = 0.0
    for turns in POSITIONS:
        started = time.perf_counter()
        hints_for(game.at(turns))
        native += (middle := time.perf_counter()) - started
        screen.api("GET", f"/games/{id}/positions/{turns}/hints")
        browser += time.perf_counter() - middle
    return native / browser


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder, "site")) as site,
        ServerProcess(Path(folder, "data")) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        files = (
            file for file in site.folder.rglob("*") if file.is_file() and file.suffix != ".woff"
        )
        print(f"everything: {gzipped(files) / 1e6:.1f} MB gzipped")
        home_page_bytes(browser, site)
        served = Screen.open(browser, server.url)
        served.resume(sample_record(40))
        on_server = statistics.median(served.page.evaluate(STEP))
        served.page.context.close()
        screen = Screen.open(browser, site.url)
        screen.visit()
        screen.page.wait_for_selector("[data-offline=true]", timeout=120_000)
        for times in (1, 4):
            screen.resume(sample_record(40))
            with throttled(times):
                step = statistics.median(screen.page.evaluate(STEP))
                shown, touched = second_visit(screen)
                ratio = search_ratio(screen)
            print(f"CPU / {times}: table in {shown:.1f} s, touch in {touched:.1f} s")
            print(f"  step {step:.0f} ms, {step / on_server:.2f} of server; search {ratio:.2f}")
        browser.close()
        print(f"a game and its review: {peak_memory(site) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
