import subprocess
import sys
import time

import numpy as np
import psutil
import pytest

from nippon import Game
from nippon.bots import make_bot
from nippon.bots.eval import features, weights
from nippon.bots.search import entries
from nippon.bots.search.workspaces import WorkspacePool
from nippon.lab.errors import LabError
from nippon.lab.training import calibration, checkpoint, jobs
from nippon.lab.training.jobs import Forecasts, Job
from nippon.lab.training.learner import Learner


@pytest.fixture(scope="module")
def samples():
    return jobs.gather_samples(Job(1, 60, None))


def test_a_job_gives_the_same_games_again_and_another_seed_others(samples):
    assert np.array_equal(jobs.gather_samples(Job(1, 60, None)).targets, samples.targets)
    assert not np.array_equal(
        jobs.gather_samples(Job(2, 1, None)).features[:99], samples.features[:99]
    )


def test_it_learns_and_compiled_inference_agrees_with_pytorch(samples):
    learner = Learner(0)
    errors = [learner.learn(samples, 2e-3, seed) for seed in range(6)]
    assert errors[-1] < errors[0] / 2
    game, greedy = Game(3, 1), make_bot("greedy")
    with WorkspacePool(learner.export(weights.default_inverse_temperatures())).lend() as workspace:
        while game.round < 8:
            game.play(greedy.choose(game))
            view = features.scratch_features()
            seen = features.extract(game._state, game._tables, 1, view)
            wanted = seen + learner.predict(np.array([view.values[:]], np.int8))[0]
            found = entries.expected(game._buffer, game._packed, workspace)[1]
            assert found == pytest.approx(wanted, abs=0.15)


def test_the_sharpness_that_made_the_outcomes_is_found_again():
    rng = np.random.default_rng(0)
    points = rng.normal(150, 12, (8000, 4))
    wins = rng.multinomial(1, calibration.chances(points, 0.1)).astype(float)
    fitted = calibration.fit_inverse_temperatures(Forecasts(np.full(8000, 90), points, wins))
    assert fitted[90] == pytest.approx(0.1, rel=0.08)


def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path):
    (tmp_path / checkpoint.CHECKPOINT).write_bytes(b"damaged")
    with pytest.raises(LabError):
        checkpoint.fetch(tmp_path)
    assert (tmp_path / checkpoint.CHECKPOINT).read_bytes() == b"damaged"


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
    assert [gate.games for gate in gates] == list(range(100, 900, 100))
    assert all(gate.passed == (gate.wins_against_best > 3) for gate in gates[1:])
    game = Game(2, 1)
    game.play(make_bot("master", nodes=20, network=broken / checkpoint.BEST).choose(game))
