"""A match on disk: its settings, a record for each game, and a line for each outcome.

A game counts once its line is whole and its record matches that line, so a match that is killed at
any moment resumes cleanly.
"""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nippon.bots import Fault
from nippon.files import write_whole
from nippon.lab.arena.match import Match, Outcome, Showing
from nippon.lab.folders import Folder, label_of, option_settings
from nippon.locales import Message


class MatchFolder(Folder):
    COMMAND, FORMAT = "arena", 1
    RESULTS = ("outcomes.jsonl", "game-*.nippon")

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._outcomes = path / "outcomes.jsonl"

    def open(self, match: Match) -> dict[int, Outcome]:
        """The games already played. Refuses a folder that holds another match."""
        settings = _settings_of(match)
        with self._errors_explained():
            if not self._is_begun(settings):
                if self._outcomes.exists() or any(self.path.glob("game-*.nippon")):
                    raise self._error("arena-folder-taken")
                self._begin(settings)
            return self._read_outcomes(len(match.bots))

    def store(self, outcome: Outcome, record: str) -> None:
        data = record.encode()
        line = {"game": outcome.number, "sha256": hashlib.sha256(data).hexdigest()}
        line["bots"] = [asdict(showing) for showing in outcome.bots]
        with self._errors_explained():
            write_whole(self._record(outcome.number), data, quick=True)
            with self._outcomes.open("ab") as file:
                file.write(json.dumps(line).encode() + b"\n")
        self._new_folders = None

    def _record(self, number: int) -> Path:
        return self.path / f"game-{number:04}.nippon"

    def _read_outcomes(self, players: int) -> dict[int, Outcome]:
        if not self._outcomes.exists():
            return {}
        data = self._outcomes.read_bytes()
        if data and not data.endswith(b"\n"):
            with self._outcomes.open("ab") as file:
                file.write(b"\n")
        outcomes = {}
        for line in data.splitlines():
            try:
                fields = json.loads(line)
                outcome = Outcome(fields["game"], tuple(map(_read_showing, fields["bots"])))
                digest = hashlib.sha256(self._record(outcome.number).read_bytes()).hexdigest()
                if digest == fields["sha256"] and len(outcome.bots) == players:
                    outcomes[outcome.number] = outcome
            except (ValueError, KeyError, TypeError, FileNotFoundError):
                # A torn line or a deleted record: that game is played again.
                continue
        return outcomes


def _settings_of(match: Match) -> dict[str, Any]:
    return {
        "bots": list(match.bots),
        "seed": match.seed,
        "seconds": match.seconds,
        "nodes": match.nodes,
        "threads": match.threads,
        **option_settings(match.options),
        "components": label_of(match.components),
    }


def _read_showing(fields: dict[str, Any]) -> Showing:
    faults = tuple(
        Fault(fault["turn"], fault["kind"], Message.from_json(fault["message"]))
        for fault in fields["faults"]
    )
    return Showing(**{**fields, "faults": faults})
