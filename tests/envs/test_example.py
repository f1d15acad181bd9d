import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.full
def test_the_example_learns_to_beat_random_and_enters_the_arena(tmp_path):
    def run(*arguments):
        variables = {**os.environ, "PYTHONPATH": str(EXAMPLES)}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=variables, text=True)

    printed = run(EXAMPLES / "train_policy.py", "60")
    assert float(re.search(r"Wins ([\d.]+)% of 2,000", printed)[1]) >= 90
    assert (tmp_path / "progress.png").read_bytes().startswith(b"\x89PNG")
    bots = ("py:train_policy:choose", "random", "random", "random")
    match = run("-m", "nippon", "arena", *bots, "--games=48", "--seed=1", "--workers=1", "--json")
    policy = json.loads(match)["bots"][0]
    assert policy["replaced_turns"] == 0
    assert policy["win_rate"] > 0.8
