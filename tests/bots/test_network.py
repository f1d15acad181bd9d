import pytest

from nippon import Game
from nippon.bots import make_bot, weights
from nippon.bots.analysis import assess, prospects
from nippon.bots.search import Budget
from tests.bots.test_players import finish, midgame


def test_the_shipped_weights_are_under_five_megabytes():
    assert weights.SHIPPED.stat().st_size < 5_000_000
    assert weights.load(weights.SHIPPED)["rows"].any()


@pytest.mark.parametrize(
    "content", [None, b"", b"not a network", weights.SHIPPED.read_bytes()[:999]]
)
def test_a_file_that_is_no_network_is_refused_by_name(tmp_path, content):
    path = tmp_path / "mine.safetensors"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(weights.NetworkError, match=r"mine\.safetensors"):
        make_bot("master", network=path).choose(Game(seed=1))


def test_what_was_judged_before_does_not_change_a_judgement():
    game = midgame()
    first = prospects(game)
    finish(Game(3, 1), [make_bot("network")] * 3)
    assert prospects(game) == first
    assert sum(first.chances) == pytest.approx(1)


def test_at_the_end_the_prospects_are_the_result():
    game = finish(Game(3, 1), [make_bot("greedy")] * 3)
    result = prospects(game)
    assert result.points == tuple(score.total for score in game.scores())
    assert tuple(seat + 1 for seat in range(3) if result.chances[seat]) == game.winners


def test_a_given_turn_is_searched_as_long_as_the_best_ones():
    game = midgame(turns=0)
    (passing,) = [
        each
        for each in assess(game, Budget(nodes=300), including="consolidate")
        if str(each.turn) == "P1 consolidate"
    ]
    best = assess(game, Budget(nodes=300), including="consolidate")[0]
    assert passing.nodes == best.nodes > 20
    assert passing.merit < best.merit
