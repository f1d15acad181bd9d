"""The project's own Python environment, in .venv.

Nothing in it names the project's folder, so the folder can move: `src` is on the path by a
relative .pth file, and tools start as `python -m`.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

from scripts import ROOT, pythons
from scripts.installer import PINS, NoWheelsError, Pip, show
from scripts.lock import locked
from scripts.messages import SetupError, say

FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_PIP = Pip(PYTHON)
_STAMP = "nippon-installed.json"
_UNFINISHED = FOLDER / "install-unfinished"
_FIND_PACKAGES = (
    "import json, sys, sysconfig; assert sys.version_info >= (3, 11);"
    "assert sys.prefix != sys.base_prefix; print(json.dumps(sysconfig.get_path('purelib')))"
)


def requirements(extras: Iterable[str] = ()) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(name for extra in extras for name in optional[extra])]


def ensure(wanted: Iterable[str], *, bytecode: bool = True) -> Path:
    """Install whichever of these requirements are new, and return the folder of packages."""
    needed = set(wanted)
    packages = _packages()
    if packages and needed <= _installed(packages):
        return packages
    with locked("environment"):
        packages = _packages() or _create([sys.executable])
        installed = _installed(packages)
        if not needed <= installed:
            try:
                if (packages / _STAMP).exists():
                    _install(packages, sorted(needed), bytecode)
                else:
                    packages = _install_first(packages, sorted(needed), bytecode)
            except NoWheelsError as error:
                other = pythons.with_wheels(_PIP, sorted(needed))
                raise _explain(error, other, "run-change-python") from None
            source = os.path.relpath((ROOT / "src").resolve(), packages.resolve())
            (packages / "nippon-source.pth").write_text(f"{source}\n", encoding="utf-8")
            stamp = {"pins": _pins_hash(), "requirements": sorted(needed | installed)}
            (packages / _STAMP).write_text(json.dumps(stamp), encoding="utf-8")
    return packages


def _packages() -> Path | None:
    """Where the environment keeps its packages, or None if it is missing or its Python is gone."""
    if not os.access(PYTHON, os.X_OK) or not PYTHON.stat().st_size:
        return None
    found = subprocess.run([PYTHON, "-I", "-c", _FIND_PACKAGES], capture_output=True, check=False)
    if found.returncode < 0:
        # Killed from outside, which says nothing against the environment.
        raise KeyboardInterrupt
    if found.returncode:
        return None
    packages = Path(json.loads(found.stdout.splitlines()[-1]))
    return packages if packages.is_dir() else None


def _create(python: list[str]) -> Path:
    say("run-creating", folder=FOLDER)
    subprocess.run([*python, "-m", "venv", "--clear", "--without-pip", FOLDER], check=False)
    packages = _packages()
    if packages is None:
        raise SetupError("run-no-venv")
    return packages


def _pins_hash() -> str:
    return hashlib.sha256(PINS.read_bytes()).hexdigest()


def _installed(packages: Path) -> set[str]:
    """What was installed to the end under today's pins."""
    try:
        stamp = json.loads((packages / _STAMP).read_bytes())
    except (OSError, ValueError):
        return set()
    return set(stamp["requirements"]) if stamp["pins"] == _pins_hash() else set()


def _install_first(packages: Path, needed: list[str], bytecode: bool) -> Path:
    """Nothing is lost yet by making the environment again, with a Python that has wheels."""
    try:
        _install(packages, needed, bytecode)
    except NoWheelsError as error:
        other = pythons.with_wheels(_PIP, needed)
        if not (other and other.command):
            raise _explain(error, other, "run-get-python") from None
        say("run-other-python", python=pythons.describe([str(PYTHON)])[0], other=other.version)
        packages = _create(other.command)
        _install(packages, needed, bytecode)
    return packages


def _explain(error: NoWheelsError, other: pythons.Python | None, advice: str) -> SetupError:
    show(error.output)
    version, platform = pythons.describe([str(PYTHON)])
    if other is None:
        return SetupError("run-no-wheels", python=version, platform=platform)
    return SetupError(advice, python=version, platform=platform, other=other.version)


def _install(packages: Path, needed: list[str], bytecode: bool) -> None:
    say("run-installing")
    if _UNFINISHED.exists():
        _forget_half_installed(packages)
    _UNFINISHED.touch()
    if not any(packages.glob("pip-*.dist-info")):
        done = subprocess.run([PYTHON, "-m", "ensurepip"], capture_output=True, check=False)
        if done.returncode:
            raise SetupError("run-no-venv")
    _PIP.install(needed, bytecode=bytecode)
    _supply_cpp_runtime(packages)
    _UNFINISHED.unlink()


def _supply_cpp_runtime(packages: Path) -> None:
    """Numba's Windows wheel loads MSVCP140.dll, which neither Windows nor Python comes with.

    llvmlite's wheel has the library, under a private name.
    """
    for runtime in packages.glob("llvmlite.libs/msvcp140-*.dll"):
        for folder in {module.parent for module in packages.glob("numba/**/*.pyd")}:
            # A running Nippon keeps its copy open.
            if not (folder / "msvcp140.dll").exists():
                shutil.copyfile(runtime, folder / "msvcp140.partial")
                (folder / "msvcp140.partial").replace(folder / "msvcp140.dll")


def _forget_half_installed(packages: Path) -> None:
    """pip writes INSTALLER after a package's files, yet trusts a package that lacks it."""
    for metadata in packages.glob("*.dist-info"):
        if not (metadata / "INSTALLER").exists() or not (metadata / "RECORD").exists():
            shutil.rmtree(metadata)
