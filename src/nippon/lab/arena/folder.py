"""A match on disk: its settings, a record for each game, and a line for each result.

A game counts once its line is whole and its record matches that line, so a match that is killed at
any moment resumes cleanly.
"""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nippon.bots import Fault, find_network
from nippon.files import write_whole
from nippon.lab.arena.match import GameResult, Match, SeatResult
from nippon.lab.folders import Folder, label_of, option_settings
from nippon.locales import Message


class MatchFolder(Folder):
    COMMAND, FORMAT = "arena", 1
    RESULTS = ("outcomes.jsonl", "game-*.nippon")

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._outcomes = path / "outcomes.jsonl"

    def open(self, match: Match) -> dict[int, GameResult]:
        """The games already played. Refuses a folder that holds another match."""
        settings = _settings_of(match)
        with self._errors_explained():
            if not self._is_begun(settings):
                if self._outcomes.exists() or any(self.path.glob("game-*.nippon")):
                    raise self._error("arena-folder-taken")
                self._begin(settings)
            return self._read_results(len(match.bots))

    def store(self, result: GameResult, record: str) -> None:
        data = record.encode()
        line = {"game": result.number, "sha256": hashlib.sha256(data).hexdigest()}
        line["bots"] = [each and asdict(each) for each in result.bots]
        with self._errors_explained():
            write_whole(self._record(result.number), data, quick=True)
            with self._outcomes.open("ab") as file:
                file.write(json.dumps(line).encode() + b"\n")
        self._new_folders = None

    def _stored_settings(self) -> dict[str, Any] | None:
        stored = super()._stored_settings()
        # The first release had as many seats as bots, and did not say so.
        if stored is not None and isinstance(bots := stored.get("bots"), list):
            stored.setdefault("players", len(bots))
        return stored

    def _record(self, number: int) -> Path:
        return self.path / f"game-{number:04}.nippon"

    def _read_results(self, bots: int) -> dict[int, GameResult]:
        if not self._outcomes.exists():
            return {}
        data = self._outcomes.read_bytes()
        if data and not data.endswith(b"\n"):
            with self._outcomes.open("ab") as file:
                file.write(b"\n")
        results = {}
        for line in data.splitlines():
            try:
                fields = json.loads(line)
                result = GameResult(fields["game"], tuple(map(_read_seat, fields["bots"])))
                digest = hashlib.sha256(self._record(result.number).read_bytes()).hexdigest()
                if digest == fields["sha256"] and len(result.bots) == bots:
                    results[result.number] = result
            except (ValueError, KeyError, TypeError, FileNotFoundError):
                # A torn line or a deleted record: that game is played again.
                continue
        return results


def _settings_of(match: Match) -> dict[str, Any]:
    labels = [label_of(each) for each in match.sets]
    return {
        "bots": list(match.bots),
        "players": match.players,
        "seed": match.seed,
        "seconds": match.seconds,
        "nodes": match.nodes,
        "threads": match.threads,
        "network": find_network(match.network).name,
        **option_settings(match.options),
        "components": labels if len(labels) > 1 else labels[0],
    }


def _read_seat(fields: dict[str, Any] | None) -> SeatResult | None:
    if fields is None:
        return None
    faults = tuple(
        Fault(**{**fault, "message": Message.from_json(fault["message"])})
        for fault in fields["faults"]
    )
    return SeatResult(**{**fields, "faults": faults})
