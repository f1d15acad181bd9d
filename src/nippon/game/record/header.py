"""A record's header: the players, the component set, the options and the set-up."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from nippon.components import (
    SHIPPED_IDS,
    STANDARD_ID,
    ComponentError,
    ComponentSet,
    is_shipped,
    read_components,
    shipped,
    suggesting,
    write_components,
)
from nippon.components.words import CITIES, City, Good
from nippon.game.errors import UnreadableError
from nippon.game.names import check_name
from nippon.game.options import (
    OPTIONS,
    RULES_REVISION,
    Option,
    Options,
    OptionValue,
    stated_options,
    word_for,
)
from nippon.game.record import terms
from nippon.game.record.notation import check_end, read_reward
from nippon.game.record.tokens import Tokens, read_line, tidy
from nippon.game.setup import Setup
from nippon.game.turns import Reward, write_reward
from nippon.locales import Argument, Message, excerpt, listed, printable, word

VERSION = 1
MAX_WARNINGS = 20

_OPTIONS = {option.key: option for option in OPTIONS}
_KEYS = ("components", *_OPTIONS, "rewards-removed", "rules-revision")
# What an exported game says of itself. These are kept like unknown keys, but with no warning.
_NOTE_KEYS = ("title", "bots", "colours", "chance")
_KEY = re.compile(f"({'|'.join(_KEYS).replace('-', '[-_ ]*')})(?![\\w-]) ?:? ?(.*)")
_NAME = re.compile(r"[Pp\uff30\uff50]\s*(\d{1,4})(?:\s*([:\uff1a])|\s|$)(.*)", re.DOTALL)
_EXTRA = re.compile(r"(\w[\w .,/()&\x27-]{0,59})[:\uff1a]([^#\uff03]*)")
_SET_MARKS = ("|", "\uff5c")
_ANSWERS = {"true": "yes", "false": "no", "예": "yes", "아니요": "no"}


@dataclass(frozen=True, slots=True)
class Header:
    """`extra` holds the keys that the reader does not know.

    `rewards_line` is the line of `rewards-removed`, or without that key the header's last line.
    """

    names: tuple[str, ...]
    components: ComponentSet
    options: Options
    setup: Setup
    extra: Mapping[str, str] = field(default_factory=dict)
    rules_revision: int = 1
    rewards_line: int | None = field(default=None, compare=False)


def _fault(key: str, /, **args: Argument) -> UnreadableError:
    return UnreadableError(Message(key, args))


def _is_remark_on_rules(key: str) -> bool:
    """The first release kept a line like "Rules revision: 2nd printing" as an unknown key."""
    return key.startswith("rules") and key != "rules-revision"


def write_header(header: Header) -> list[str]:
    lines = [f"nippon {VERSION}"]
    lines += [f"P{seat}: {check_name(name)}" for seat, name in enumerate(header.names, 1)]
    lines.append(f"components: {header.components.id}")
    if not is_shipped(header.components):
        lines += [f"| {line}" for line in write_components(header.components).split("\n") if line]
    if header.rules_revision != 1:
        lines.append(f"rules-revision: {header.rules_revision}")
    lines += [f"{key}: {word_for(value)}" for key, value in stated_options(header.options).items()]
    lines += [f"city {city}: {' '.join(header.setup.cities[city])}" for city in CITIES]
    if removed := header.setup.rewards_removed:
        lines.append(f"rewards-removed: {', '.join(map(write_reward, removed))}")
    return lines + [_write_extra(key, value) for key, value in header.extra.items()]


def _write_extra(key: str, value: str) -> str:
    line = f"{key}: {value}".strip()
    reader = HeaderReader()
    if not reader.take(1, line) or reader.extra != {key: value}:
        raise _fault("record-bad-extra", found=excerpt(line))
    return line


class HeaderReader:
    """Takes a header line by line, in any order. It looks ahead in `lines` for a set's names."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._carried = _carried_set(lines)
        self.warnings: list[Message] = []
        self.extra: dict[str, str] = {}
        self._lines: dict[str, int] = {}
        self._names: dict[int, str] = {}
        self._cities: dict[City, tuple[Good, ...]] = {}
        self._removed: list[Reward] = []
        self._set_id = STANDARD_ID
        self._set_lines: dict[int, str] = {}
        self._options: dict[str, Any] = {}
        self._revision = 1
        self._last = 1

    def take(self, number: int, line: str, *, may_be_remark: bool = False) -> bool:
        """Read a line that is not blank. False if the header ended before it."""
        line = line.strip()
        if line.startswith(_SET_MARKS):
            self._set_lines[number] = line[1:]
        elif (name := _NAME.match(line)) and not _is_note_on_a_player(line, name[3]):
            if not self._take_name(number, int(name[1]), bool(name[2]), name[3]):
                return False
        elif (key := _KEY.match(tidy(line))) and not _is_remark_on_rules(key[1]):
            self._take_key(number, key[1], key[2])
        elif _is_city(line) or self._is_named_city(line):
            city, goods = read_line(line, self._carried, _read_city)
            self._once(f"city {city}", number)
            self._cities[city] = goods
        elif begins_entry(line):
            return False
        elif extra := _EXTRA.match(line):
            self._take_extra(number, extra[1].strip(), printable(" ".join(extra[2].split())))
        elif may_be_remark:
            return True
        elif len(self._cities) < len(CITIES):
            stray = Message("record-not-header", {"found": excerpt(line)})
            raise UnreadableError(suggesting(stray, Tokens(line).peek(), (*_KEYS, "city", "draw")))
        else:
            return False
        self._last = number
        return True

    def finish(self, end: int) -> Header:
        """The header. What it lacks is reported at line `end`."""
        components = self._components()
        for seat in range(1, max(2, *self._names, 0) + 1):
            if seat not in self._names:
                raise _fault("record-no-seat", seat=f"P{seat}").at(None, end)
        if missing := [city for city in CITIES if city not in self._cities]:
            raise _fault("record-no-city", cities=listed(missing)).at(None, end)
        return Header(
            tuple(name for _, name in sorted(self._names.items())),
            components,
            Options(**self._options),
            Setup({city: self._cities[city] for city in CITIES}, tuple(self._removed)),
            self.extra,
            self._revision,
            self._lines.get("rewards-removed", self._last),
        )

    def _once(self, key: str, number: int) -> None:
        if key in self._lines:
            raise _fault("record-twice", key=key, line=str(self._lines[key]))
        self._lines[key] = number

    def _take_name(self, number: int, seat: int, colon: bool, name: str) -> bool:
        named = seat in self._names
        if named and Tokens(name).peek() in terms.ADJUST:
            return False
        if colon:
            is_turn = named and begins_entry(name)
        else:
            is_turn = begins_entry(name) or (named and len(self._cities) == len(CITIES))
        if is_turn:
            return False
        if not 1 <= seat <= 4:
            raise _fault("record-seat", found=f"P{seat}")
        self._once(f"P{seat}", number)
        self._names[seat] = check_name(name.replace("\t", " ").strip() or f"P{seat}")
        return True

    def _take_key(self, number: int, typed: str, value: str) -> None:
        key = next(key for key in _KEYS if _letters(key) == _letters(typed))
        self._once(key, number)
        if key == "components":
            self._set_id = value
        elif option := _OPTIONS.get(key):
            self._options[option.name] = _option_value(option, value)
        elif key == "rules-revision":
            self._revision = _revision(value)
        elif value not in ("none", "없음", "-"):
            tokens = Tokens(value.replace(";", ","))
            while tokens.peek():
                self._removed.append(read_reward(tokens, extra=False))

    def _is_named_city(self, line: str) -> bool:
        try:
            read_line(line, self._carried, _read_city)
        except UnreadableError:
            return False
        return True

    def _take_extra(self, number: int, key: str, value: str) -> None:
        if key in self.extra:
            value = f"{self.extra[key]}; {value}".strip()
        elif key not in _NOTE_KEYS and len(self.warnings) < MAX_WARNINGS:
            unknown = Message("record-unknown-key", {"line": str(number), "key": key})
            self.warnings.append(suggesting(unknown, key, _KEYS))
        tidy(f"{key}: {value}")  # refuses a line too long to be read again
        self.extra[key] = value

    def _components(self) -> ComponentSet:
        if not self._set_lines:
            for id in SHIPPED_IDS:
                if _letters(id) == _letters(self._set_id):
                    return shipped(id)
            unknown = Message("record-no-set", {"found": excerpt(self._set_id)})
            error = UnreadableError(suggesting(unknown, self._set_id, SHIPPED_IDS))
            raise error.at(None, self._lines["components"])
        try:
            return read_components("\n".join(self._set_lines.values()))
        except ComponentError as fault:
            line = list(self._set_lines)[(fault.line or 1) - 1]
            raise _fault("record-bad-set", fault=fault.message).at(None, line) from fault


