"""Running `nippon` in this process, with a script at the keyboard."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from nippon.cli import main

GAMES = Path(__file__).parents[1] / "conformance"


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def flat(self):
        """The output without its line wrapping."""
        return " ".join(self.out.split())


@pytest.fixture
def nippon(monkeypatch, capsys, tmp_path):
    """`keys` are lines to type, exceptions to raise, or functions of the output since the last."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NIPPON_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("NIPPON_LANG", "en")
    monkeypatch.setenv("COLUMNS", "80")
    for variable in ("FORCE_COLOR", "NIPPON_DEBUG", "NIPPON_ASCII"):
        monkeypatch.delenv(variable, raising=False)

    def run(*arguments, keys=()):
        script, seen = iter(keys), []

        def typed(prompt):
            seen.append(capsys.readouterr())
            key = next(script, EOFError)
            if isinstance(key, type):
                raise key
            return key(seen[-1].out) if callable(key) else key

        monkeypatch.setattr("builtins.input", typed)
        code = main([str(argument) for argument in arguments])
        seen.append(capsys.readouterr())
        return Ran(code, "".join(each.out for each in seen), "".join(each.err for each in seen))

    return run
