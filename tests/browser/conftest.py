import functools

import pytest
from playwright.sync_api import sync_playwright

from nippon.server.benchmarks.processes import ServerProcess
from tests.browser.screen import Screen, launch_chromium
from tests.browser.site import Site

# The modules of local play, whose tests run against the static site too.
ON_BOTH_HOSTS = "box games home own_box reference study turns tutorial analysis progress"


def pytest_generate_tests(metafunc):
    name = metafunc.module.__name__.rpartition("test_")[2]
    is_local = name in ON_BOTH_HOSTS.split() and not metafunc.definition.get_closest_marker(
        "server"
    )
    if is_local and "host" in metafunc.fixturenames:
        hosts = ["server", pytest.param("site", marks=pytest.mark.full)]
        metafunc.parametrize("host", hosts, indirect=True)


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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def host(request):
    return request.getfixturevalue(getattr(request, "param", "server"))


@pytest.fixture
def open_screen(browser, host):
    """Opens screens, each with its own cookies. A fault on any of them fails the test."""
    screens = []

    def open_screen(device="laptop", url=host.url, **options):
        screens.append(Screen.open(browser, url, device, **options))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.page.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []


@pytest.fixture
def screen(open_screen):
    return open_screen()
