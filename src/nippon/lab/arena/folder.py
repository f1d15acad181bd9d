"""A match on disk: its settings, a record for each game, and a line for each outcome.

A game counts once its line is whole and its record matches that line, so a match that is killed at
any moment resumes cleanly.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nippon.bots.faults import Fault
from nippon.components import write_components
from nippon.lab.arena.match import Match, Outcome, Showing
from nippon.lab.errors import LabError
from nippon.locales import Argument, Message, excerpt, listed, printable

FORMAT = 1


class MatchFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._settings = path / "arena.json"
        self._outcomes = path / "outcomes.jsonl"

    def stored_seed(self) -> int | None:
        stored = self._stored_settings()
        return None if stored is None else int(stored["seed"])

    def open(self, match: Match) -> dict[int, Outcome]:
        """The games already played. Refuses a folder that holds another match."""
        wanted, stored = _settings_of(match), self._stored_settings()
        with self._errors_explained():
            if stored is None:
                if self._outcomes.exists() or any(self.path.glob("game-*.nippon")):
                    raise self._error("arena-folder-taken")
                self.path.mkdir(parents=True, exist_ok=True)
                write_whole(self._settings, json.dumps(wanted, indent=2).encode() + b"\n")
            elif changes := list(differences(stored, wanted)):
                raise self._error("arena-other-settings", differences=listed(changes))
            return self._read_outcomes(len(match.bots))

    def store(self, outcome: Outcome, record: str) -> None:
        data = record.encode()
        line = {"game": outcome.number, "sha256": hashlib.sha256(data).hexdigest()}
        line["bots"] = [asdict(showing) for showing in outcome.bots]
        with self._errors_explained():
            write_whole(self._record(outcome.number), data)
            with self._outcomes.open("ab") as file:
                file.write(json.dumps(line).encode() + b"\n")

    def _record(self, number: int) -> Path:
        return self.path / f"game-{number:04}.nippon"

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
            raise self._error("arena-damaged-settings") from None
        return stored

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

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self._error(
                "arena-folder-unusable", cause=error.strerror or str(error)
            ) from error

    def _error(self, key: str, **args: Argument) -> LabError:
        return LabError.of(key, folder=printable(str(self.path)), **args)


def _settings_of(match: Match) -> dict[str, Any]:
    components = hashlib.sha256(write_components(match.components).encode()).hexdigest()
    return {
        "format": FORMAT,
        "bots": list(match.bots),
        "seed": match.seed,
        "seconds": match.seconds,
        "nodes": match.nodes,
        "threads": match.threads,
        "round-end": match.options.round_end,
        "final-reward": match.options.final_reward,
        "components": f"{match.components.id} {components[:12]}",
    }


def differences(stored: dict[str, Any], wanted: dict[str, Any]) -> Iterator[Message]:
    for name, value in wanted.items():
        if name != "format" and stored.get(name) != value:
            was, now = (
                excerpt(json.dumps(shown, ensure_ascii=False), 200)
                for shown in (stored.get(name), value)
            )
            yield Message("arena-difference", {"setting": name, "was": was, "now": now})


def _read_showing(fields: dict[str, Any]) -> Showing:
    faults = tuple(
        Fault(fault["turn"], fault["kind"], Message.from_json(fault["message"]))
        for fault in fields["faults"]
    )
    return Showing(**{**fields, "faults": faults})


def write_whole(path: Path, data: bytes) -> None:
    unfinished = path.with_name(f".{path.name}.{os.getpid()}")
    unfinished.write_bytes(data)
    unfinished.replace(path)
