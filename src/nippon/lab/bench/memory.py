"""Peak memory, measured in a fresh process."""

import sys
from pathlib import Path

import psutil

from nippon.lab.bench.workloads import compiled_games, python_games

_COMPILED_FOR_EACH_PYTHON_GAME = 10


def peak_after(games: int) -> int:
    """Play this many games from Python, and more in compiled code. Return the peak in bytes."""
    compiled_games(games * _COMPILED_FOR_EACH_PYTHON_GAME)()
    play = python_games()
    for _ in range(games):
        play()
    return _peak()


def _peak() -> int:
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    elif sys.platform == "linux":  # noqa: RET505 (mypy follows only this form)
        # ru_maxrss would start from the peak of the parent process.
        status = Path("/proc/self/status").read_text(encoding="utf-8")
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024
    else:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
