"""Jobs that worker processes can import."""

import os
import time
from pathlib import Path


def square(number):
    return number * number


def die_once(job):
    number, marker = job
    if number == 3 and not Path(marker).exists():
        Path(marker).touch()
        os._exit(1)
    return number * number


def die(_):
    os._exit(1)


def nap(seconds):
    time.sleep(seconds)
    return os.getpid()
