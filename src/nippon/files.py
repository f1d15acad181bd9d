"""Paths as people type them, files that appear whole, and what is wrong with a disk."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from nippon.locales import Message, printable

DiskFault = Literal["full", "read-only", "failing", "damaged"]
_FAULTS: dict[int | None, DiskFault] = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EROFS: "read-only",
    errno.EIO: "failing",
}
_PARTIAL = ".nippon-partial"


class _AbandonedError(Exception):
    pass


def typed_path(path: str | os.PathLike[str]) -> Path:
    """With `~` as the home folder. No shell expands `--save=~/x`, and Windows expands none."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib raises for "~nobody")


def fault_of(error: OSError) -> DiskFault | None:
    return _FAULTS.get(error.errno)


def reason_of(error: OSError) -> Message | str:
    """A fault of the disk in the user's language, and any other in the system's words."""
    fault = fault_of(error)
    return Message(f"disk-{fault}") if fault else printable(error.strerror or str(error))


def missing_folders(folder: Path) -> list[Path]:
    """Those that making this folder would add, the deepest first."""
    return [each for each in (folder, *folder.parents) if not os.path.lexists(each)]


def remove_if_empty(folders: list[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def write_whole(path: Path, data: bytes, *, quick: bool = False) -> None:
    with replacing(path, quick=quick) as partial:
        partial.write_bytes(data)


def check_writable(path: Path) -> None:
    """Raises the `OSError` that writing there would, and leaves everything as it is."""
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if path.is_file() or not path.exists():
        with suppress(_AbandonedError), replacing(path) as partial:
            partial.write_bytes(b"\n")
            raise _AbandonedError


@contextmanager
def replacing(path: Path, *, quick: bool = False) -> Iterator[Path]:
    """Yields a file to write, which then takes the path's place. A failure leaves nothing behind.

    `quick` is for one file of thousands that can be made again: it does not wait for the disk.
    """
    if path.exists() and not path.is_file():
        yield path  # A device or a pipe is written in place, and a folder refuses.
        return
    target = Path(os.path.realpath(path))  # A link keeps pointing at the file.
    partial = target.with_name(f".{target.name[:50]}.{os.getpid()}{_PARTIAL}")
    new_folders = missing_folders(target.parent)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if not quick:
            _clear_partials(target.parent)
        partial.unlink(missing_ok=True)  # In a container, every run may have the same process id.
        yield partial
        if not quick:
            _flush(partial)
        with suppress(OSError):
            shutil.copymode(target, partial)
        partial.replace(target)
    except BaseException as error:
        with suppress(OSError):
            partial.unlink()
        remove_if_empty(new_folders)
        if isinstance(error, OSError):
            error.filename, error.filename2 = str(path), None
        raise


def _clear_partials(folder: Path) -> None:
    """Remove what killed processes were writing there."""
    for partial in folder.glob(f".*{_PARTIAL}"):
        import psutil

        with suppress(OSError, ValueError, OverflowError):
            writer = int(partial.stem.rpartition(".")[2])
            if not psutil.pid_exists(writer):
                partial.unlink()


def _flush(file: Path) -> None:
    with file.open("r+b") as opened:
        os.fsync(opened)
        if sys.platform == "darwin":
            import fcntl

            # There `fsync` stops at the drive's cache. A network drive has no such call.
            with suppress(OSError):
                fcntl.fcntl(opened, fcntl.F_FULLFSYNC)
