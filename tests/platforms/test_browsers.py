"""Whole games in the two engines that the other browser tests do not use."""

import subprocess

import pytest

from nippon import Game
from nippon.server.benchmarks.processes import ServerProcess
from scripts import ROOT, programs

pytestmark = pytest.mark.full

LAPTOP, NARROW = (1366, 768), (500, 844)
FETCH = "fetch(arguments[0]).then((answer) => answer.text()).then(arguments[1])"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("nippon")) as server:
        yield server


@pytest.fixture(params=["firefox", "webkit"])
def open_screen(request, server, tmp_path):
    # Only ./check --full installs Selenium, and the quick tests collect this file too.
    from tests.platforms import webdriver

    with getattr(webdriver, request.param)(tmp_path) as driver:
        yield lambda size, language: webdriver.DriverScreen(driver, server.url, *size, language)
        driver.save_screenshot(tmp_path / "last.png")


@pytest.mark.parametrize(("size", "language"), [(LAPTOP, "en"), (NARROW, "ko")])
def test_a_whole_game_from_the_home_page(open_screen, size, language):
    from tests.platforms.webdriver import DriverPlayer

    screen = open_screen(size, language)
    screen.press("quick-start")
    player = DriverPlayer(screen, seed=1)
    assert player.wait_for_turn()
    assert screen.run("return document.documentElement.lang") == language
    assert screen.run("return [innerWidth, innerHeight]") == list(size)
    assert screen.run("return document.documentElement.scrollWidth") <= size[0]
    player.play_to_the_end()

    address = screen.button("export").get_property("href")
    game = Game.from_record(screen.driver.execute_async_script(FETCH, address))
    assert game.is_over
    assert player.scorings == 3
    for score in game.scores():
        assert screen.text(f'[data-total="{score.seat}"]') == str(score.total).replace("-", "−")
    assert screen.faults() == []


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_static_site_starts_a_game_and_its_bots_answer(engine, tmp_path):
    from tests.browser.site import Site
    from tests.platforms import webdriver

    with Site(tmp_path) as site, getattr(webdriver, engine)(tmp_path) as driver:
        screen = webdriver.DriverScreen(driver, site.url, *LAPTOP, "en")
        screen.press("quick-start")
        player = webdriver.DriverPlayer(screen, seed=1)
        for _ in range(2):
            assert player.wait_for_turn()
            player.play_turn()
        assert screen.faults() == []


def test_the_workflow_that_publishes_the_site_passes_actionlint():
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    assert workflows
    subprocess.run([programs.ACTIONLINT, *workflows], check=True)
