"""The launcher's messages, which it must show before Fluent is installed."""

import locale
import os
import re
import sys
from collections.abc import Sequence

from scripts import ROOT

_KOREAN_WINDOWS = 0x12
_language = "en"


class SetupError(Exception):
    """A step of the set-up failed. The text is for the user."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(text(key, **values))


def choose_language(arguments: Sequence[str]) -> None:
    """Follow `--lang`, or else the system."""
    global _language
    asked = re.search(r"(?:^| )--lang[= ](\S+)", " ".join(arguments))
    name = asked[1] if asked else _system_language()
    _language = "ko" if name.lower().startswith("ko") else "en"


def _system_language() -> str:
    for variable in ("NIPPON_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    if sys.platform == "win32":
        import ctypes

        language = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return "ko" if language & 0x3FF == _KOREAN_WINDOWS else "en"
    return locale.setlocale(locale.LC_CTYPE)


def text(key: str, **values: object) -> str:
    """A message of cli-run.ftl, which keeps to one line a message and plain variables."""
    source = ROOT / "src" / "nippon" / "locales" / _language / "cli-run.ftl"
    lines = source.read_text(encoding="utf-8").splitlines()
    pattern = dict(line.split(" = ", 1) for line in lines if line.startswith("run-"))[key]
    return re.sub(r"\{ \$(\w+) \}", lambda match: str(values[match[1]]), pattern)


def say(key: str, **values: object) -> None:
    # Standard output is kept for the command, whose JSON another program may be reading.
    print(text(key, **values), file=sys.stderr, flush=True)
