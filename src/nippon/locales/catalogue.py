"""One language's Fluent messages. Each is parsed when first asked for, to keep start-up quick."""

import re
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n(?:[ }\[*].*|$))*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-z][\w-]*)")


class Catalogue:
    def __init__(self, lang: str) -> None:
        self._bundle = FluentBundle([lang], use_isolating=False)
        self._lock = threading.Lock()
        self._unparsed = {
            entry[1]: entry[0]
            for path in sorted((Path(__file__).parent / lang).glob("*.ftl"))
            if not path.name.startswith("web-")
            for entry in _ENTRY.finditer(path.read_text(encoding="utf-8"))
        }

    def format(self, key: str, args: Mapping[str, object]) -> str | None:
        with self._lock:
            self._parse(key)
            if not self._bundle.has_message(key):
                return None
            pattern = self._bundle.get_message(key).value
        if pattern is None:
            return None
        return str(self._bundle.format_pattern(pattern, dict(args))[0])

    def _parse(self, key: str) -> None:
        if source := self._unparsed.pop(key, None):
            self._bundle.add_resource(FluentResource(source + "\n"))
            for reference in _REFERENCE.findall(source):
                self._parse(reference)


@cache
def catalogue(lang: str) -> Catalogue:
    return Catalogue(lang)
