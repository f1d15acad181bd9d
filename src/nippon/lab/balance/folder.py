"""A study on disk: its settings, a line for each deal, and the report made of them.

A deal counts once its line is whole, so a study that is killed at any moment resumes cleanly.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nippon import __version__
from nippon.files import write_whole
from nippon.lab.balance.study import Deal, Study, read_deal
from nippon.lab.folders import Folder, label_of, option_settings

REPORT = "report.html"
SHEETS = ("summary.csv", "players.csv", "forced.csv")


class StudyFolder(Folder):
    COMMAND, FORMAT = "balance", 1
    RESULTS = ("deals.jsonl", REPORT, *SHEETS)

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._deals = path / "deals.jsonl"

    def open(self, study: Study) -> dict[int, Deal]:
        """The deals already played. Refuses a folder that holds another study, or others' files."""
        settings = _settings_of(study)
        with self._errors_explained():
            if not self._is_begun(settings):
                for name in self.RESULTS:
                    if (self.path / name).exists():
                        raise self._error("balance-folder-taken", file=name)
                # For the reader. It is not compared, so that a later release still opens the study.
                self._begin(settings | {"version": __version__})
            return self._read_deals()

    def store(self, deal: Deal) -> None:
        text = json.dumps(asdict(deal), separators=(",", ":"))
        # The line break comes first, so that a line torn by a crash spoils no other.
        with self._errors_explained(), self._deals.open("ab") as file:
            file.write(f"\n{text}".encode())
        self._new_folders = None

    def write(self, files: Mapping[str, str]) -> None:
        with self._errors_explained():
            for name, text in files.items():
                write_whole(self.path / name, text.encode())

    def _read_deals(self) -> dict[int, Deal]:
        deals = {}
        for line in self._deals.read_bytes().splitlines() if self._deals.exists() else ():
            try:
                deal = read_deal(json.loads(line))
            except (ValueError, KeyError, TypeError):
                continue  # torn: that deal is played again
            deals[deal.number] = deal
        return deals


def _settings_of(study: Study) -> dict[str, Any]:
    settings: dict[str, Any] = {
        "players": study.players,
        "seed": study.seed,
        "bot": study.bot,
        "nodes": study.nodes,
        "forced": study.forced,
    }
    first, *second = (
        {"components": label_of(variant.components), **option_settings(variant.options)}
        for variant in study.variants
    )
    versus = second[0] if second else dict.fromkeys(first)
    return settings | first | {f"versus-{key}": value for key, value in versus.items()}
