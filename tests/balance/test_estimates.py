import numpy as np
import pytest

from nippon.lab.balance.estimates import Sample
from nippon.lab.intervals import student, wilson


def sample(deals, each=1):
    return Sample(np.repeat(np.arange(deals), each), deals)


def test_with_one_case_a_deal_the_intervals_are_students_and_wilsons():
    values = [3, 9, 4, 4, 12, 7]
    assert sample(6).mean(values).interval == pytest.approx(student(values))
    assert sample(400).rate([1] * 100 + [0] * 300).interval == pytest.approx(wilson(100, 400), 1e-3)
    assert sample(50).rate([0] * 50).interval == wilson(0, 50)


def test_cases_of_one_deal_that_agree_count_as_one():
    values = np.array([3, 9, 4, 4, 12, 7])
    assert sample(6, 4).mean(values.repeat(4)).interval == pytest.approx(
        student(list(values * 1.0))
    )
    assert sample(50, 4).rate([0] * 200).interval == wilson(0, 50)


def test_a_difference_is_paired_by_deal():
    first, second = np.array([100.0, 150, 90, 130]), np.array([102.0, 151, 93, 132])
    change = sample(4).mean(second) - sample(4).mean(first)
    assert change.value == 2
    assert change.interval == pytest.approx(student(list(second - first)))


def test_no_case_gives_no_figure_and_one_deal_no_interval():
    assert sample(3).mean([1, 2, 3], [0, 0, 0]) is None
    alone = sample(3).mean([1, 2, 3], [0, 1, 0])
    assert (alone.value, alone.count, alone.interval) == (2, 1, None)
    assert not alone.is_above(0)


def test_the_intervals_hold_the_truth_95_times_in_100():
    """With seats that share their deal's luck, and only some of which count."""
    rng, seats, held = np.random.default_rng(1), sample(60, 4), np.zeros(3)
    for _ in range(600):
        values = rng.normal(size=60).repeat(4) * 3 + rng.normal(size=240) * 4
        users = rng.random(240) < 0.4
        deviation = seats.mean((values - values.mean()) ** 2).root()
        found = (seats.mean(values, users), 0), (seats.rate(values > 0, users), 0.5), (deviation, 5)
        held += [not (e.is_above(truth) or e.is_below(truth)) for e, truth in found]
    assert held / 600 == pytest.approx(0.95, abs=0.03)
