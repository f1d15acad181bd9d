"""Another program, spoken to in lines. Nothing that it does can block its caller."""

import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO

import psutil

from nippon.files import typed_path

MAX_LINE_BYTES = 65_536
MAX_UNREAD_LINES = 100
_PARTING_SECONDS = 0.5


class ProgramEndedError(Exception):
    """The program has closed its output."""


class FloodError(Exception):
    """The program wrote too long a line, or too many lines."""


def words_of(command: str) -> list[str]:
    """Split a command as this system's shell would. Raises `ValueError` on an open quote."""
    if sys.platform == "win32":
        words = [word.strip('"') for word in shlex.split(command, posix=False)]
    else:
        words = shlex.split(command)
    return [str(typed_path(word)) if word.startswith("~") else word for word in words]


class Program:
    """Windows cannot wait on a pipe with a timeout, so a thread serves each of the two."""

    def __init__(self, command: str) -> None:
        # In a group of its own, the program does not die of a Ctrl-C that is meant for us.
        if sys.platform == "win32":
            self._process = subprocess.Popen(
                words_of(command) if "~" in command else command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                creationflags=subprocess.CREATE_NEW_PROCESS_GROUP,
            )
        else:
            self._process = subprocess.Popen(
                words_of(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        self._unsent: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._unread: queue.SimpleQueue[bytes | Exception] = queue.SimpleQueue()
        threading.Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        threading.Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()

    def send(self, line: bytes) -> None:
        self._unsent.put(line + b"\n")

    def receive(self, seconds: float) -> bytes | None:
        """The next line that is not blank, or None if none comes in time."""
        try:
            line = self._unread.get(timeout=seconds)
        except queue.Empty:
            return None
        if isinstance(line, Exception):
            self._unread.put(line)
            raise line
        return line

    def close(self) -> None:
        """Close the program's input, give it a moment to end, then end all that it started."""
        family = []
        if self._process.poll() is None:
            with suppress(psutil.Error):
                family = psutil.Process(self._process.pid).children(recursive=True)
        self._unsent.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_PARTING_SECONDS)
        self._process.kill()
        for relative in family:
            with suppress(psutil.Error):
                relative.kill()
        if sys.platform != "win32":
            # The group also holds the orphans of a program that has died.
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while (line := self._unsent.get()) is not None:
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        blank = 0
        with suppress(OSError), pipe:
            while line := pipe.readline(MAX_LINE_BYTES + 1):
                blank = 0 if line.strip() else blank + 1
                if len(line) > MAX_LINE_BYTES or self._unread.qsize() + blank > MAX_UNREAD_LINES:
                    self._unread.put(FloodError())
                    return
                if not blank:
                    self._unread.put(line)
        self._unread.put(ProgramEndedError())
