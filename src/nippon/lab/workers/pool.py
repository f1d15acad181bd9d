"""Workers on this machine: spawned processes, which behave alike on every system."""

import atexit
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, NoReturn

import psutil

from nippon.lab.workers.base import Result, Workers

_MOST_ON_WINDOWS = 61


def cores() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Spawner(SpawnContext):
    """Remembers its processes, as an executor cannot end a job that has begun."""

    def __init__(self) -> None:
        self.started: list[SpawnProcess] = []

    def Process(self, *args: Any, **kwargs: Any) -> SpawnProcess:  # type: ignore[override]
        self.started.append(SpawnProcess(*args, **kwargs))
        return self.started[-1]


class Pool(Workers):
    def __init__(self, count: int | None, cleanup: Callable[[], None] | None) -> None:
        self._count = count or cores()
        if sys.platform == "win32":
            self._count = min(self._count, _MOST_ON_WINDOWS)
        self._cleanup = cleanup
        self._start()

    def count(self) -> int:
        return self._count

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _start(self) -> None:
        self._spawner = _Spawner()
        self._executor = ProcessPoolExecutor(
            self._count, self._spawner, _init_worker, (self._cleanup,)
        )

    def _recover(self) -> None:
        self.close()
        self._start()

    def _abandon(self, futures: list[Future[Result]]) -> None:
        if all(future.done() for future in futures):
            return
        processes = []
        for process in self._spawner.started:
            with suppress(psutil.Error):
                if process.is_alive():
                    worker = psutil.Process(process.pid)
                    processes += [worker, *worker.children(recursive=True)]
        _kill(processes)
        self._recover()


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _init_worker(cleanup: Callable[[], None] | None) -> None:
    # Ctrl-C reaches every process in the terminal, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _exit_now)
    # What a job prints must not get into the parent's JSON.
    os.dup2(2, 1)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if cleanup is not None:
        atexit.register(cleanup)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        _exit_now()


def _exit_now(*_: object) -> NoReturn:
    _kill(psutil.Process().children(recursive=True))
    os._exit(1)
