"""One person's screen, driven as they would drive it: by the pieces."""

import json
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from nippon.server.config import CLIENT
from scripts import programs
from tests.browser import site


def _device(width, height, *, touch=False):
    return {"viewport": {"width": width, "height": height}, "has_touch": touch, "is_mobile": touch}


DEVICES = {
    "laptop": _device(1366, 768),
    "short": _device(1280, 600),  # a small laptop, less the browser's own bars
    "monitor": _device(1920, 1080),
    "phone": _device(390, 844, touch=True),
    "small": _device(360, 640, touch=True),
    "sideways": _device(844, 390, touch=True),
    "wide": _device(932, 430, touch=True),
    "tablet": _device(820, 1180, touch=True),
    "slate": _device(1024, 768, touch=True),
}
AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE = 30_000
DOUBLE_TAP = 0.42

expect.set_options(timeout=PATIENCE)


def launch_chromium(playwright, *, whole=False):
    """The headless shell draws the same pages, and opens one at half the cost of a window."""
    assert (CLIENT / "index.html").is_file(), "Build the client first: npm run build, in web/"
    path = programs.chromium() if whole else programs.headless_shell() or programs.chromium()
    assert path, "Put Chromium on the PATH, or name it in NIPPON_CHROMIUM"
    # With the shell's own hinting, text is 3% wider than in a window.
    flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--font-render-hinting=none"]
    return playwright.chromium.launch(executable_path=path, args=flags)


def _overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


class Screen:
    """`faults` collects script errors, missing texts and requests to other sites."""

    def __init__(self, page, url, *, touch=False, keyboard=False):
        self.page, self.url, self.touches, self.keyboard = page, url, touch, keyboard
        self.faults, self._tapped = [], (None, 0)
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._logged)
        page.on("request", lambda request: self._requested(request.url))
        page.on("websocket", lambda socket: self._requested(socket.url))

    @classmethod
    def open(cls, browser, url, device="laptop", *, language="en", keyboard=False, **options):
        """A browser of its own. `settings` are the product's; other options are Playwright's."""
        settings = {"speed": "instant", **options.pop("settings", {})}
        options = {"locale": language, "reduced_motion": "reduce", **DEVICES[device], **options}
        context = browser.new_context(**options)
        context.add_init_script(
            f"if (location.host) localStorage['nippon.1.settings'] ??= {json.dumps(settings)!r}"
        )
        return cls(context.new_page(), url, touch=options["has_touch"], keyboard=keyboard)

    def second_tab(self):
        tab = Screen(self.page.context.new_page(), self.url, touch=self.touches)
        tab.faults = self.faults
        tab.page.goto(self.page.url)
        return tab

    def _logged(self, message):
        # The browser itself logs each refused request and dropped socket.
        expected = ("Failed to load resource", "WebSocket connection")
        if message.type == "error" and not message.text.startswith(expected):
            self.faults.append(message.text)

    def _requested(self, url):
        if urlsplit(url).netloc not in ("", urlsplit(self.url).netloc):
            self.faults.append(f"A request went to another site: {url}")

    # Getting to a table

    @property
    def on_site(self):
        return self.url.endswith(site.PATH)

    def visit(self, path="/"):
        self.page.goto(f"{self.url}/#{path}" if self.on_site else self.url + path)

    def api(self, method, path, data=None):
        """A request with this browser's cookie, to set a scene."""
        if self.on_site:
            return self._ask_worker(method, path, data)
        answer = self.page.request.fetch(
            f"{self.url}/api{path}", method=method, data=data, headers={"Origin": self.url}
        )
        assert answer.ok, answer.text()
        return answer.json() if "json" in answer.headers.get("content-type", "") else answer.text()

    def _ask_worker(self, method, path, data):
        if not self.page.url.startswith(self.url):
            self.visit("/rules/setup")
        body = list(data) if isinstance(data, bytes) else data and json.dumps(data)
        status, text = self.page.evaluate(site.ASK, [method, path, body])
        assert status < 300, text
        return json.loads(text) if text[:1] in ("{", "[") else text

    def start(self, *seats, seed=1, **game):
        """A new game. A seat is a person's name, or a dict such as {"bot": "greedy"}."""
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        self.sit_at(self.api("POST", "/games", {"seats": seats, "seed": seed, **game})["id"])

    def resume(self, record):
        """A record's position, with every seat at this screen."""
        self.sit_at(self.api("POST", "/games/import", record.encode())["id"])

    def sit_at(self, game):
        self.visit(f"/games/{game}")
        expect(self.table).to_be_visible()

    # Looking

    @property
    def game(self):
        return self.page.url.rsplit("/", 1)[1]

    @property
    def table(self):
        return self.page.locator("[data-table]")

    def piece(self, name):
        return self.page.locator(f'[data-piece="{name}"]').first

    def button(self, name):
        return self.page.locator(f'[data-do="{name}"]').last

    def dialog(self, name):
        return self.page.locator(f'[data-dialog="{name}"]')

    def lit(self):
        return self.page.eval_on_selector_all(
            "[data-piece][data-lit]", "pieces => pieces.map(piece => piece.dataset.piece)"
        )

    def expect_turns(self, count):
        expect(self.table).to_have_attribute("data-turns", str(count))

    def expect_steps(self, count):
        expect(self.table).to_have_attribute("data-steps", str(count))

    def exported(self):
        with self.page.expect_download() as download:
            self.press(self.button("export"))
        return Path(download.value.path()).read_bytes()

    def axe(self):
        """The serious and critical findings on the page as it stands."""
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        return [
            (violation["id"], node["html"][:160], node["failureSummary"])
            for violation in found
            for node in violation["nodes"]
            if node["impact"] in ("serious", "critical")
        ]

    # Acting

    def press(self, target):
        """By mouse, by thumb, or by Tab and Enter."""
        if self.keyboard:
            self._tab_to(target)
            self.page.keyboard.press("Enter")
        elif self.touches:
            # Two quick taps on one spot count once, and a person's are not that quick.
            spot = target.bounding_box()
            if spot and self._tapped[0] and _overlap(spot, self._tapped[0]):
                time.sleep(max(0, self._tapped[1] + DOUBLE_TAP - time.monotonic()))
            target.tap()
            self._tapped = spot, time.monotonic()
        else:
            target.click()

    def _tab_to(self, target):
        element = target.element_handle()
        for _ in range(150):
            if element.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def touch(self, *names):
        for name in names:
            piece = self.piece(name)
            if self.touches and not piece.is_visible():
                part = piece.evaluate("piece => piece.closest('[data-part]').dataset.part")
                self.press(self.page.locator(f'[data-tab="{part}"]'))
            self.press(piece)
            self.settle()

    def take(self, action):
        """Touch an action, and a worker too unless its slot leaves no choice."""
        self.touch(f"action:{action}")
        if self.page.locator("[data-picked]").count():
            worker = self.page.locator('[data-piece^="worker:"][data-lit="next"]').first
            self.touch(worker.get_attribute("data-piece"))

    def confirm(self):
        self.press(self.button("confirm"))
        self.settle()
        if self.dialog("waste").count():
            self.press(self.button("confirm-anyway"))
            self.settle()

    def settle(self):
        self.page.wait_for_selector("[data-table]:not([data-busy])", state="attached")
