"""The network that judges, its file, and what programs may ask of it."""

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import save_file

from nippon import Game
from nippon.bots import NetworkError, analyse, evaluate, find_network, make_bot
from nippon.bots.baselines import features as first_features
from nippon.bots.baselines import weights as first_weights
from nippon.bots.eval import weights
from nippon.bots.eval.features import layout
from nippon.components import components_of, standard
from tests.bots.test_players import finish, midgame

FORMATS = pytest.mark.parametrize("format", [weights, first_weights], ids=["second", "first"])


def test_the_shipped_weights_are_under_five_megabytes():
    assert weights.SHIPPED.stat().st_size < 5_000_000
    assert weights.load(weights.SHIPPED)["rows"].any()


@pytest.mark.parametrize(
    "content",
    [None, b"", b"not a network", weights.SHIPPED.read_bytes()[:999]],
    ids=["missing", "empty", "text", "cut"],
)
def test_a_file_that_is_no_network_is_refused_by_name(tmp_path, content):
    path = tmp_path / "mine.safetensors"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(NetworkError, match=r"mine\.safetensors"):
        make_bot("master", network=path).choose(Game(seed=1))


def test_what_was_evaluated_before_does_not_change_an_evaluation():
    game = midgame()
    first = evaluate(game)
    finish(Game(3, 1), [make_bot("network")] * 3)
    assert evaluate(game) == first
    assert sum(first.chances) == pytest.approx(1)


def test_at_the_end_the_evaluation_is_the_result():
    game = finish(Game(3, 1), [make_bot("greedy")] * 3)
    result = evaluate(game)
    assert result.points == tuple(score.total for score in game.scores())
    assert tuple(seat + 1 for seat in range(3) if result.chances[seat]) == game.winners


def test_a_given_turn_is_searched_as_long_as_the_best_ones():
    found = analyse(midgame(turns=0), nodes=300, including="consolidate")
    (passing,) = [each for each in found if str(each.turn) == "P1 consolidate"]
    assert passing.nodes == found[0].nodes > 20
    assert passing.value < found[0].value


def test_an_analysis_is_sorted_repeats_and_its_lines_can_be_played():
    game = midgame(turns=21)
    found = analyse(game, 5, nodes=1500)
    assert found == analyse(game, 5, nodes=1500, threads=2)
    assert len({each.turn for each in found}) == 5
    assert [each.value for each in found] == sorted((each.value for each in found), reverse=True)
    assert max(len(each.line) for each in found) > 1
    for each in found:
        trial = game.copy()
        for turn in (each.turn, *each.line):
            trial.play(turn)
        assert sum(each.evaluation.chances) == pytest.approx(1)


def test_renumbering_the_factories_changes_no_evaluation():
    data = standard().model_dump()
    old = data["factories"]["entries"]
    data["factories"]["entries"] = {f"{id[:-1]}{5 - int(id[-1])}": old[id] for id in old}
    games = Game(4, 1), Game(4, 1, components=components_of(data))
    for game, factory in zip(games, ("silk-1", "silk-4"), strict=True):
        worker = next(s for s in game.position().slots if "invest" in s.actions).workers[0]
        game.play(f"invest {worker}: {factory}")
    assert evaluate(games[0]) == evaluate(games[1])


def test_the_waiting_rows_are_seen():
    game = midgame(turns=30)
    before = evaluate(game)
    colour = game._state.players[0].workers[0]
    for row in game._state.rows:
        row.colours[:] = [row.count * (each == colour) for each in range(len(row.colours))]
    assert evaluate(game) != before


def rewritten(tmp_path, format, **metadata):
    path = tmp_path / "mine.safetensors"
    save_file(format.load(format.SHIPPED), path, {"format": format.FORMAT, **metadata})
    return path


@FORMATS
def test_a_file_names_its_features_and_one_for_others_is_refused_in_words(tmp_path, format):
    with safe_open(format.SHIPPED, "np") as file:
        assert file.metadata()["features"] == (layout if format is weights else first_features).HASH
    with pytest.raises(NetworkError, match=r"mine\.safetensors .* other features"):
        find_network(rewritten(tmp_path, format, features="0123456789abcdef"))


def test_a_file_of_the_first_release_names_no_features_and_plays_as_it_did(tmp_path):
    game, old = midgame(), rewritten(tmp_path, first_weights)
    mine, frozen = make_bot("master", 1, nodes=60, network=old), make_bot("master-1", 1, nodes=60)
    assert mine.choose(game) == frozen.choose(game)


def test_a_network_is_named_by_its_weights(tmp_path, monkeypatch):
    layers = weights.load(weights.SHIPPED)
    layers["last_bias"] = layers["last_bias"] + np.float32(10)
    (path := tmp_path / "mine.safetensors").write_bytes(weights.to_bytes(layers))
    usual = evaluate(game := midgame())
    assert find_network().name == "master-2"
    monkeypatch.setenv("NIPPON_NETWORK", str(path))
    assert find_network().name == weights.name_of(layers) != "master-2"
    assert evaluate(game).points[0] == pytest.approx(usual.points[0] + 10, abs=0.01)
