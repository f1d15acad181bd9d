"""The programs that the tests need and pip cannot install."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from scripts import ROOT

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

GECKODRIVER = ROOT / ".cache" / "geckodriver" / "bin" / "geckodriver"
ACTIONLINT = ROOT / ".cache" / "actionlint" / "bin" / "actionlint"
WINDOWS_PYTHON = ROOT / ".cache" / "windows-python" / "python.exe"
# What Debian lacks: the folder, and what micromamba puts there. Later Pythons hang in Wine 8's WMI.
_FROM_CONDA_FORGE = {
    GECKODRIVER: (GECKODRIVER.parents[1], ["geckodriver=0.37"]),
    ACTIONLINT: (ACTIONLINT.parents[1], ["actionlint=1.7"]),
    WINDOWS_PYTHON: (WINDOWS_PYTHON.parent, ["--platform", "win-64", "python=3.11"]),
}


def chromium() -> str | None:
    candidates = (os.environ.get("NIPPON_CHROMIUM", ""), *_CHROMIUM_NAMES, *_CHROMIUM_PLACES)
    return next(filter(None, map(shutil.which, filter(None, candidates))), None)


def headless_shell() -> str | None:
    return shutil.which("chromium-headless-shell")


def postgres() -> str | None:
    """The path of PostgreSQL's initdb."""
    installed = (path for base, name in _POSTGRES_PLACES for path in Path(base).glob(name))
    return shutil.which("initdb") or max(map(str, installed), default=None)


# Debian's name for each package, and how to find its program on any system.
_Packages = dict[str, Callable[[], str | None]]
_ALWAYS: _Packages = {
    "chromium": chromium,
    "postgresql": postgres,
    "git": partial(shutil.which, "git"),
}
_FASTER: _Packages = {"chromium-headless-shell": headless_shell}
_PLATFORMS: _Packages = {
    "firefox-esr": partial(shutil.which, "firefox-esr"),
    "webkit2gtk-driver": partial(shutil.which, "WebKitWebDriver"),
    "xvfb": partial(shutil.which, "Xvfb"),
    "wine": partial(shutil.which, "wine"),
    "binutils-mingw-w64-x86-64": partial(shutil.which, "x86_64-w64-mingw32-ld"),
}


def provide(platforms: bool) -> list[str]:
    """Put the programs within the tests' reach, and return those that the user must install."""
    needed = _ALWAYS | (_PLATFORMS if platforms else {})
    _install_from_debian(_missing(needed | _FASTER))
    if browser := chromium():
        os.environ["NIPPON_CHROMIUM"] = browser
    if initdb := postgres():
        os.environ["PATH"] += os.pathsep + str(Path(initdb).parent)
    return _missing(needed) + (_install_from_conda_forge() if platforms else [])


def _missing(packages: _Packages) -> list[str]:
    return [package for package, find in packages.items() if not find()]


def _install_from_debian(packages: list[str]) -> None:
    is_root = sys.platform != "win32" and os.geteuid() == 0
    if not (packages and is_root and shutil.which("apt-get")):
        return
    print(f"Installing {', '.join(packages)}", flush=True)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    _run("apt-get", "update")
    # One name that this release lacks would fail them all.
    known = [name for name in packages if _run("apt-cache", "show", name)]
    _run("apt-get", "install", "--yes", "--no-install-recommends", *known)


def _install_from_conda_forge() -> list[str]:
    wanted = [program for program in _FROM_CONDA_FORGE if not program.exists()]
    if wanted and not shutil.which("micromamba"):
        return ["micromamba"]
    for program in wanted:
        folder, package = _FROM_CONDA_FORGE[program]
        print(f"Installing {program.name} in {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        create = ["create", "--yes", "--prefix", str(folder), "--override-channels"]
        if not _run("micromamba", *create, "--channel", "conda-forge", *package):
            shutil.rmtree(folder, ignore_errors=True)
    return [program.name for program in wanted if not program.exists()]


def _run(*command: str) -> bool:
    """Run a command, showing its output only if it fails."""
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        print((done.stdout + done.stderr).decode(errors="replace"), file=sys.stderr)
    return done.returncode == 0
