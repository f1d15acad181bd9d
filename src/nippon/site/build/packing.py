"""Runs in Pyodide at build time, whose Python alone can write bytecode for the browser.

The app is in /app, and the results go to /out. Compiling ahead saves seconds at every start.
"""

import json
import py_compile
import sys
import zipfile
from pathlib import Path

from nippon.site.host import Host, early_answers

_APP, _OUT = Path("/app"), Path("/out")
# Of NumPy, only what importing it loads: the rest is half its size.
_ONLY_IF_LOADED = "numpy"
_UNUSED = ("bin", "v1", "tests", "__pycache__")
_UNUSED_STANDARD = ("_pyrepl", "pydoc", "unittest", "xml", "doctest", "pdb", "wsgiref", "dbm")


def _bytecode(source: bytes, name: str) -> bytes:
    (scratch := Path("/tmp/source.py")).write_bytes(source)
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    made = py_compile.compile(str(scratch), "/tmp/made", name, True, 2, mode)
    return Path(str(made)).read_bytes()


def _pack_app(loaded: set[str]) -> None:
    with zipfile.ZipFile(_OUT / "app.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed:
        for path in sorted(each for each in _APP.rglob("*") if each.is_file()):
            name = path.relative_to(_APP)
            if set(name.parts) & set(_UNUSED) or name.parts[0].endswith("-info"):
                if "licen" in name.name.lower():
                    packed.write(path, name)
            elif name.parts[0] == _ONLY_IF_LOADED and str(path) not in loaded:
                continue
            elif path.suffix == ".py":
                packed.writestr(f"{name}c", _bytecode(path.read_bytes(), str(path)))
            else:
                packed.write(path, name)


def _pack_standard_library(loaded: set[str]) -> None:
    source = next(entry for entry in sys.path if entry.endswith(".zip"))
    with (
        zipfile.ZipFile(source) as given,
        zipfile.ZipFile(_OUT / "stdlib.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed,
    ):
        for name in given.namelist():
            if f"{source}/{name}" in loaded:
                packed.writestr(f"{name}c", _bytecode(given.read(name), name))
            elif not name.startswith(_UNUSED_STANDARD):
                packed.writestr(name, given.read(name))


async def pack() -> None:
    host = Host(None, print)
    (_OUT / "answers.json").write_text(json.dumps(await early_answers(host)), "utf-8")
    game = json.dumps({"seats": [{}, {}]}).encode()
    id = json.loads((await host.request("POST", "/games", game))[1])["id"]
    status, answer, _ = await host.request("GET", f"/games/{id}/positions/0/hints", b"")
    if status != 200:
        raise RuntimeError(answer)
    loaded = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    _pack_app(loaded)
    _pack_standard_library(loaded)
