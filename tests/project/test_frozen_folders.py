"""Arena and balance folders that a release wrote open, resume and repeat."""

import json
import shutil

import pytest

from nippon.cli import main
from tests.project.files import ROOT

FROZEN = ROOT / "tests" / "project" / "frozen"
CUSTOM = ["--components", FROZEN / "custom-1.toml", "--round-end", "empty-slot"]


def run(*arguments):
    assert main([*map(str, arguments), "--workers", "1", "--lang", "en"]) == 0


def test_a_match_gives_the_same_figures(tmp_path, capsys):
    shutil.copytree(FROZEN / "arena", tmp_path / "match")
    run("arena", "random", "greedy", "--games", 2, "--out", tmp_path / "match", "--json")
    printed = capsys.readouterr()
    assert "2 of 2 games are already played" in printed.err
    then = json.loads((FROZEN / "arena-printed.json").read_bytes())
    assert json.loads(printed.out) == then | {"bots": [bot | {"games": 2} for bot in then["bots"]]}


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("arena", ["random", "greedy"]), ("arena-custom", ["random", "random", "random", *CUSTOM])],
)
def test_a_match_plays_a_lost_game_the_same_and_goes_on(name, arguments, tmp_path):
    folder = shutil.copytree(FROZEN / name, tmp_path / name)
    for record in folder.glob("*.nippon"):
        record.unlink()
    run("arena", *arguments, "--games", 3, "--out", folder)
    assert (folder / "game-0003.nippon").exists()
    for record in (FROZEN / name).glob("*.nippon"):
        assert (folder / record.name).read_bytes() == record.read_bytes()


def test_a_balance_study_goes_on(tmp_path, capsys):
    folder = shutil.copytree(FROZEN / "balance", tmp_path / "study")
    run("balance", "--players", 2, "--games", 5, "--bot", "greedy", "--no-forced", "--out", folder)
    assert "4 of 5 games are already played" in capsys.readouterr().err
    then, now = ((each / "players.csv").read_bytes() for each in (FROZEN / "balance", folder))
    assert now.startswith(then) and len(now) > len(then)


def test_a_tuning_goes_on(tmp_path):
    folder = shutil.copytree(FROZEN / "tuning", tmp_path / "tuning")
    settings = ["--players", 2, "--bot", "greedy", "--no-forced", "--batch", 1]
    run("balance", "--tune", *settings, "--games", 2, "--out", folder)
    assert (folder / "generation-2.json").exists()
    for name in ("generation-1.json", "deals.jsonl"):
        assert (folder / name).read_bytes().startswith((FROZEN / "tuning" / name).read_bytes())
