import functools

import pytest
from playwright.sync_api import sync_playwright

from nippon.server.benchmarks.processes import ServerProcess
from tests.browser.screen import Screen, launch_chromium


# Playwright's event loop must be gone before other folders' tests start their own.
@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield functools.cache(functools.partial(launch_chromium, playwright))


@pytest.fixture
def browser(chromium, request):
    return chromium(whole=bool(request.node.get_closest_marker("whole_chromium")))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("nippon")) as server:
        yield server


@pytest.fixture
def open_screen(browser, server):
    """Opens screens, each with its own cookies. A fault on any of them fails the test."""
    screens = []

    def open_screen(device="laptop", url=server.url, **options):
        screens.append(Screen.open(browser, url, device, **options))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.page.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []


@pytest.fixture
def screen(open_screen):
    return open_screen()
