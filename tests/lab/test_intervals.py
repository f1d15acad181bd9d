import pytest

from nippon.lab.intervals import critical_t, student, wilson


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilson(wins, games, expected):
    assert wilson(wins, games) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("freedom", "expected"),
    [(1, 12.7062), (2, 4.3027), (3, 3.1824), (4, 2.7764), (30, 2.0423), (999, 1.9623)],
)
def test_t_matches_the_tables(freedom, expected):
    assert critical_t(freedom) == pytest.approx(expected, abs=1e-4)


def test_the_interval_of_a_mean():
    # The standard deviation is 10, so the margin is 4.3027 * 10 / sqrt(3).
    assert student([90, 100, 110]) == pytest.approx((75.159, 124.841), abs=1e-3)
    assert student([100]) is None
