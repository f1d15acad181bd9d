"""Firefox and WebKit, which Playwright drives only in builds of its own, through WebDriver."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from scripts.programs import GECKODRIVER
from tests.browser.player import Player

MISSING = "./check --full installs Firefox, WebKit and their drivers"
PATIENCE = 60
# A piece may be drawn anew, or lie under a tile that is still moving.
PASSING = (ElementClickInterceptedException, NoSuchElementException, StaleElementReferenceException)
WATCH_FAULTS = """
    window.faults = [];
    const log = console.error;
    console.error = (...words) => (faults.push(words.join(" ")), log(...words));
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


@contextmanager
def firefox(_folder):
    assert GECKODRIVER.exists() and shutil.which("firefox-esr"), MISSING
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(str(GECKODRIVER))) as driver:
        yield driver


@contextmanager
def webkit(folder):
    assert shutil.which("WebKitWebDriver") and shutil.which("Xvfb"), MISSING
    with _virtual_display() as display:
        env = {**os.environ, "DISPLAY": display, "HOME": str(folder), "GDK_BACKEND": "x11"}
        # With no graphics card, compositing in software takes most of the time.
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class DriverScreen:
    """As much of `tests.browser.screen.Screen` as a player needs."""

    def __init__(self, driver, url, width, height, language):
        self.driver, self.url = driver, url
        driver.get(url + "/favicon.svg")
        settings = {"speed": "instant", "language": language}
        self.run("localStorage['nippon.1.settings'] = JSON.stringify(arguments[0])", settings)
        self.visit("/")
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(width + frame[0], height + frame[1])

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE, 0.03, PASSING).until(lambda _: condition())

    def visit(self, path):
        self.driver.get(self.url + path)
        self.run(WATCH_FAULTS)

    def faults(self):
        return self.run("return faults")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[-1]

    def text(self, selector):
        return self.find(selector).get_property("textContent").strip()

    def button(self, name):
        return self.find(f'[data-do="{name}"]')

    def lit(self):
        pieces = "document.querySelectorAll('[data-piece][data-lit]')"
        return self.run(f"return [...{pieces}].map((piece) => piece.dataset.piece)")

    def click(self, selector):
        """The browser refuses if something else lies over the element's centre."""

        def click():
            element = self.find(selector)
            self.run("arguments[0].scrollIntoView({ block: 'center', inline: 'center' })", element)
            element.click()
            return True

        try:
            click()
        except PASSING:
            self.until(click)

    def press(self, name):
        self.click(f'[data-do="{name}"]')

    def touch(self, name):
        piece = f'[data-piece="{name}"][data-lit]'
        hidden_part = self.run(
            """const piece = arguments[0];
            return !piece.getClientRects().length && piece.closest("[data-part]").dataset.part""",
            self.find(piece),
        )
        if hidden_part:
            self.click(f'[data-tab="{hidden_part}"]')
        self.click(piece)
        self.settle()

    def take(self, action):
        self.touch(f"action:{action}")
        if self.all("[data-picked]"):
            worker = self.find('[data-piece^="worker:"][data-lit="next"]')
            self.touch(worker.get_dom_attribute("data-piece"))

    def confirm(self):
        self.press("confirm")
        self.settle()
        if self.all('[data-dialog="waste"]'):
            self.press("confirm-anyway")
            self.settle()

    def settle(self):
        self.find("[data-table]:not([data-busy])")


class DriverPlayer(Player):
    def wait_for_turn(self):
        screen = self.screen
        while True:
            screen.find("[data-table][data-steps]:not([data-busy]), dialog[open]")
            if not screen.all('[data-dialog="scoring"]'):
                return not screen.all('[data-dialog="result"]')
            self.scorings += 1
            standing = screen.find("[data-standing]")
            screen.press("continue")
            screen.until(lambda gone=standing: gone not in screen.all("[data-standing]"))
