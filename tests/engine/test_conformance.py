import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from nippon import Game, IllegalError

GAMES = Path(__file__).parent.parent / "conformance"
LEGAL = sorted((GAMES / "legal").glob("*.nippon")) + sorted(GAMES.glob("abilities/box-*.nippon"))
ILLEGAL = sorted((GAMES / "illegal").glob("*.nippon")) + sorted(GAMES.glob("abilities/F3-*.nippon"))


def bare_lines(text):
    """Without comments, or the set's TOML, whose layout is free."""
    return [line.partition("  #")[0] for line in text.strip().splitlines() if line[:1] != "|"]


def test_every_game_is_here():
    assert (len(LEGAL), len(ILLEGAL)) == (58 + 30, 48 + 6)


@pytest.mark.parametrize("path", LEGAL, ids=lambda path: path.stem)
def test_a_legal_game_replays_to_its_summary(path):
    game = Game.load(path)
    assert game.summary() == json.loads(path.with_suffix(".json").read_text("utf-8"))
    assert bare_lines(game.record()) == bare_lines(path.read_text("utf-8"))
    assert Game.from_record(game.record()).components == game.components


@pytest.mark.parametrize("path", LEGAL[1::6], ids=lambda path: path.stem)
def test_the_history_has_the_movers_points_after_each_turn(path):
    noted = re.findall(r"  # (-?\d+) ", path.read_text("utf-8"))
    history = Game.load(path).history()
    assert [played.points[played.seat - 1] for played in history] == list(map(int, noted))


@pytest.mark.parametrize("path", ILLEGAL, ids=lambda path: path.stem)
def test_an_illegal_game_is_refused_at_its_last_line(path):
    with pytest.raises(IllegalError) as refused:
        Game.load(path)
    error = refused.value
    assert error.rule == path.stem.split("-")[0]
    assert error.line == len(path.read_text("utf-8").rstrip().splitlines())
    assert error.text("en").startswith(f"{path}:{error.line}: {error.rule}: ")
    for lang in ("en", "ko"):
        assert not re.search(r"[{}$]|refusal-", error.message.text(lang))


def run_again(files, **environment):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *map(str, files)]
    command += ["-k", "not in_another_mode"]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.full
def test_in_another_mode_with_the_jit_off():
    run_again([__file__, Path(__file__).with_name("test_seeds.py")], NUMBA_DISABLE_JIT="1")


@pytest.mark.full
def test_in_another_mode_with_bounds_checked():
    run_again([__file__, Path(__file__).with_name("test_properties.py")], NUMBA_BOUNDSCHECK="1")
