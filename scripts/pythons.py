"""Another Python, for when this one has no wheels."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from scripts.installer import Pip

_NEWEST_FIRST = ("3.15", "3.14", "3.13", "3.12", "3.11")
# Windows also runs 32-bit and Arm builds, which have fewer wheels than this one.
_PLATFORM = "win_amd64" if sys.platform == "win32" else None
_DESCRIBE = (
    "import sys, sysconfig as c;"
    "print(c.get_python_version() + 't' * bool(c.get_config_var('Py_GIL_DISABLED')),"
    "c.get_platform())"
)


@dataclass(frozen=True)
class Python:
    version: str
    command: list[str] | None
    """How to start it, if it is installed."""


def describe(command: Sequence[str]) -> tuple[str, str]:
    """Its version and platform, such as 3.13 and win-amd64. Both are empty if it does not start."""
    try:
        done = subprocess.run([*command, "-I", "-c", _DESCRIBE], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return "", ""
    version, _, platform = done.stdout.decode(errors="replace").strip().partition(" ")
    return version, platform


def with_wheels(pip: Pip, requirements: Sequence[str]) -> Python | None:
    """A Python that the index has wheels for: one on this machine if possible, else the newest."""
    failed = [str(pip.python)]
    others = [Python(each, _installed(each)) for each in _NEWEST_FIRST if not _is(failed, each)]
    for other in sorted(others, key=lambda other: other.command is None):
        if pip.has_wheels(requirements, other.version, _PLATFORM):
            return other
    return None


def _installed(version: str) -> list[str] | None:
    named = ["py", f"-{version}"] if sys.platform == "win32" else [f"python{version}"]
    return next((command for command in ([sys.executable], named) if _is(command, version)), None)


def _is(command: Sequence[str], version: str) -> bool:
    found, platform = describe(command)
    return found == version and _PLATFORM in (None, platform.replace("-", "_"))
