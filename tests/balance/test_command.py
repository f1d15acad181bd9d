import csv
import re
import signal
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from nippon.components import components_of, standard, write_components
from nippon.lab.balance import running
from nippon.lab.balance.experiment import Deal
from nippon.lab.balance.sheets import as_csv
from tests.balance.test_figures import EXPERIMENT
from tests.browser.screen import launch_chromium
from tests.lab.processes import wait_for
from tests.lab.programs import NIPPON
from tests.lab.test_cluster import cluster  # noqa: F401

QUICK = ("balance", "--bot", "greedy", "--players", 2, "--workers", 1)


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def data_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*.csv")}


def test_an_experiment_writes_its_report_and_data_and_resumes_to_the_same(nippon):
    experiment = ("balance", "--nodes", 4, "--players", 3, "--workers", 1)
    ran = nippon(*experiment, "--games", 3, "--seed", 5)
    assert ran.code == 0
    assert f"The report on 3 deals is {Path('balance', 'report.html')}" in ran.flat
    players, summary = rows("balance/players.csv"), rows("balance/summary.csv")
    assert len(players) == 3 * 2 * 3
    free = [float(row["points"]) for row in players if row["forced"] == "0"]
    (mean,) = (row for row in summary if (row["table"], row["item"]) == ("scores", "points"))
    assert float(mean["low"]) < sum(free) / 9 == pytest.approx(float(mean["value"]), abs=1e-4)
    bought = [
        n for row in players for key, n in row.items() if "factory_" in key and row["forced"] == "1"
    ]
    assert len(rows("balance/forced.csv")) == sum(n != "0" for n in bought) > 0

    # A crash tore the last line. The seed is remembered.
    whole, deals = data_in("balance"), Path("balance/deals.jsonl")
    deals.write_bytes(deals.read_bytes()[:-40])
    assert "2 of 3" in nippon(*experiment, "--games", 3).err
    assert data_in("balance") == whole

    other = nippon(*experiment, "--versus-round-end", "empty-slot")
    assert other.code == 1
    assert 'versus-round-end was null and is now "empty-slot"' in other.err
    assert data_in("balance") == whole


def test_a_comparison_reads_in_a_browser_in_both_languages_and_fetches_nothing(nippon):
    data = standard().model_dump()
    data["id"] = "우리 상자"
    data["factories"]["entries"]["silk-5"] = data["factories"]["entries"].pop("silk-4")
    Path("box.toml").write_text(write_components(components_of(data)), encoding="utf-8")
    versus = ("--versus-components", "box.toml", "--versus-round-end", "empty-slot")
    with sync_playwright() as playwright:
        page, fetched = launch_chromium(playwright).new_page(), []
        page.on("request", lambda request: fetched.append(request.url))
        for language, title in (("en", "balance report"), ("ko", "밸런스 보고서")):
            assert nippon(*QUICK, "--games", 6, "--seed", 1, *versus, "--lang", language).code == 0
            summary = rows("balance/summary.csv")
            turns = {row["variant"]: row for row in summary if row["table"] == "length"}
            assert turns["B"]["set"] == "우리 상자"
            assert float(turns["B-A"]["low"]) > 0

            page.goto(address := Path("balance/report.html").resolve().as_uri())
            text = page.inner_text("body")
            assert set(fetched) == {address}
            assert title in text
            assert "우리 상자" in text
            assert not re.search(r"balance-|play-table|\b(nan|inf|None)\b", text)
            assert page.locator("#factories tbody tr").count() == 25
            assert page.locator("#scores .histogram rect").count() > 4
            assert f"{float(turns['B-A']['value']):+.1f}" in page.inner_text("#length .clear")
            for width in (1280, 360):
                page.set_viewport_size({"width": width, "height": 700})
                assert page.evaluate("document.documentElement.scrollWidth") == width


