"""The programs that the tests need and pip cannot install."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_CHROMIUM_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
_POSTGRES_PLACES = (
    ("/usr/lib/postgresql", "*/bin/initdb"),
    ("/opt/homebrew/opt", "postgresql*/bin/initdb"),
    ("C:/Program Files/PostgreSQL", "*/bin/initdb.exe"),
)


def chromium() -> str | None:
    candidates = (os.environ.get("NIPPON_CHROMIUM", ""), *_CHROMIUM_NAMES, *_CHROMIUM_PLACES)
    return next(filter(None, map(shutil.which, filter(None, candidates))), None)


def headless_shell() -> str | None:
    return shutil.which("chromium-headless-shell")


def postgres() -> str | None:
    """The path of PostgreSQL's initdb."""
    installed = (path for base, name in _POSTGRES_PLACES for path in Path(base).glob(name))
    return shutil.which("initdb") or max(map(str, installed), default=None)


def _missing() -> list[str]:
    """Debian's names for what is not here."""
    found = {"chromium": chromium(), "postgresql": postgres(), "git": shutil.which("git")}
    return [package for package, path in found.items() if not path]


def provide() -> list[str]:
    """Put the programs within the tests' reach, and return those that the user must install."""
    is_root = sys.platform != "win32" and os.geteuid() == 0
    if (missing := _missing()) and is_root and shutil.which("apt-get"):
        print(f"Installing {', '.join(missing)}", flush=True)
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "--yes", "--no-install-recommends", *missing]):
            subprocess.run(["apt-get", "-qq", *step], env=quietly, check=False)
    if browser := chromium():
        os.environ["NIPPON_CHROMIUM"] = browser
    if initdb := postgres():
        os.environ["PATH"] += os.pathsep + str(Path(initdb).parent)
    return _missing()
