"""Whole games, played through the pieces alone."""

import pytest
from playwright.sync_api import expect

from nippon import Game
from tests.browser.player import ACTIONS, Player

BOT = {"bot": "greedy"}


def play_and_compare(screen, seed):
    """Play to the end, and replay the exported record to the score on the screen."""
    player = Player(screen, seed)
    player.play_to_the_end()
    game = Game.from_record(screen.exported())
    assert game.is_over
    assert player.scorings == 3
    for score in game.scores():
        shown = str(score.total).replace("-", "−")
        expect(screen.page.locator(f'[data-total="{score.seat}"]')).to_have_text(shown)
        expect(screen.page.locator(f'[data-points="{score.seat}"]')).to_have_text(shown)
    expect(screen.page.locator("[data-chart] polyline")).to_have_count(game.players)
    return player


def test_two_clicks_from_home_to_a_whole_game_and_its_rematch(screen):
    screen.visit()
    screen.press(screen.button("quick-start"))
    play_and_compare(screen, seed=1)

    finished = screen.game
    screen.press(screen.button("rematch"))
    expect(screen.page.locator("[data-table][data-steps]")).to_be_visible()
    assert screen.game != finished


@pytest.mark.full
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_a_whole_game(open_screen, device, language, players):
    screen = open_screen(device, language=language)
    screen.start(*(["Mina", "소나무"] if players == 2 else ["Mina", BOT, BOT, BOT]), seed=players)
    player = play_and_compare(screen, seed=players)
    if players == 2:
        # With no bot the game is the same on every run.
        assert all(player.done[action] for action in ACTIONS), player.done


@pytest.mark.full
def test_a_whole_game_by_keyboard(open_screen):
    screen = open_screen(keyboard=True)
    screen.start("Mina", BOT)
    play_and_compare(screen, seed=3)