def test_one_game_of_a_bare_set_still_gives_a_report(nippon):
    data = standard().model_dump()
    data["factories"]["entries"] = data["contracts"]["entries"] = {}
    Path("bare.toml").write_text(write_components(components_of(data)), encoding="utf-8")
    ran = nippon(*QUICK, "--games", 1, "--components", "bare.toml")
    assert (ran.code, rows("balance/forced.csv")) == (0, [])
    assert "Nothing stands out" in ran.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--minutes", "0"], "--minutes must be"),
        (["--minutes", "nan"], "--minutes must be"),
        (["--players", "5"], "--players"),
        (["--bot", "mastr"], "master"),
        (["--versus-round-end", "last-row"], "the same"),
        (["--versus-components", "missing.toml"], "missing.toml"),
        (["--workers", "1", "--cluster", "tcp://127.0.0.1:1"], "only one"),
        (["--out", "mine"], "report.html"),
        (["--out", "mine/report.html"], "cannot be written"),
        (["--out", "damaged"], "damaged"),
    ],
)
def test_a_mistake_is_named_before_any_game(nippon, arguments, cause):
    for path in (Path("mine/report.html"), Path("damaged/balance.json")):
        path.parent.mkdir()
        path.write_text("[my own")
    ran = nippon("balance", *arguments)
    assert ran.code in (1, 2)
    assert cause in ran.err
    assert not Path("balance").exists()
    assert Path("mine/report.html").read_text() == "[my own"


def test_text_stays_text_in_a_spreadsheet():
    text = as_csv([["=1+1", "+a", "-b", "@c", "\td", 'x,"y"', "비단", -2.5, -0.00001, None]])
    assert text == '\ufeff\'=1+1,\'+a,\'-b,\'@c,\'\td,"x,""y""",비단,-2.5,0.0,\r\n'


def test_the_budget_of_cpu_time_is_kept_and_counts_earlier_runs():
    class Ahead:
        """Takes jobs four ahead of their results, as two workers do."""

        def run(self, function, jobs, stop):
            running = []
            for number, _ in jobs:
                running.append((number, Deal(number, 0, 10.0, [], [])))
                if len(running) == 4:
                    yield running.pop(0)
            yield from running

    first = {deal.number: deal for deal in running.play_deals(EXPERIMENT, 99, 200, {}, Ahead())}
    assert list(first) == list(range(1, 20))
    assert list(running.play_deals(EXPERIMENT, 99, 200, first, Ahead())) == []
    assert [deal.number for deal in running.play_deals(EXPERIMENT, 21, 999, first, Ahead())] == [
        20,
        21,
    ]


def test_running_out_of_time_is_said_and_is_no_failure(nippon):
    ran = nippon(*QUICK, "--minutes", "0.00001", "--no-forced")
    assert ran.code == 0
    assert "of 2,000 deals. Raise --minutes" in ran.err
    assert 'id="forced"' not in Path("balance/report.html").read_text(encoding="utf-8")


def test_an_interrupted_experiment_reports_what_it_has(tmp_path):
    command = [*NIPPON, *map(str, QUICK), "--games", "50000", "--lang", "en"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as experiment:
        try:
            wait_for((tmp_path / "balance" / "deals.jsonl").exists)
            experiment.send_signal(signal.SIGINT)
            complaint = experiment.communicate(timeout=300)[1].decode()
        finally:
            experiment.kill()
    assert experiment.returncode == 130
    done = int(re.search(r"Stopped after (\d+)", complaint)[1])
    assert len(rows(tmp_path / "balance" / "players.csv")) == done * 2 * 2


@pytest.mark.full
def test_a_cluster_gives_the_same_data_as_the_pool(nippon, cluster):  # noqa: F811
    experiment = ("balance", "--nodes", 4, "--games", 6, "--seed", 1, "--out")
    assert nippon(*experiment, "remote", "--cluster", cluster[0]).code == 0
    assert nippon(*experiment, "local").code == 0
    assert data_in("remote") == data_in("local") != {}
