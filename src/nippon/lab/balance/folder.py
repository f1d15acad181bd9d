"""A study on disk: its settings, a line for each deal, and the report made of them.

A deal counts once its line is whole, so a study that is killed at any moment resumes cleanly.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nippon import __version__
from nippon.components import write_components
from nippon.lab.arena.folder import differences, write_whole
from nippon.lab.balance.study import Deal, Study, read_deal
from nippon.lab.errors import LabError
from nippon.locales import Argument, listed, printable

FORMAT = 1
REPORT = "report.html"
SHEETS = ("summary.csv", "players.csv", "forced.csv")


class StudyFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._settings = path / "balance.json"
        self._deals = path / "deals.jsonl"

    def stored_seed(self) -> int | None:
        stored = self._stored_settings()
        return None if stored is None else int(stored["seed"])

    def open(self, study: Study) -> dict[int, Deal]:
        """The deals already played. Refuses a folder that holds another study, or others' files."""
        wanted, stored = _settings_of(study), self._stored_settings()
        with self._errors_explained():
            if stored is None:
                for name in (self._deals.name, REPORT, *SHEETS):
                    if (self.path / name).exists():
                        raise self._error("balance-folder-taken", file=name)
                self.path.mkdir(parents=True, exist_ok=True)
                self.write({self._settings.name: json.dumps(wanted | _MADE_BY, indent=2) + "\n"})
            elif changes := list(differences(stored, wanted)):
                raise self._error("balance-other-settings", differences=listed(changes))
            return self._read_deals()

    def store(self, deal: Deal) -> None:
        text = json.dumps(asdict(deal), separators=(",", ":"))
        # The line break comes first, so that a line torn by a crash spoils no other.
        with self._errors_explained(), self._deals.open("ab") as file:
            file.write(f"\n{text}".encode())

    def write(self, files: Mapping[str, str]) -> None:
        with self._errors_explained():
            for name, text in files.items():
                write_whole(self.path / name, text.encode())

    def _stored_settings(self) -> dict[str, Any] | None:
        with self._errors_explained():
            if not self._settings.exists():
                return None
            data = self._settings.read_bytes()
        try:
            stored: dict[str, Any] = json.loads(data)
            if stored["format"] > FORMAT:
                raise self._error("arena-newer-format")
            int(stored["seed"])
        except (ValueError, KeyError, TypeError):
            raise self._error("balance-damaged-settings") from None
        return stored

    def _read_deals(self) -> dict[int, Deal]:
        deals = {}
        for line in self._deals.read_bytes().splitlines() if self._deals.exists() else ():
            try:
                deal = read_deal(json.loads(line))
            except (ValueError, KeyError, TypeError):
                continue  # torn: that deal is played again
            deals[deal.number] = deal
        return deals

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or str(error)
            raise self._error("balance-folder-unusable", cause=cause) from error

    def _error(self, key: str, **args: Argument) -> LabError:
        return LabError.of(key, folder=printable(str(self.path)), **args)


# For the reader. It is not compared, so that a later release still opens the study.
_MADE_BY = {"version": __version__}


def _settings_of(study: Study) -> dict[str, Any]:
    settings: dict[str, Any] = {
        "format": FORMAT,
        "players": study.players,
        "seed": study.seed,
        "bot": study.bot,
        "nodes": study.nodes,
        "forced": study.forced,
    }
    for index, prefix in enumerate(("", "versus-")):
        keys = [prefix + key for key in ("components", "round-end", "final-reward")]
        settings |= dict.fromkeys(keys)
        for variant in study.variants[index : index + 1]:
            components, options = variant.components, variant.options
            digest = hashlib.sha256(write_components(components).encode()).hexdigest()[:12]
            values = f"{components.id} {digest}", options.round_end, options.final_reward
            settings |= zip(keys, values, strict=True)
    return settings
