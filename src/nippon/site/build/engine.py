"""The folder that the worker loads: Pyodide, and the app with its libraries."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nippon

PACKAGE = Path(nippon.__file__).parent
_PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
_WHEELS = Path(__file__).with_name("wheels.txt")
# The page puts messages into words itself, so no Fluent file goes along.
_LEFT_OUT = ("cli", "server", "lab", "envs", "build", "external", "__pycache__", "*.ftl")


def _sources(web: Path) -> list[Path]:
    ours = (path for path in PACKAGE.rglob("*") if path.is_file())
    skipped = {"cli", "server", "lab", "envs", "en", "ko", "__pycache__"}
    kept = [path for path in ours if skipped.isdisjoint(path.relative_to(PACKAGE).parts)]
    return sorted([*kept, web / "pack.js", web / "node_modules" / "pyodide" / "package.json"])


def engine_folder(web: Path, cache: Path) -> Path:
    """Named by its sources, so that a browser never takes one version's file for another's."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in _sources(web))).hexdigest()
    folder = cache / f"engine-{digest[:12]}"
    if not folder.exists():
        for old in cache.glob("engine-*"):
            shutil.rmtree(old)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            _make(web, Path(scratch), cache).rename(folder)
    return folder


def _libraries(cache: Path) -> Path:
    folder = cache / f"wheels-{hashlib.sha256(_WHEELS.read_bytes()).hexdigest()[:12]}"
    if not folder.exists():
        shutil.rmtree(partial := cache / "wheels-partial", ignore_errors=True)
        install = [
            "install",
            "--no-deps",
            "--no-compile",
            "--ignore-requires-python",
            "--only-binary",
            ":all:",
            *_PLATFORM,
        ]
        command = [sys.executable, "-m", "pip", *install, "--target", str(partial)]
        subprocess.run([*command, "-r", str(_WHEELS)], check=True, capture_output=True)
        partial.rename(folder)
    return folder


def _library(cache: Path, scratch: Path) -> Path:
    """The compiled code, made again only if its own sources have changed."""
    from nippon.engine.cache import fingerprint
    from nippon.site.build import wasm

    names = (*wasm.MODULES, wasm.__name__)
    text = "".join(map(fingerprint, names)) + Path(__file__).with_name("calls.c").read_text("utf-8")
    file = cache / f"compiled-{hashlib.sha256(text.encode()).hexdigest()[:12]}.so"
    if not file.exists():
        wasm.build_library(scratch / file.name, scratch)
        (scratch / file.name).rename(file)
    return file


def _make(web: Path, scratch: Path, cache: Path) -> Path:
    app, out = scratch / "app", scratch / "out"
    shutil.copytree(_libraries(cache), app)
    shutil.copytree(PACKAGE, app / "nippon", ignore=shutil.ignore_patterns(*_LEFT_OUT))
    shutil.copy(_library(cache, scratch), app / "nippon" / "engine" / "compiled.so")
    out.mkdir()
    packing = Path(__file__).with_name("packing.py")
    command = ["node", "pack.js", str(packing), str(app), str(out)]
    subprocess.run(command, cwd=web, check=True, capture_output=True)
    return out