def _carried_set(lines: Iterable[str]) -> ComponentSet | None:
    """None for a faulty set too: that is reported in its turn."""
    toml = "\n".join(line[1:] for line in map(str.strip, lines) if line.startswith(_SET_MARKS))
    try:
        return read_components(toml) if toml else None
    except ComponentError:
        return None


def _read_city(tokens: Tokens) -> tuple[City, tuple[Good, ...]]:
    tokens.accept(*terms.CITY)
    city = tokens.word(terms.CITIES)
    goods = tokens.words(terms.GOODS)
    check_end(tokens)
    if len(goods) != 4 or len(set(goods)) != 4:
        found = listed(word("good", good) for good in goods[:8])
        raise _fault("record-city-goods", city=word("city", city), found=found)
    return city, goods


def _letters(key: str) -> str:
    return re.sub("[-_ ]", "", key)


def _option_value(option: Option, value: str) -> OptionValue:
    typed, words = re.sub("[-_ ]+", "-", value.rstrip(".")), option.words
    answers = {form: word for form, word in _ANSWERS.items() if word in words}
    if (word := answers.get(typed, typed)) not in words:
        allowed = listed(words, "or")
        fault = _fault("record-option", key=option.key, found=excerpt(value), allowed=allowed)
        raise UnreadableError(suggesting(fault.message, typed, [*words, *answers]))
    return words[word]


