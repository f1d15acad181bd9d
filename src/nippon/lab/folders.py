"""The folder of a long run, which resumes only under the settings that it began with."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Any, ClassVar

from nippon.components import ComponentSet, write_components
from nippon.files import missing_folders, reason_of, remove_if_empty, write_whole
from nippon.game import OPTIONS, Options, stated_options
from nippon.lab.errors import LabError
from nippon.lab.locks import locked
from nippon.locales import Argument, Message, excerpt, listed, printable

_SHOWN = 200


class Folder:
    COMMAND: ClassVar[str]  # names the settings' file, and begins the messages' keys
    FORMAT: ClassVar[int]
    RESULTS: ClassVar[tuple[str, ...]]  # patterns for the files that a run writes

    def __init__(self, path: Path) -> None:
        self.path = path
        self._settings = path / f"{self.COMMAND}.json"
        # Set from when this process begins the run until it has stored a result.
        self._new_folders: list[Path] | None = None

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """A run that fails before its first result leaves nothing, so other settings can follow."""
        with locked(self.path):
            try:
                yield
            except Exception:
                self._remove_if_unused()
                raise

    def _remove_if_unused(self) -> None:
        if self._new_folders is not None:
            for pattern in (*self.RESULTS, self._settings.name):
                for file in self.path.glob(pattern):
                    with suppress(OSError):
                        file.unlink()
            remove_if_empty(self._new_folders)

    def stored_seed(self) -> int | None:
        stored = self._stored_settings()
        return None if stored is None else int(stored["seed"])

    def stored_network(self) -> str | None:
        """The shipped network that the run began with, unless the caller chooses one."""
        from nippon.bots import FIRST_NETWORK, SHIPPED_NETWORKS

        stored = self._stored_settings()
        if stored is None or os.environ.get("NIPPON_NETWORK"):
            return None
        name = stored.get("network", FIRST_NETWORK)
        return str(name) if str(name) in SHIPPED_NETWORKS else None

    def _is_begun(self, wanted: dict[str, Any]) -> bool:
        """Refuses a folder that was begun with other settings."""
        stored = self._stored_settings()
        if stored is not None:
            stored.setdefault("network", wanted["network"])  # The first release did not say.
        if stored is not None and (changes := list(_differences(stored, wanted))):
            raise self._error(f"{self.COMMAND}-other-settings", differences=listed(changes))
        return stored is not None

    def _begin(self, settings: dict[str, Any]) -> None:
        new_folders = missing_folders(self.path)
        text = json.dumps({"format": self.FORMAT, **settings}, indent=2)
        write_whole(self._settings, f"{text}\n".encode())
        self._new_folders = new_folders

    def _stored_settings(self) -> dict[str, Any] | None:
        with self._errors_explained():
            if not self._settings.exists():
                return None
            data = self._settings.read_bytes()
        try:
            stored: dict[str, Any] = json.loads(data)
            if stored["format"] > self.FORMAT:
                raise self._error("arena-newer-format")
            int(stored["seed"])
        except (ValueError, KeyError, TypeError):
            raise self._error(f"{self.COMMAND}-damaged-settings") from None
        return stored

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self._error(f"{self.COMMAND}-folder-unusable", cause=reason_of(error)) from error

    def _error(self, key: str, **args: Argument) -> LabError:
        return LabError.of(key, folder=printable(str(self.path)), **args)


def label_of(components: ComponentSet) -> str:
    """Its id, and a hash that changes with any of its numbers."""
    digest = hashlib.sha256(write_components(components).encode()).hexdigest()
    return f"{components.id} {digest[:12]}"


def option_settings(options: Options) -> dict[str, Any]:
    """Every option by its key. One that is not stated is None, as in a folder older than it."""
    return dict.fromkeys(option.key for option in OPTIONS) | stated_options(options)


def _differences(stored: dict[str, Any], wanted: dict[str, Any]) -> Iterator[Message]:
    for name, value in wanted.items():
        if stored.get(name) != value:
            was, now = _shown(stored.get(name), value), _shown(value, stored.get(name))
            yield Message("arena-difference", {"setting": name, "was": was, "now": now})


def _shown(value: object, other: object) -> str:
    """A long list is shown from where it differs, which would otherwise be cut off."""
    text = json.dumps(value, ensure_ascii=False)
    if isinstance(value, list) and isinstance(other, list) and len(text) > _SHOWN:
        alike = sum(takewhile(bool, map(eq, value, other)))
        if alike := min(alike, len(value) - 1):
            text = "[..., " + json.dumps(value[alike:], ensure_ascii=False)[1:]
    return excerpt(text, _SHOWN)
