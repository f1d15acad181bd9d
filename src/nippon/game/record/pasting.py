"""A record's lines, freed from what a chat or a mail puts round them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nippon.components import plain

_VERSION = re.compile(r"nippon[\s:]*v?(\d{1,9})\s*(#.*)?")
_TIME = r"\d{1,2}[:.]\d\d"
_STAMP = rf"\[[^\]]{{0,30}}{_TIME}[^\]]{{0,12}}\]"
_SENDER = r"[^:]{1,60}:"
# What stands before each message. Only the first style cannot be mistaken for a line of a record,
# so each of the others is tried only when no record was found without it.
_PREFIXES = tuple(
    re.compile(rf"[\s\u200e]*(?:{style})")
    for style in (
        rf"\[.{{1,60}}?\] ?{_STAMP}|>[> ]*",  # [Kim] [9:41 PM], or a quotation
        _STAMP,  # [9:41 PM]
        rf"{_STAMP} ?(?:<[^>]{{1,60}}>|{_SENDER})",  # [5/1/24, 21:41] Kim:
        rf"\d[^:]{{5,30}}{_TIME}(?::\d\d)?[^:]{{0,4}}?[,-] {_SENDER}",  # 2024. 1. 5. 21:41, Kim :
        rf"[^\t]{{0,4}}{_TIME}[^\t]{{0,4}}\t[^\t]{{1,60}}\t",  # 21:41, Kim and the text, in columns
    )
)
_OPENING = re.compile(r"\s*(?:(?:`{3,}|~{3,})(?:[\w-]*\s*$)?|\[code\])", re.IGNORECASE)
_CLOSING = re.compile(r"^\s*(?:`{3,}|~{3,}).*|```\s*$|\[/code\].*", re.IGNORECASE)
# A mail's signature follows "--", and a chat puts each day's date between dashes.
_DIVIDER = re.compile(r"\s*--(?:\s*|-{5,} [^-]{1,60} -{5,}\s*)")


class Line(NamedTuple):
    number: int
    text: str
    is_outside: bool = False  # of the pasted text, perhaps: it may be a remark


def version_in(line: str) -> int | None:
    """The number in a line such as `nippon 1`."""
    version = _VERSION.fullmatch(plain(line.partition("#")[0].strip()[:200]).lower().strip())
    return int(version[1]) if version else None


def lines_of(text: str, title_lines: int) -> list[Line]:
    """The lines that hold text. The version must follow at most `title_lines` others."""
    found: list[Line] = []
    for prefix in _PREFIXES:
        lines = [line for line in _unwrapped(text, prefix) if _has_text(line.text)]
        if any(version_in(line.text) is not None for line in lines[: title_lines + 1]):
            return lines
        found = found or lines
    return found


def _unwrapped(text: str, prefix: re.Pattern[str]) -> Iterator[Line]:
    """A line is outside after a fence or a signature, beside a quotation, or as a new message."""
    is_fenced = has_ended = has_begun = is_quoted = False
    for number, line in enumerate(text.split("\n"), 1):
        sent = prefix.match(line)
        has_quote = bool(sent) and line.lstrip().startswith(">")
        line = line[sent.end() :] if sent else line
        if is_fenced and (closing := _CLOSING.search(line)):
            yield Line(number, line[: closing.start()])
            is_fenced, has_ended = False, has_begun
            continue
        if _DIVIDER.fullmatch(line):
            has_ended = has_ended or (has_begun and line.strip() == "--")
            continue
        if not has_begun and "```" in line.partition("#")[0]:  # "Look at this: ```"
            line = line[line.index("```") :]
        if opening := _OPENING.match(line):
            line, is_fenced, has_ended = line[opening.end() :], True, False
        if not has_begun and version_in(line) is not None:
            has_begun, is_quoted = True, has_quote
        is_beside = not has_quote if is_quoted else bool(sent)
        yield Line(number, line, has_ended or (is_beside and not is_fenced))


def _has_text(line: str) -> bool:
    return plain(line.strip()[:20]).strip()[:1] not in ("", "#")
