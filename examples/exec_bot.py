"""A bot in its own process: nippon arena "exec:python examples/exec_bot.py" random"""

import json
import sys

WISHES = ["market", "export", "produce", "invest", "ships", "trains", "mine", "knowledge"]


def rank(turn: str) -> tuple[int, int]:
    """The action that we wish for most, done as many times as possible."""
    wish = next((place for place, action in enumerate(WISHES) if action in turn), len(WISHES))
    return wish, -len(turn.split())


for line in sys.stdin:
    request = json.loads(line)  # record, seat, seconds, summary and some legal turns
    turn = min(request["turns"], key=rank)
    # Standard output is for answers alone, and each must be flushed. Log to standard error.
    print(json.dumps({"turn": turn}), flush=True)
