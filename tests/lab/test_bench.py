"""That the benchmark measures and reports rightly. No test depends on how fast anything is."""

import json

import pytest

from nippon.cli import main
from nippon.lab.bench import rows
from nippon.lab.bench.rows import Row, compared
from nippon.lab.bench.timing import Effort, Rates, interleave


def test_workloads_take_turns_on_the_given_clock():
    now, order = [0.0], []

    def workload(name, cost):
        def run():
            now[0] += cost
            order.append(name)
            return 8

        return run

    timed = {"a": workload("a", 1), "b": workload("b", 4)}
    rates = interleave(timed, Effort(repeats=2, seconds=1), lambda: now[0])
    assert "".join(order) == "ab" + "ab" + "ba"
    assert rates == {"a": Rates((8, 8)), "b": Rates((2, 2))}


def test_a_ratio_is_taken_within_each_repeat():
    rates = {"ours": Rates((100, 50, 90)), "peer": Rates((10, 5, 30))}
    row = compared(rates, "ours", "copies/s", "peer", at_least=10)
    assert (row.value, row.ratio, row.ratio_range, row.met) == (90, 10, (3, 10), True)
    assert compared(rates, "ours", "copies/s", "peer", at_least=11).met is False
    assert compared(rates, "ours", "copies/s", "absent", at_least=10).met is None
    assert Row("position", 2001, "bytes", at_most=2000).met is False


@pytest.mark.full
def test_every_row_is_measured(capsys):
    assert main(["bench", "--quick", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    measured = {row["name"]: row for row in printed["rows"]}
    judged = {name for name, row in measured.items() if row["met"] is not None}
    ratios = {"compiled", "python", "copy", "two-threads", "memory-tenfold"}
    assert judged >= {*ratios, "position", "replay"}
    assert all(measured[name]["ratio"] > 0 for name in [*ratios, "open-spiel-backgammon"])
    assert measured["position"]["met"]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_without_the_peers_it_says_how_to_get_them(capsys, monkeypatch, language):
    monkeypatch.setenv("NIPPON_LANG", language)
    monkeypatch.setitem(rows.PEERS, "catanatron", "not_installed")
    assert main(["bench", "--quick", "copy"]) == 0
    printed = capsys.readouterr()
    assert "copy()" in printed.out
    assert "bench-" not in printed.out
    assert 'pip install ".[bench]"' in printed.err
