"""The rule options, declared once, and the revision of the rules.

Records, commands, the HTTP API, the client's forms, the lab and the environments read `OPTIONS`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Literal, get_args

# A correction that changes what a stored game does raises this, and keeps the old behaviour for
# games of the earlier revisions.
RULES_REVISION = 1


@dataclass(frozen=True, slots=True)
class Options:
    """The places where the sources of the rules disagree."""

    # Each is a `bool` or a `Literal` of words. A default never changes, and a new option comes
    # last, here and in the engine's `RuleOptions`.
    round_end: Literal["last-row", "empty-slot"] = "last-row"
    final_reward: bool = True


OptionValue = str | bool


@dataclass(frozen=True, slots=True)
class Option:
    """One field of `Options`. A value's place in `values` is its number in the engine."""

    name: str
    annotation: object
    values: tuple[OptionValue, ...]  # the default first

    @property
    def key(self) -> str:
        """Its name in records, flags, messages and the lab's folders."""
        return self.name.replace("_", "-")

    @property
    def default(self) -> OptionValue:
        return self.values[0]

    @property
    def words(self) -> dict[str, OptionValue]:
        """Each value under the word that people type for it."""
        return {word_for(value): value for value in self.values}

    def of(self, options: Options) -> OptionValue:
        value: OptionValue = getattr(options, self.name)
        return value


def word_for(value: OptionValue) -> str:
    return value if isinstance(value, str) else "yes" if value else "no"


def _declared() -> Iterator[Option]:
    for field in fields(Options):
        values = get_args(field.type) or (True, False)
        default_first = sorted(values, key=lambda value: value != field.default)
        yield Option(field.name, field.type, tuple(default_first))


OPTIONS = tuple(_declared())
_ALWAYS_STATED = ("round_end", "final_reward")


def stated_options(options: Options) -> dict[str, OptionValue]:
    """By key, those that a record or a lab's folder states.

    A later option is left out at its default, so that adding one changes no file that is written.
    """
    return {
        option.key: option.of(options)
        for option in OPTIONS
        if option.name in _ALWAYS_STATED or option.of(options) != option.default
    }
