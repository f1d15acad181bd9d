"""The files that a command names: finding them, and saving them safely."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path


def expanded(names: Iterable[str]) -> list[str]:
    """With `*` and `?` filled in, which no shell of Windows does. A file's own name comes first."""
    files = []
    for name in names:
        is_pattern = bool({"*", "?"} & set(name)) and not os.path.lexists(name)
        matches = glob.glob(name.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        files += sorted(matches) or [name]
    return files


def save_text(path: Path, text: str) -> None:
    """A crash leaves either the old text or the new."""
    target = path.resolve()  # a link keeps pointing at the file
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with partial.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
