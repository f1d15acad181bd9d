"""An experiment on disk: its settings, a line for each deal, and the report made of them.

A deal counts once its line is whole, so an experiment that is killed at any moment resumes cleanly.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from nippon import __version__
from nippon.bots import find_network
from nippon.files import write_whole
from nippon.lab.balance.experiment import Deal, Experiment, read_deal
from nippon.lab.folders import Folder, label_of, option_settings

REPORT, TUNED = "report.html", "tuned.toml"
SHEETS = ("summary.csv", "players.csv", "forced.csv")
_CANDIDATES = TypeAdapter(list[list[int]])


class BalanceFolder(Folder):
    COMMAND, FORMAT = "balance", 1
    RESULTS = ("deals.jsonl", REPORT, *SHEETS, TUNED, "generation-*.json")

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._deals = path / "deals.jsonl"

    def open(self, experiment: Experiment, batch: int | None = None) -> dict[int, Deal]:
        """The deals already played. Refuses a folder that holds another run, or others' files.

        With `batch`, the deals of a generation, the run tunes.
        """
        settings = _settings_of(experiment) | {"tune": batch is not None or None, "batch": batch}
        with self._errors_explained():
            if not self._is_begun(settings):
                for pattern in self.RESULTS:
                    for file in self.path.glob(pattern):
                        raise self._error("balance-folder-taken", file=file.name)
                # For the reader. It is not compared, so that a later release opens the folder.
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

    def candidates(self, generation: int, drawn: list[list[int]]) -> list[list[int]]:
        """Those that the generation began with, which another machine might not draw again."""
        path = self.path / f"generation-{generation}.json"
        with self._errors_explained():
            if not path.exists():
                write_whole(path, json.dumps(drawn).encode())
            try:
                return _CANDIDATES.validate_json(path.read_bytes())
            except ValueError:
                raise self._error("balance-damaged-file", file=path.name) from None

    def _read_deals(self) -> dict[int, Deal]:
        deals = {}
        for line in self._deals.read_bytes().splitlines() if self._deals.exists() else ():
            try:
                deal = read_deal(json.loads(line))
            except (ValueError, KeyError, TypeError):
                continue  # torn: that deal is played again
            deals[deal.number] = deal
        return deals


def _settings_of(experiment: Experiment) -> dict[str, Any]:
    settings: dict[str, Any] = {
        "players": experiment.players,
        "seed": experiment.seed,
        "bot": experiment.bot,
        "nodes": experiment.nodes,
        "network": find_network(experiment.network).name,
        "forced": experiment.forced,
    }
    first, *second = (
        {"components": label_of(variant.components), **option_settings(variant.options)}
        for variant in experiment.variants
    )
    versus = second[0] if second else dict.fromkeys(first)
    return settings | first | {f"versus-{key}": value for key, value in versus.items()}
