"""pip, and what to do when a package has no wheel for this Python or this system."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from scripts import ROOT
from scripts.messages import SetupError, say

PINS = ROOT / "constraints.txt"
# Users have no compiler. http-ece is plain Python, and is published as source alone.
_WHEELS_ONLY = ("--only-binary", ":all:", "--no-binary", "http-ece")
_QUIETLY = ("--quiet", "--disable-pip-version-check", "--no-input")


class NoWheelsError(Exception):
    """The index answers, but no versions of the requirements can be installed here."""

    def __init__(self, output: bytes) -> None:
        self.output = output


@dataclass(frozen=True)
class Pip:
    python: Path

    def install(self, requirements: Sequence[str], *, bytecode: bool) -> None:
        """Under the pins, or as many of them as this system has wheels for."""
        arguments = [*requirements, *([] if bytecode else ["--no-compile"])]
        pins = read_pins()
        done = self._run(arguments, pins)
        if done.returncode and self._reaches_the_index() and not self._resolves(requirements, pins):
            unpinned = self._run([*requirements, "--dry-run"])
            if unpinned.returncode:
                raise NoWheelsError(unpinned.stdout)
            say("run-finding-versions")
            kept = self._usable_pins(requirements, [], pins)
            say(
                "run-unpinned", pins=", ".join(pin.split(";")[0] for pin in pins if pin not in kept)
            )
            done = self._run(arguments, kept)
        if done.returncode:
            show(done.stdout)
            raise SetupError("run-install-failed")

    def has_wheels(self, requirements: Sequence[str], version: str, platform: str | None) -> bool:
        """For another Python. pip follows dependencies only for the one that it runs on."""
        other = ["--python-version", version, *(["--platform", platform] if platform else [])]
        with tempfile.TemporaryDirectory() as target:
            return self._resolves([*requirements, *other, "--no-deps", "--target", target])

    def _usable_pins(
        self, requirements: Sequence[str], kept: list[str], failing: list[str]
    ) -> list[str]:
        """`kept`, and all that can join it of `failing`, found by bisection."""
        if len(failing) == 1:
            return kept
        first, second = failing[: len(failing) // 2], failing[len(failing) // 2 :]
        if self._resolves(requirements, kept + first):
            return self._usable_pins(requirements, kept + first, second)
        kept = self._usable_pins(requirements, kept, first)
        if self._resolves(requirements, kept + second):
            return kept + second
        return self._usable_pins(requirements, kept, second)

    def _reaches_the_index(self) -> bool:
        # pip says "no matching distribution" of an index that is out of reach, too.
        return self._resolves(["pip", "--ignore-installed", "--retries", "1"])

    def _resolves(self, arguments: Sequence[str], pins: Sequence[str] = ()) -> bool:
        return self._run([*arguments, "--dry-run"], pins).returncode == 0

    def _run(
        self, arguments: Sequence[str], pins: Sequence[str] = ()
    ) -> subprocess.CompletedProcess[bytes]:
        with tempfile.TemporaryDirectory() as folder:
            constraints = Path(folder, "constraints.txt")
            constraints.write_text("\n".join(pins), encoding="utf-8")
            options = [*_QUIETLY, *_WHEELS_ONLY, "--constraint", str(constraints)]
            return subprocess.run(
                [self.python, "-m", "pip", "install", *options, *arguments],
                cwd=ROOT,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                check=False,
            )


def show(output: bytes) -> None:
    sys.stderr.buffer.write(output)
    sys.stderr.flush()


def read_pins() -> list[str]:
    lines = PINS.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
