"""What an exported record says of its table, in header keys that do not affect the replay."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote, unquote

from nippon.app.limits import TITLE_LENGTH
from nippon.app.schemas.base import tidy
from nippon.app.schemas.games import CompanyColour
from nippon.app.tables.state import COLOURS, TableState
from nippon.app.tables.table import Table
from nippon.bots import BOT_NAMES
from nippon.game import read_record, write_record
from nippon.locales import Message, excerpt, listed, printable

if TYPE_CHECKING:
    from nippon.game import Game

# What a record's reader would take for a comment, and ours for an escape.
_SPECIAL = re.compile("[#\uff03]|%(?=[0-9A-Fa-f]{2})")


def exported(table: Table, past: "Game | None" = None) -> str:
    """The record. A table with nothing but defaults adds no key."""
    state, record = table.state, read_record(table.record(past))
    seats = len(state.seats)
    # An import's own keys are out of date by now. Those that it could not read are the user's.
    others = {
        key: text for key, text in record.header.extra.items() if not _is_ours(key, text, seats)
    }
    colours = tuple(seat.colour for seat in state.seats)
    ours = {
        "title": _escaped(state.title),
        "bots": ", ".join(f"P{n} {seat.bot}" for n, seat in enumerate(state.seats, 1) if seat.bot),
        "colours": "" if colours == COLOURS[:seats] else ", ".join(colours),
        "chance": "manual" if state.manual_draws and state.status == "playing" else "",
    }
    extra = others | {key: text for key, text in ours.items() if text}
    text = write_record(replace(record.header, extra=extra), (e for _, e in record.entries()))
    # Lines that wait for a correction may be illegal, so they go along as comments.
    return (
        text + "".join(f"# {line}\n" for line in state.correction.held)
        if state.correction
        else text
    )


def restore(state: TableState, notes: Mapping[str, str]) -> list[Message]:
    """Set a new table as the keys say. Returns a warning for each that cannot be followed."""
    warnings, seats = [], len(state.seats)
    if title := tidy(unquote(notes.get("title", ""))):
        state.title = state.title or title[:TITLE_LENGTH].rstrip()
        if len(title) > TITLE_LENGTH and title.startswith(state.title):
            warnings.append(Message("import-title", {"limit": TITLE_LENGTH}))
    if (bots := _bots(text := notes.get("bots", ""), seats)) is None:
        warnings.append(Message("import-bots", {"found": excerpt(text), "bots": listed(BOT_NAMES)}))
    if (colours := _colours(text := notes.get("colours", ""), seats)) is None:
        choices = listed(COLOURS)
        warnings.append(Message("import-colours", {"found": excerpt(text), "colours": choices}))
    for number, seat in enumerate(state.seats, 1):
        seat.bot = (bots or {}).get(number)
        seat.colour = (colours or COLOURS)[number - 1]
    state.manual_draws = chance(notes) == "manual"
    return warnings


def chance(notes: Mapping[str, str]) -> Literal["auto", "manual"]:
    return "manual" if notes.get("chance", "").lower() == "manual" else "auto"


def _escaped(title: str) -> str:
    text = _SPECIAL.sub(lambda found: quote(found[0]), title)
    return "".join(char if printable(char) == char else quote(char) for char in text)


def _is_ours(key: str, text: str, seats: int) -> bool:
    match key:
        case "bots":
            return _bots(text, seats) is not None
        case "colours":
            return _colours(text, seats) is not None
        case "chance":
            return chance({key: text}) == "manual"
    return key == "title"


def _words(text: str) -> list[str]:
    return re.findall(r"[\w-]+", text.lower())


def _bots(text: str, seats: int) -> dict[int, str] | None:
    """`P2 easy, P3 master`, by seat."""
    words, numbers = _words(text), {f"p{number}": number for number in range(1, seats + 1)}
    pairs = zip(words[::2], words[1::2], strict=False)
    bots = {numbers[seat]: bot for seat, bot in pairs if seat in numbers and bot in BOT_NAMES}
    return bots if 2 * len(bots) == len(words) else None


def _colours(text: str, seats: int) -> list[CompanyColour] | None:
    words = _words(text)
    colours = [colour for word in words for colour in COLOURS if colour == word]
    return colours if not words or len(set(colours)) == len(words) == seats else None
