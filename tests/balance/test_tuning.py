from pathlib import Path

import numpy as np
import pytest

from nippon.components import components_of, load_components, standard, write_components
from nippon.lab.balance.amounts import amounts_of, with_amounts
from nippon.lab.balance.estimates import Estimate
from nippon.lab.balance.figures import Key
from nippon.lab.balance.surrogate import Surrogate, Trial
from nippon.lab.balance.targets import Target
from nippon.lab.plausible import plausible_set

TUNE = ("balance", "--tune", "--bot", "greedy", "--players", 2, "--workers", 1, "--batch", 1)


@pytest.mark.parametrize("seed", range(4))
def test_every_amount_at_either_end_makes_a_legal_set_and_only_stand_ins_change(seed):
    first = plausible_set(seed)
    amounts = amounts_of(first)
    for counts in ([1] * len(amounts), [amount.most for amount in amounts]):
        changed = with_amounts(first, amounts, counts)
        assert changed.factories != first.factories
        for table, source in first.sources().items():
            assert source == "stand-in" or getattr(changed, table) == getattr(first, table)


def test_the_search_finds_a_planted_fault_through_noise_and_leaves_the_rest():
    amounts = amounts_of(standard())
    names = [amount.name for amount in amounts]
    strong, sound = (
        names.index("factories.bulb-4.gain.points"),
        names.index("factories.paper-2.gain.coal"),
    )
    targets = {
        index: Target(Key(*amounts[index].piece, "lead-effect"), -1.5, 1.5, 1, amounts[index].piece)
        for index in (strong, sound)
    }
    fair = {strong: 2, sound: amounts[sound].start}
    surrogate, rng = Surrogate(amounts, list(targets.values())), np.random.default_rng(1)
    centre, trials = surrogate.start, []
    for generation in range(5):
        for counts in surrogate.around(centre, 12, generation):
            effects = {n: 2 * (counts[n] - fair[n]) + rng.normal(0, 1.5) for n in targets}
            figures = {targets[n].key: Estimate(effects[n], 1, 1, np.zeros(1)) for n in targets}
            trials.append(Trial(generation, counts, figures))
        centre = surrogate.improved(centre, trials, generation)
    assert np.flatnonzero(centre != surrogate.start).tolist() == [strong]
    assert centre[strong] == fair[strong]


@pytest.mark.full
def test_tuning_writes_a_set_and_resumes_to_the_same(nippon):
    ran = nippon(*TUNE, "--no-forced", "--games", 2, "--seed", 3)
    assert ran.code == 0
    assert "Generations: 2." in ran.flat
    tuned = load_components("balance/tuned.toml")
    assert tuned.id == "standard-1-tuned"
    assert tuned.prices == standard().prices
    assert tuned.factories != standard().factories

    deals = Path("balance/deals.jsonl")
    deals.write_bytes(deals.read_bytes()[:-40])
    Path("balance/tuned.toml").unlink()
    assert "1 of 2" in nippon(*TUNE, "--no-forced", "--games", 2).err
    assert load_components("balance/tuned.toml") == tuned
    assert "tune was true" in nippon("balance", *TUNE[2:-2], "--no-forced").err


def test_a_set_with_no_stand_in_is_refused_and_leaves_no_folder(nippon):
    data = standard().model_dump()
    box = components_of(data | {t: data[t] | {"source": "box"} for t in standard().sources()})
    Path("box.toml").write_text(write_components(box), encoding="utf-8")
    ran = nippon(*TUNE, "--components", "box.toml")
    assert ran.code == 1
    assert "no amount to tune" in ran.err
    assert not Path("balance").exists()


def test_noise_alone_changes_next_to_nothing():
    amounts = amounts_of(standard())
    targets = [Target(Key("seats", str(seat), "win"), 0.2, 0.3, 0.03) for seat in range(1, 5)]
    # The seats are uneven, whatever the amounts, and 40 games measure each to about 7 points.
    wins = dict(zip(targets, (0.35, 0.25, 0.22, 0.18), strict=True))
    surrogate, rng = Surrogate(amounts, targets), np.random.default_rng(2)
    centre, trials = surrogate.start, []
    for generation in range(3):
        for counts in surrogate.around(centre, 12, generation):
            figures = {
                t.key: Estimate(rng.normal(wins[t], 0.07), 1, 1, np.zeros(1)) for t in targets
            }
            trials.append(Trial(generation, counts, figures))
        centre = surrogate.improved(centre, trials, generation)
    assert np.count_nonzero(centre != surrogate.start) <= 2
