"""A saved game: its record, and beside it what a record must not hold."""

import itertools
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

import platformdirs
from pydantic import BaseModel, Field, ValidationError

from nippon.cli.console import say, warn
from nippon.components import TextError, read_bytes
from nippon.files import reason_of, replacing, typed_path, write_whole
from nippon.game import MAX_RECORD_BYTES, Game
from nippon.locales import printable

SUFFIX = ".nippon"
_MAX_NOTES_BYTES = 20_000


class Notes(BaseModel):
    """The seed, the bots (none for a person), and the turn that was under way."""

    version: Literal[1] = 1
    seed: int = Field(ge=0)
    bots: list[str | None] = Field(min_length=2, max_length=4)
    seconds: float | None = Field(default=None, gt=0, le=3600)
    turns: int = 0
    over: bool = False
    draft: list[int] = []


def folder() -> Path:
    home = os.environ.get("NIPPON_DATA") or platformdirs.user_data_dir("nippon", appauthor=False)
    return typed_path(home) / "terminal"


def _free(stem: Path, suffix: str) -> Path:
    numbers = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (stem.with_name(f"{stem.name}{number}{suffix}") for number in numbers)
    return next(name for name in names if not name.exists())


def new_path() -> Path:
    return _free(folder() / f"{datetime.now():%Y-%m-%d-%H%M}", SUFFIX)


def _notes_path(record: Path) -> Path:
    return record.with_name(record.name + ".json")


def read_notes(record: Path) -> Notes | None:
    with suppress(TextError, ValidationError):
        return Notes.model_validate_json(read_bytes(_notes_path(record), _MAX_NOTES_BYTES))
    return None


def unfinished() -> Iterator[tuple[Path, Notes]]:
    """The games in the usual folder that can go on, the latest first."""
    records = [path for path in folder().glob(f"*{SUFFIX}") if path.is_file()]
    for record in sorted(records, key=lambda path: -path.stat().st_mtime_ns):
        if (notes := read_notes(record)) and not notes.over:
            yield record, notes


class Save:
    """Writes one game. It never destroys text that it did not write itself."""

    def __init__(self, path: Path, notes: Notes, resumed: Game | None = None) -> None:
        self.path = path
        self.notes = notes
        self.failed = False
        self._on_disk = self._read() if resumed else None
        self._hand_written = resumed is not None and self._on_disk != resumed.record().encode()

    def write(self, game: Game) -> None:
        """A failure is reported once, and play goes on."""
        try:
            self.write_or_raise(game)
        except OSError as error:
            if not self.failed:
                reason = reason_of(error)
                warn(say("play-save-failed", file=printable(str(self.path)), reason=reason))
            self.failed = True

    def write_or_raise(self, game: Game) -> None:
        text = game.record()
        found = self._read()
        if found is not None and found not in (self._on_disk, text.encode()):
            self.path, self._hand_written = _free(self.path.with_suffix(""), SUFFIX), False
            warn(say("play-save-moved", file=printable(str(self.path))))
        elif found is not None and self._hand_written:
            backup = _free(self.path, ".bak")
            write_whole(backup, self.path.read_bytes())
            self._hand_written = False
            warn(say("play-save-backup", file=printable(str(backup))))
        notes = self.notes
        notes.turns, notes.over, notes.draft = game.turns, game.is_over, list(game.draft)
        # Nested, so that a disk with room for only one of the two gets neither.
        with replacing(_notes_path(self.path)) as partial:
            partial.write_bytes(f"{notes.model_dump_json()}\n".encode())
            if found != text.encode() or not self.path.exists():
                write_whole(self.path, text.encode())
            self._on_disk = text.encode()
        self.failed = False

    def _read(self) -> bytes | None:
        try:
            return read_bytes(self.path, MAX_RECORD_BYTES)
        except TextError:
            return None
