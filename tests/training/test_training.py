import subprocess
import sys
import tarfile
import time

import numpy as np
import psutil
import pytest
import torch

from nippon import Game
from nippon.bots import evaluate, make_bot, network_from
from nippon.bots.eval import weights
from nippon.bots.eval.features.extraction import extract
from nippon.bots.eval.features.facts import Facts, study
from nippon.bots.eval.features.layout import scratch_features
from nippon.cli import main
from nippon.components import standard, write_components
from nippon.lab import open_workers, plausible_set
from nippon.lab.errors import LabError
from nippon.lab.training import calibration, checkpoint, deals, run
from nippon.lab.training.calibration import Forecasts
from nippon.lab.training.learner import Learner
from nippon.lab.training.plans import Plan
from nippon.lab.training.shards import gather_samples
from tests.project.files import ROOT

SHIPPED = weights.load(weights.SHIPPED)
TEMPERATURES = {weights.TEMPERATURES: SHIPPED[weights.TEMPERATURES]}


@pytest.fixture(scope="module")
def samples():
    return gather_samples(SHIPPED, 20, 1)


def test_a_seed_gives_the_same_games_again_and_another_seed_others(samples):
    assert gather_samples(SHIPPED, 20, 1).tobytes() == samples.tobytes()
    assert gather_samples(SHIPPED, 1, 2)[:50].tobytes() != samples[:50].tobytes()


def test_training_never_draws_a_set_that_is_kept_for_measuring():
    rng = np.random.default_rng(0)
    ids = [deals.draw_set(rng).id for _ in range(100)]
    seeds = [int(id.rpartition("-")[2]) for id in ids if id.startswith("plausible")]
    assert 70 < len(set(seeds)) < 100 and min(seeds) >= deals.FIRST_SET


def test_a_new_model_learns(samples):
    learner = Learner(0)
    errors = [learner.learn(samples, 2e-3, seed)[0] for seed in range(25)]
    assert errors[-1] < errors[0] / 2


def test_a_model_goes_on_from_a_network_file_and_agrees_with_compiled_inference():
    model = Learner(0).model
    model.adopt(SHIPPED)
    again = network_from(weights.to_bytes(model.export() | TEMPERATURES))
    game, bot = Game(3, 1, components=plausible_set(3, abilities=True)), make_bot("network")
    study(facts := Facts(), game._tables)
    while game.round < 8:
        game.play(bot.choose(game))
        seen = extract(game._state, game._tables, facts, 1, features := scratch_features())
        with torch.no_grad():
            wanted = seen + float(model(np.array([features.values[:]], np.int8))[0])
        assert evaluate(game).points[1] == pytest.approx(wanted, abs=0.3)
        assert evaluate(game, network=again).points == pytest.approx(evaluate(game).points, abs=0.1)


def test_the_sharpness_that_made_the_outcomes_is_found_again():
    rng = np.random.default_rng(0)
    points = rng.normal(150, 12, (8000, 4))
    wins = rng.multinomial(1, calibration.chances(points, 0.1)).astype(float)
    fitted = calibration.fit_inverse_temperatures(Forecasts(np.full(8000, 90), points, wins))
    assert fitted[90] == pytest.approx(0.1, rel=0.08)


@pytest.mark.full
def test_a_tuned_network_is_kept_only_if_it_wins_its_gate():
    untrained = Learner(0).model.export() | TEMPERATURES
    plan = Plan.tuning(standard(), None, 320, 0, 1)
    with open_workers(1) as workers:
        for champion, newcomer, kept in ((SHIPPED, untrained, False), (untrained, SHIPPED, True)):
            run._hold_gate(workers, state := checkpoint.Checkpoint(plan, champion), newcomer)
            assert state.gates[0].passed == kept
            assert np.array_equal(state.best["rows"], SHIPPED["rows"])


@pytest.mark.full
def test_fine_tuning_names_its_set_and_writes_a_network_only_after_a_win(tmp_path, capsys):
    (box := tmp_path / "box.toml").write_text(write_components(plausible_set(5)), "utf-8")
    command = ["train", "--out", str(tmp_path), "--workers", "1", "--lang", "en"]
    assert main([*command, "--components", str(box), "--games", "16"]) == 0
    state = checkpoint.fetch(tmp_path)
    assert (state.plan.tuned_set(), state.games) == (plausible_set(5), 16)
    assert (tmp_path / checkpoint.BEST).exists() == state.gates[0].passed
    assert main([*command, "--components", "standard-1"]) == 1
    assert "plausible-5" in capsys.readouterr().err


def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path):
    (tmp_path / checkpoint.CHECKPOINT).write_bytes(b"damaged")
    with pytest.raises(LabError):
        checkpoint.fetch(tmp_path)
    assert (tmp_path / checkpoint.CHECKPOINT).read_bytes() == b"damaged"


@pytest.mark.full
def test_a_frozen_folder_resumes(tmp_path):
    """Its arrays were zeroed, to keep it small."""
    with tarfile.open(ROOT / "tests/project/frozen/training-2.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    before = checkpoint.fetch(tmp_path)
    assert before.gates and 0 < before.games < before.plan.games
    assert main(["train", "--out", str(tmp_path), "--workers", "1", "--lang", "en"]) == 0
    after = checkpoint.fetch(tmp_path)
    assert (after.games, after.gates[: len(before.gates)]) == (before.plan.games, before.gates)


def train(folder, *more):
    return [sys.executable, "-m", "nippon", "train", "--lang", "en", "--out", str(folder), *more]


@pytest.mark.full
def test_a_killed_run_resumes_and_ends_as_one_that_was_never_stopped(tmp_path):
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    subprocess.run(train(whole, "--games", "800", "--workers", "1"), check=True)

    process = psutil.Popen(train(broken, "--games", "800", "--workers", "2"))
    while not (state := checkpoint.fetch(broken)) or state.games < 300:
        assert process.poll() is None
        time.sleep(0.05)
    for each in [*process.children(recursive=True), process]:
        each.kill()
    process.wait()
    assert checkpoint.fetch(broken).games < 800
    other = subprocess.run(train(broken, "--games", "900"), capture_output=True, text=True)
    assert (other.returncode, "--games 800" in other.stderr) == (1, True)
    subprocess.run(train(broken), check=True)

    np.testing.assert_equal(*(weights.load(run / checkpoint.BEST) for run in (broken, whole)))
    assert "games played" in (broken / checkpoint.PLOT).read_text("utf-8")
    gates = checkpoint.fetch(broken).gates
    assert (len(gates), gates[-1].games) == (8, 800)
    assert all(gate.passed == (gate.wins_against_best > 3) for gate in gates[1:])
    game = Game(2, 1)
    game.play(make_bot("master", nodes=20, network=broken / checkpoint.BEST).choose(game))
