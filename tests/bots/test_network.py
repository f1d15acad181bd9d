import pytest
from safetensors import safe_open
from safetensors.numpy import save_file

from nippon import Game
from nippon.bots import make_bot
from nippon.bots.analysis import assess, evaluate
from nippon.bots.eval import features, weights
from nippon.bots.search.halving import Budget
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


def test_what_was_evaluated_before_does_not_change_an_evaluation():
    game = midgame()
    first = evaluate(game)
    finish(Game(3, 1), [make_bot("network")] * 3)
    assert evaluate(game) == first
    assert sum(first.chances) == pytest.approx(1)


def test_at_the_end_the_prospects_are_the_result():
    game = finish(Game(3, 1), [make_bot("greedy")] * 3)
    result = evaluate(game)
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
    assert passing.value < best.value


def rewritten(tmp_path, **metadata):
    path = tmp_path / "mine.safetensors"
    save_file(weights.load(weights.SHIPPED), path, {"format": weights.FORMAT, **metadata})
    return path


def test_a_file_names_its_features_and_one_for_others_is_refused_in_words(tmp_path):
    with safe_open(weights.SHIPPED, "np") as file:
        assert file.metadata()["features"] == features.HASH
    with pytest.raises(weights.NetworkError, match=r"mine\.safetensors .* other features"):
        weights.load(rewritten(tmp_path, features="0123456789abcdef"))


def test_a_file_of_the_first_release_names_no_features_and_loads(tmp_path):
    game = midgame()
    turns = {make_bot("network", network=n).choose(game) for n in (None, rewritten(tmp_path))}
    assert len(turns) == 1
