"""Component sets from TOML, with faults put into words."""

import re
import tomllib
import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from nippon.components.errors import ComponentError
from nippon.components.model import ComponentSet
from nippon.components.registry import SHIPPED_IDS, shipped
from nippon.components.typed_text import TextError, plain, read_bytes, text_of
from nippon.locales import Message, excerpt, listed, printable

MAX_SET_BYTES = 150_000
MAX_LINE_LENGTH = 1_000
MAX_NESTING = 8

_QUOTED = re.compile(r"""("(?:\\.|[^"\\])*"|'[^']*')""")
_TEXT_TABLE = re.compile(r"\[?\s*(names|notes)\b", re.IGNORECASE)


def load_components(path: str | PathLike[str]) -> ComponentSet:
    """The set in a TOML file. Raises `ComponentError`. Warns if the file is not in Unicode."""
    try:
        components, doubts = read_with_warnings(read_bytes(path, MAX_SET_BYTES))
    except TextError as error:
        raise ComponentError(error.message, file=fspath(path)) from error
    except ComponentError as error:
        error.file = fspath(path)
        raise
    for doubt in doubts:
        warnings.warn(f"{printable(fspath(path))}: {doubt}", UnicodeWarning, stacklevel=2)
    return components


def names_shipped(name: str | PathLike[str]) -> bool:
    """Whether this is a shipped set's id. A file of that name comes first."""
    return isinstance(name, str) and name.lower() in SHIPPED_IDS and not Path(name).is_file()


def find_components(name: str | PathLike[str]) -> ComponentSet:
    """The shipped set with this id, or the set in this file. Raises `ComponentError`."""
    if names_shipped(name):
        return shipped(str(name).lower())
    try:
        return load_components(name)
    except ComponentError as error:
        if error.message.key != "file-missing" or Path(name).suffix:
            raise
        neither = Message("set-neither-file-nor-shipped", {"allowed": listed(SHIPPED_IDS)})
        raise ComponentError(neither, file=error.file) from None


def read_components(source: str | bytes) -> ComponentSet:
    """The set in a TOML text. Raises `ComponentError`."""
    return read_with_warnings(source)[0]


def read_with_warnings(source: str | bytes) -> tuple[ComponentSet, tuple[Message, ...]]:
    try:
        text, doubts = text_of(source, MAX_SET_BYTES)
    except TextError as error:
        raise ComponentError(error.message, line=error.line) from error
    return _read(text), doubts


def components_of(data: Mapping[str, Any]) -> ComponentSet:
    """The set in plain data, shaped like the TOML file or like `model_dump()`."""
    try:
        components = ComponentSet.model_validate(data)
    except ValidationError as error:
        raise _explained(error.errors()[0]) from None
    id = components.id.lower()
    if id not in SHIPPED_IDS:
        return components
    if components.model_copy(update={"id": id}) == shipped(id):
        return shipped(id)
    return components.model_copy(update={"id": f"{id}-edited"})


def faults_of(data: Mapping[str, Any]) -> list[ComponentError]:
    """All that `components_of` would refuse, as far as one fault does not hide another."""
    try:
        ComponentSet.model_validate(data)
    except ValidationError as error:
        # Pydantic also calls a list too short when one of its items is wrong.
        return [_explained(each) for each in error.errors() if each["type"] != "too_short"]
    return []


@lru_cache(maxsize=8)
def _read(text: str) -> ComponentSet:
    lines = list(_without_comments(_unfenced(text)))
    _check_limits(lines)
    try:
        data = tomllib.loads("\n".join(lines) + "\n")
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        last = max(number for number, line in enumerate(lines, 1) if line)
        number = min(int(place[1]), last) if place else last
        key = "set-twice" if re.match("Cannot|Duplicate", str(error)) else "set-syntax"
        message = Message(key, {"found": excerpt(lines[number - 1], 60)})
        raise ComponentError(message, line=number) from None
    return components_of(_lower_keys(data))


def _without_comments(lines: list[str]) -> Iterator[str]:
    """In plain characters, except for the text of names and notes, which stays as it was typed."""
    is_text = False
    for line in lines:
        bare = plain(line).partition("#")[0].strip()
        if re.match(r"\[\s*[A-Za-z]", bare):
            is_text = bool(_TEXT_TABLE.match(bare))
        if not is_text and not _TEXT_TABLE.match(bare):
            yield bare
            continue
        kept = ""
        for index, piece in enumerate(_QUOTED.split(line if '"' in line else plain(line))):
            code, comment, _ = (piece, "", "") if index % 2 else plain(piece).partition("#")
            kept += code
            if comment:
                break
        yield kept.strip()


def _unfenced(text: str) -> list[str]:
    """The lines, with a chat's code fences and any remark after the last of them made blank."""
    lines = text.split("\n")
    fences = [number for number, line in enumerate(lines) if line.lstrip().startswith("```")]
    for number in range(fences[-1] if len(fences) > 1 else len(lines), len(lines)):
        if not re.search(r"[=\[\]]", lines[number]):
            lines[number] = ""
    for number in fences:
        lines[number] = ""
    return lines


def _check_limits(lines: list[str]) -> None:
    depth = 0
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise ComponentError(Message("line-too-long", {"limit": MAX_LINE_LENGTH}), line=number)
        bare = _QUOTED.sub("", line)
        depths = list(accumulate(((c in "[{") - (c in "]}") for c in bare), initial=depth))
        dots = max(key.count(".") for key in re.split("[,=]", bare))
        if max(depths) + dots > MAX_NESTING:
            raise ComponentError(Message("set-nesting", {"limit": MAX_NESTING}), line=number)
        depth = max(depths[-1], 0)


def _lower_keys(data: dict[str, Any]) -> dict[str, Any]:
    """Keys in any letter case. One that would then clash stays, to be refused as unknown."""
    lowered: dict[str, Any] = {}
    for key, value in data.items():
        clashes = key.lower() in data or key.lower() in lowered
        lowered[key if clashes else key.lower()] = (
            _lower_keys(value) if isinstance(value, dict) else value
        )
    return lowered


def _explained(error: ErrorDetails) -> ComponentError:
    path = tuple(part for part in error["loc"] if part != "entries")
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, ComponentError):
        path, problem = path + cause.path, cause.message
    else:
        problem = Message("set-missing")
    return ComponentError(Message("set-fault", {"place": place_of(path), "problem": problem}), path)


def place_of(path: tuple[str | int, ...]) -> Message | str:
    """`[prices] steps, item 2`."""
    table, *keys = [part for part in path if isinstance(part, str)] or ["id"]
    place: Message | str = table if table == "id" else f"[{table}] {'.'.join(keys)}".strip()
    for index in path:
        if isinstance(index, int):
            place = Message("set-item", {"place": place, "number": index + 1})
    return place
