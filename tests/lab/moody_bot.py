"""An exec: bot that misbehaves to order: moody_bot.py LOG MOOD...

Each request uses the next mood, across restarts too, and the last one stays.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

log, moods = Path(sys.argv[1]), sys.argv[2:]


def answer(text):
    sys.stdout.buffer.write(text if isinstance(text, bytes) else text.encode() + b"\n")
    sys.stdout.flush()


for line in sys.stdin:
    request = json.loads(line)
    asked = len(log.read_text().splitlines()) if log.exists() else 0
    mood = moods[min(asked, len(moods) - 1)]
    pids = [os.getpid()]
    if mood == "parent":
        pids.append(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]).pid)
    with log.open("a") as file:
        print(json.dumps({"pids": pids, "request": request}), file=file)
    good = json.dumps({"turn": request["turns"][-1]})
    match mood:
        case "good":
            answer(good)
        case "parent":
            answer(good)
            time.sleep(600)
        case "korean":
            answer('{"turn": "합병"}\r\n'.encode("cp949"))
        case "late":
            time.sleep(request["seconds"] + 0.5)
            answer('{"turn": "an answer for the turn before"}')
        case "silent":
            pass
        case "illegal":
            answer('{"turn": "consolidate: 5x yen on ships"}')
        case "chatty":
            answer("\x1b[2Jthinking...\n" + good)
        case "nested":
            answer("[" * 50_000)
        case "number":
            answer('{"turn": 7}')
        case "endless":
            while True:
                answer(b"x" * 4096)
        case "die":
            sys.exit(1)