def _revision(value: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,8}", value):
        raise _fault("record-bad-revision", found=excerpt(value))
    if int(value) > RULES_REVISION:
        raise _fault("record-later-revision", found=value, latest=RULES_REVISION)
    return int(value)


def _is_note_on_a_player(line: str, rest: str) -> bool:
    """Whether this is a key such as "P1 rating: 1500", and neither a name nor a turn."""
    extra = _EXTRA.match(line)
    words = tidy(extra[1]).split() if extra else []
    if words and words[-1] in terms.ADJUST:
        return False
    has_key = bool(words) and not words[-1].removeprefix("p").isdecimal()
    return has_key and words[-1] not in terms.COLOURS.forms and not begins_entry(rest)


def _is_city(line: str) -> bool:
    tokens = Tokens(line)
    if tokens.peek() in terms.CITY:
        # "City: Seoul" is somebody's note on where the game was played.
        return tokens.peek(1) in terms.CITIES.forms or not re.match(r"[\w-]+ ?:", tidy(line))
    return tokens.peek() in terms.CITIES.forms and tokens.peek(1) in terms.GOODS.forms


def begins_entry(line: str) -> bool:
    """Whether a draw or a turn begins here, unlike in "Export date: 3 May"."""
    tokens = Tokens(line)
    verb = terms.VERBS.forms.get(tokens.peek())
    if verb == "consolidate" or (tokens.peek() in terms.DRAW and ":" not in tidy(line)):
        return True
    if verb == "free":
        return False  # it never opens a turn
    if verb == "advance":
        return tokens.peek(1) in terms.TRACKS.forms or ":" not in tidy(line)
    if verb is not None and re.match(r"\w+ ?:", tidy(line)):
        return False  # a turn's colon follows its colour
    is_known = verb is not None or tokens.peek() in terms.DRAW
    return is_known and tokens.peek(1) in terms.COLOURS.forms
