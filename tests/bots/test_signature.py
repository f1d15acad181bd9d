"""The search's play is pinned, as chess engines pin theirs: a change here must be meant."""

import hashlib

import pytest

from nippon import Game, Options
from nippon.bots import analyse, make_bot
from nippon.bots.analysis import PositionSearch
from nippon.bots.search.halving import Budget, search
from nippon.game import stream_of
from tests.bots.test_players import finish, midgame


# Over the hand-written evaluation, since the network's last bits differ between processors.
@pytest.mark.parametrize(
    ("name", "nodes", "signature"),
    [("master", 60, "67e9e49e2f6f1ab4"), ("mcts", 6, "4fef073d113915ab")],
)
def test_the_search_plays_the_same_games(name, nodes, signature):
    turns = ""
    for players, options in ((2, Options("empty-slot", False)), (4, Options())):
        bot = make_bot(name, 5, nodes=nodes, by_hand=True)
        game = finish(Game(players, 11, options=options), [bot] * players)
        turns += " ".join(str(played.turn) for played in game.history())
    assert hashlib.sha256(turns.encode()).hexdigest()[:16] == signature


def test_the_first_network_finds_the_values_that_it_found_in_the_first_release():
    game = midgame()
    position = PositionSearch(game, stream_of("analysis 0"), "master-1")
    listed = position.network.shortlist(game, 8, 12)
    tried = [s for rank, (s, value) in enumerate(listed) if rank <= 3 or value > listed[0][1] - 5]
    found = search([position.start(steps) for steps in tried], Budget(0, 200, 1), 0, finalists=3)
    assert [(str(game.turn_of(each.steps)), each.nodes, each.value) for each in found[:3]] == [
        ("P3 machinery blue: bulb bulb", 53, pytest.approx(-25.051, abs=0.01)),
        ("P3 machinery blue: bento bento", 53, pytest.approx(-26.303, abs=0.01)),
        ("P3 invest yellow: lens-3", 53, pytest.approx(-28.484, abs=0.01)),
    ]


def test_the_search_over_todays_network_finds_the_same_values():
    found = analyse(midgame(), nodes=200)
    assert [(str(each.turn), each.nodes, each.value) for each in found] == [
        ("P3 machinery blue: bulb bulb", 43, pytest.approx(-24.986, abs=0.01)),
        ("P3 trains blue: south west", 43, pytest.approx(-25.96, abs=0.01)),
        ("P3 trains blue: south east", 43, pytest.approx(-26.513, abs=0.01)),
    ]
