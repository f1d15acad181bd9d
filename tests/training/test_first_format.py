"""Training runs that the first release began."""

import tarfile

import numpy as np
import pytest

from nippon import Game
from nippon.bots import make_bot
from nippon.bots.baselines import entries, features, weights
from nippon.bots.baselines.workspaces import new_workspace
from nippon.bots.search.pool import WorkspacePool
from nippon.cli import main
from nippon.lab.training.v1 import checkpoint, jobs
from nippon.lab.training.v1.jobs import Job
from nippon.lab.training.v1.learner import Learner
from tests.project.files import ROOT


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
    first = new_workspace(learner.export(weights.default_inverse_temperatures()))
    with WorkspacePool(first).lend() as workspace:
        while game.round < 8:
            game.play(greedy.choose(game))
            view = features.scratch_features()
            seen = features.extract(game._state, game._tables, 1, view)
            wanted = seen + learner.predict(np.array([view.values[:]], np.int8))[0]
            found = entries.expected(game._buffer, game._packed, workspace)[1]
            assert found == pytest.approx(wanted, abs=0.15)


@pytest.mark.full
def test_a_folder_of_the_first_release_resumes_and_makes_a_network_of_its_format(tmp_path):
    with tarfile.open(ROOT / "tests/project/frozen/training.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    before = checkpoint.fetch(tmp_path)
    assert 0 < before.games < before.plan.games
    assert main(["train", "--out", str(tmp_path), "--workers", "1", "--lang", "en"]) == 0
    after = checkpoint.fetch(tmp_path)
    assert (after.games, after.gates[: len(before.gates)]) == (before.plan.games, before.gates)
    assert weights.load(tmp_path / checkpoint.BEST)["rows"].shape == (1410, 256)
