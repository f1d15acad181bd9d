"""Compiled code overruns an array silently, so some games are replayed with every index checked."""

import os
import subprocess
import sys
from pathlib import Path

LEGAL = Path(__file__).parent.parent / "conformance" / "legal"

# A replay compiles only the checks and the effects. `./check --full` covers the other entries.
REPLAY = """
import sys
from pathlib import Path
from nippon import Game, Step

for path in sys.argv[1:]:
    print(Game.load(path).is_over)

game = Game.from_record(Path(path).read_text("utf-8").partition("\\nP2 ")[0], chance="manual")
game._state.seat = len(game._state.players)
try:
    game.step(Step("consolidate"))
except IndexError:
    print("overrun")
"""


def test_whole_games_stay_in_bounds_and_an_overrun_would_show():
    games = [LEGAL / f"{name}-whole.nippon" for name in ("01-4p", "04-3p", "05-2p", "14-4p")]
    environment = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_DISABLE_JIT": "0"}
    command = [sys.executable, "-c", REPLAY, *games]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.stdout.split() == ["True"] * len(games) + ["overrun"], done.stderr
