"""Where compiled code is kept.

Numba notices a change to a function's own file only, and silently runs stale code after a change
to anything that it calls. So each module's folder is named by a hash of all that it imports.
"""

import contextlib
import functools
import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

_SOURCES = Path(__file__).parent.parent.parent
_IMPORT = re.compile(r"^ *from (nippon[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_KEEP_SECONDS = 14 * 24 * 3600
_KEEP_VERSIONS = 6


@functools.cache
def _source(module: str) -> str | None:
    path = _SOURCES.joinpath(*module.split(".")).with_suffix(".py")
    return path.read_text(encoding="utf-8") if path.is_file() else None


@functools.cache
def _imports(module: str) -> frozenset[str]:
    found = set()
    for package, names in _IMPORT.findall(_source(module) or ""):
        if _source(package) is not None:
            found.add(package)
        else:
            found.update(f"{package}.{name}" for name in re.findall(r"\w+", names))
    return frozenset(name for name in found if _source(name) is not None)


@functools.cache
def _settings() -> str:
    from importlib import metadata

    bounds = os.environ.get("NUMBA_BOUNDSCHECK", "")
    return f"{sys.version} {metadata.version('numba')} {bounds}"


def fingerprint(module: str) -> str:
    """A hash of the module, of every module that it reaches, and of the compiler's settings."""
    reached, waiting = {module}, [module]
    while waiting:
        fresh = _imports(waiting.pop()) - reached
        reached |= fresh
        waiting += fresh
    text = "\0".join([_settings(), *(_source(name) or "" for name in sorted(reached))])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@functools.cache
def _root() -> Path | None:
    import platformdirs

    chosen = os.environ.get("NIPPON_CACHE") or platformdirs.user_cache_dir("nippon", False)
    root = Path(chosen) / "compiled"
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        return None
    return root


def _clear_old(versions: Path) -> None:
    newest_first = sorted(versions.iterdir(), key=lambda path: -path.stat().st_mtime)
    for rank, old in enumerate(newest_first):
        if rank >= _KEEP_VERSIONS or time.time() - old.stat().st_mtime > _KEEP_SECONDS:
            shutil.rmtree(old, ignore_errors=True)


@functools.cache
def folder_for(module: str) -> Path | None:
    """The module's cache folder, or None where nothing can be written."""
    root = _root()
    if root is None or _source(module) is None:
        return None
    folder = root / module.removeprefix("nippon.") / fingerprint(module)
    try:
        is_new = not folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
    except OSError:
        return None
    if is_new:
        # Another process may be clearing the same folders.
        with contextlib.suppress(OSError):
            _clear_old(folder.parent)
    return folder
