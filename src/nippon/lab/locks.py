"""One run to a folder: two would each overwrite what the other stores."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from nippon.lab.errors import LabError
from nippon.locales import printable


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock lies outside the folder, which may not exist yet and holds only results."""
    name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:24]
    try:
        held = FileLock(Path(tempfile.gettempdir(), f"nippon-{name}.lock")).acquire(blocking=False)
    except Timeout:
        raise LabError.of("lab-folder-in-use", folder=printable(str(folder))) from None
    with held:
        yield
