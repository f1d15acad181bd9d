"""Starting the moody bot, and reading what it was asked."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

NIPPON = [sys.executable, "-m", "nippon"]


def python_command(*arguments):
    words = [sys.executable, *map(str, arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def moody(log, *moods):
    return python_command(Path(__file__).with_name("moody_bot.py"), log, *moods)


def asked(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


def pids(log):
    return {pid for entry in asked(log) for pid in entry["pids"]}
