"""One set-up at a time. The system frees the lock when its holder dies, so none goes stale."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from scripts import ROOT
from scripts.messages import say


@contextmanager
def locked(name: str) -> Iterator[None]:
    folder = ROOT / ".cache"
    folder.mkdir(exist_ok=True)
    with (folder / f"{name}.lock").open("wb") as file:
        if not _take(file.fileno()):
            say("run-waiting")
            while not _take(file.fileno()):
                time.sleep(0.2)
        yield


def _take(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        # Some network drives have no locks. Going on without one beats not starting.
        return True
    return True
