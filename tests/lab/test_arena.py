import importlib
import json
import signal
import subprocess
import sys

import pytest

from nippon import Game
from nippon.cli import main
from nippon.components import standard, write_components
from nippon.lab.arena.entrants import Entrant, read_entrant
from nippon.lab.arena.match import GameResult, Match, SeatResult
from nippon.lab.arena.results import totals
from tests.lab.processes import wait_for, wait_until_gone
from tests.lab.programs import NIPPON, moody, pids, python_command
from tests.project.files import ROOT


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("NIPPON_LANG", "en")


@pytest.fixture
def arena(capsys):
    def run(*arguments, code=0):
        returned = main(["arena", *map(str, arguments)])
        printed = capsys.readouterr()
        assert returned == code, printed.err
        return printed

    return run


def records(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.nippon"))}


def test_a_shared_win_counts_as_its_fraction():
    outcomes = [
        GameResult(1, (SeatResult(1, 100, 0.5, 10, 1.0), SeatResult(2, 100, 0.5, 10, 0.0))),
        GameResult(2, (SeatResult(2, 120, 1.0, 10, 1.0), SeatResult(1, 90, 0.0, 10, 0.0))),
    ]
    first, second = totals(Match(("a", "b"), 2, 1, (standard(),)), outcomes)
    assert (first.win_rate, first.mean_points, first.seconds_a_turn) == (0.75, 110, 0.1)
    assert (second.win_rate, second.mean_points) == (0.25, 95)


@pytest.mark.parametrize(
    ("text", "entrant"),
    [
        ("Greedy", Entrant("built-in", "greedy")),
        ("greedy@0.025", Entrant("built-in", "greedy", seconds=0.025)),
        ("greedy@2000n", Entrant("built-in", "greedy", nodes=2000)),
        ("exec@2:Bot --as me@5", Entrant("exec", "Bot --as me@5", seconds=2)),
        ("py:My.bot:choose", Entrant("py", "My.bot:choose")),
    ],
)
def test_bots_are_read(text, entrant):
    assert read_entrant(text) == entrant


def test_the_results_are_those_of_the_records(arena, tmp_path):
    bots = ["random", "greedy", "random@5n"]
    printed = json.loads(arena(*bots, "--games", 6, "--seed", 3, "--out", tmp_path, "--json").out)
    games = [Game.from_record(text) for text in records(tmp_path).values()]
    assert printed["games"] == len(games) == 6
    assert len({tuple(game.record().splitlines()[7:17]) for game in games}) == 6
    for name, result in zip(bots, printed["bots"], strict=True):
        seats = [(game, game.names.index(name) + 1) for game in games]
        points = [game.summary()["players"][seat - 1]["points"] for game, seat in seats]
        wins = [(seat in game.winners) / len(game.winners) for game, seat in seats]
        assert sorted(seat for _, seat in seats) == [1, 1, 2, 2, 3, 3]
        assert result["name"] == name
        assert result["mean_points"] == pytest.approx(sum(points) / 6)
        assert result["win_rate"] == pytest.approx(sum(wins) / 6)
        low, high = result["mean_points_interval"]
        assert low < result["mean_points"] < high


def test_a_damaged_match_resumes_to_the_same_games_on_other_workers(arena, tmp_path):
    match = ["random", "random", "--json", "--out"]
    resumed, whole = tmp_path / "이어서 하기", tmp_path / "whole"
    seed = json.loads(arena(*match, resumed, "--games", 5, "--workers", 1).out)["seed"]
    (resumed / "game-0002.nippon").unlink()
    (resumed / "game-0003.nippon").write_text("nippon 1\n")
    outcomes = resumed / "outcomes.jsonl"
    outcomes.write_bytes(outcomes.read_bytes()[:-20])

    printed = arena(*match, resumed, "--games", 8, "--workers", 1)
    assert "2 of 8 games are already played" in printed.err
    assert printed.out == arena(*match, whole, "--games", 8, "--seed", seed, "--workers", 2).out
    assert records(resumed) == records(whole)
    assert "8 of 8 games are already played" in arena(*match, resumed, "--games", 8).err
    assert json.loads(arena(*match, resumed, "--games", 3).out)["games"] == 3

    refused = arena(*match, resumed, "--final-reward", "no", code=1)
    assert "final-reward was true and is now false" in refused.err
    (resumed / "arena.json").unlink()
    assert "no arena.json" in arena(*match, resumed, code=1).err
    assert records(resumed) == records(whole)


@pytest.mark.full
def test_options_components_and_outside_bots_reach_the_games(arena, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    richer = write_components(standard()).replace("yen = 12000", "yen = 13000", 1)
    (tmp_path / "set.toml").write_text(richer.replace('"standard-1"', '"richer"'), encoding="utf-8")
    (tmp_path / "first_step.py").write_text("def choose(game): return game.legal_steps()[0]")
    log = tmp_path / "log"
    printed = arena(
        "exec:" + python_command(ROOT / "examples" / "exec_bot.py"),
        "py:first_step:choose",
        "exec:" + moody(log, "illegal", "good"),
        *("--games", 2, "--workers", 1, "--seconds", 30, "--out", "games", "--json"),
        *("--components", "set.toml", "--round-end", "empty-slot", "--final-reward", "no"),
    )
    assert [bot["faults"] for bot in json.loads(printed.out)["bots"]] == [{}, {}, {"illegal": 1}]
    assert "Game 1, turn 3, P3" in printed.err
    assert len(pids(log)) == 1
    wait_until_gone(pids(log))
    game = Game.load(tmp_path / "games" / "game-0002.nippon")
    assert game.is_over
    assert (game.options.round_end, game.options.final_reward) == ("empty-slot", False)
    assert game.components.start.yen == 13000


@pytest.mark.full
def test_a_round_robin_over_a_folder_of_sets_is_rated_and_resumes(arena, tmp_path):
    sets, out = tmp_path / "sets", tmp_path / "games"
    sets.mkdir()
    for name, yen in (("b.TOML", 14000), ("a.toml", 13000)):
        text = write_components(standard()).replace("yen = 12000", f"yen = {yen}", 1)
        (sets / name).write_text(text, encoding="utf-8")
    for litter in ("._a.toml", "notes.txt"):
        (sets / litter).write_bytes(b"\0\5")
    bots = ["random", "greedy", "random@5n"]
    match = [*bots, "--players", 2, "--workers", 1, "--out", out, "--components", "standard-1"]
    over_all = [*match, "--components", sets]

    early = json.loads(arena(*over_all, "--games", 1, "--seed", 1, "--json").out)
    assert sorted(bot["rating"] is None for bot in early["bots"]) == [False, False, True]
    assert [each["games"] for each in early["sets"]] == [1, 0, 0]
    assert "a.toml" not in arena(*over_all, "--games", 1).out

    printed = json.loads(arena(*over_all, "--games", 18, "--json").out)
    games = [Game.from_record(text) for text in records(out).values()]
    assert [(bot["games"], bot["rating"] > 0) for bot in printed["bots"]] == [
        (12, False),
        (12, True),
        (12, False),
    ]
    assert printed["bots"][1]["rating_interval"][0] > printed["bots"][0]["rating_interval"][1]
    names = ["standard-1", str(sets / "a.toml"), str(sets / "b.TOML")]
    for name, yen, result in zip(names, (12000, 13000, 14000), printed["sets"], strict=True):
        own = [game for game in games if game.components.start.yen == yen]
        assert (result["name"], result["games"], len(own)) == (name, 6, 6)
        for bot, figures in zip(bots, result["bots"], strict=True):
            points = [g.scores()[g.names.index(bot)].total for g in own if bot in g.names]
            assert figures["mean_points"] == pytest.approx(sum(points) / 4)
    assert "Elo" in arena(*over_all, "--games", 18).out
    assert "components was" in arena(*match, code=1).err
    assert "players was 2" in arena(*over_all, "--players", 3, code=1).err


def test_without_its_library_a_round_robin_still_gives_its_results(arena, monkeypatch):
    monkeypatch.setitem(sys.modules, "choix", None)
    printed = arena(*["random"] * 5, "--games", 5, "--workers", 1, "--json")
    assert [(bot["games"], bot["rating"]) for bot in json.loads(printed.out)["bots"]] == [
        (4, None)
    ] * 5
    assert 'pip install ".[arena]"' in printed.err


def test_a_functions_exception_shows_its_traceback_once(arena, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "buggy.py").write_text(
        "def value(game):\n    return {}[game.turns]\n"
        "def choose(game):\n    return value(game) if game.round < 8 else 1 / 0\n"
    )
    shown = arena("py:buggy:choose", "random", "--games", 2, "--workers", 1).err
    assert shown.count("Traceback (most recent call last)") == 2
    assert shown.count('buggy.py", line 2, in value\n    return {}[game.turns]') == 1
    assert shown.count("\nZeroDivisionError") == 1
    assert "functions.py" not in shown

    for name, source in (("raising", "x = 1\nimport absent_module"), ("unparsed", "\ndef (")):
        (tmp_path / f"{name}.py").write_text(source)
        importlib.invalidate_caches()
        assert f'{name}.py", line 2' in arena(f"py:{name}:choose", "random", code=1).err


@pytest.mark.parametrize(
    ("arguments", "code", "complaint"),
    [
        (["random"], 2, "2 to 32 bots, not 1"),
        (["random"] * 33, 2, "2 to 32 bots, not 33"),
        (["random", "random", "--players", "3"], 2, "at least 3 bots, not 2"),
        (["random", "random", "--components", ROOT / "docs"], 1, "no .toml file"),
        (["random", "random", *["--components", "standard-1"] * 1001], 2, "at most 1,000"),
        (["random", "gredy"], 1, 'Did you mean "greedy"'),
        (["random", "greedy@0"], 1, "after @"),
        (["random", "exec:"], 1, "exec:COMMAND"),
        (["random", "exec:no-such-program"], 1, '"no-such-program" was not found'),
        (["random", 'exec:bot "open'], 1, "quote is not closed"),
        (["random", "py:no_such_module:choose"], 1, "ModuleNotFoundError"),
        (["random", "py:math:pi"], 1, "not callable"),
        (["random", "random", "--seconds", "nan"], 2, "--seconds"),
        (["random", "random", "--games", "0"], 2, "--games"),
        (["random", "random", "--out", ROOT / "LICENSE"], 1, "cannot be used"),
    ],
)
def test_bad_arguments_are_named(arena, arguments, code, complaint):
    assert complaint in arena(*arguments, code=code).err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_keeps_the_finished_games_and_leaves_no_program(tmp_path):
    log, out = tmp_path / "log", tmp_path / "games"
    bot = "exec:" + moody(log, *["good"] * 150, "parent")
    options = ["--seconds", "600", "--workers", "1", "--out", out, "--json"]
    command = [*NIPPON, "arena", bot, "random", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            wait_for(lambda: log.exists() and log.read_text().count("\n") > 150)
        finally:
            process.send_signal(signal.SIGINT)
        printed, complaint = process.communicate(timeout=60)
    assert process.returncode == 130
    assert json.loads(printed)["games"] == len(records(out)) >= 1
    assert b"run the same command" in complaint
    assert b"Traceback" not in complaint
    wait_until_gone(pids(log))
