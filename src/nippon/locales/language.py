"""Which language the user reads."""

import locale
import os
import re
import sys

LANGUAGES = ("en", "ko")
_ALIASES = {"english": "en", "korean": "ko", "kr": "ko", "한국어": "ko"}

_chosen: str | None = None


def language_of(tag: str) -> str | None:
    """The language that a tag such as `ko_KR.UTF-8` names, if we have it."""
    code = re.split(r"[-_.@]", tag.strip().lower())[0]
    return code if code in LANGUAGES else _ALIASES.get(code)


def set_language(lang: str | None) -> None:
    """Choose the language of this process. `None` follows the system again."""
    global _chosen
    if lang is not None and language_of(lang) is None:
        raise ValueError(f"unknown language {lang!r}: choose from {', '.join(LANGUAGES)}")
    _chosen = None if lang is None else language_of(lang)


def current_language() -> str:
    return _chosen or language_of(_system_tag()) or "en"


def _system_tag() -> str:
    for variable in ("NIPPON_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if tag := os.environ.get(variable):
            return tag
    tag = ""
    if sys.platform == "win32":
        import ctypes

        tag = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return tag
