from nippon.lab.bench.rows import GROUPS
from nippon.lab.bench.timing import Effort


def test_both_environments_are_measured_against_connect_four():
    rows = {row.name: row for row in GROUPS["envs"](Effort(repeats=1, seconds=0.01))}
    assert {name: (row.baseline, row.at_least) for name, row in rows.items()} == {
        "batch": ("connect-four", 50),
        "pettingzoo": ("connect-four", 1),
        "connect-four": (None, None),
    }
    assert rows["batch"].ratio == rows["batch"].value / rows["connect-four"].value
