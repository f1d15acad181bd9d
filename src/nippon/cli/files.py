"""The files that a command names: finding them, and saving them safely."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

from nippon.files import typed_path, write_whole


def expanded(names: Iterable[str]) -> list[str]:
    """With `*` and `?` filled in, which no shell of Windows does. A file's own name comes first."""
    files = []
    for typed in names:
        name = str(typed_path(typed)) if typed.startswith("~") else typed
        is_pattern = bool({"*", "?"} & set(name)) and not os.path.lexists(name)
        matches = glob.glob(name.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        files += sorted(matches) or [name]
    return files


def save_text(path: Path, text: str) -> None:
    write_whole(path, text.encode())
