"""Step numbers, decoded into the game's words."""

import functools
import operator
from dataclasses import dataclass
from typing import Any

from nippon.components import capacities, words
from nippon.components.words import Achievement, Action, Bonus, City, Colour, Good, Region, Track
from nippon.engine import numbering
from nippon.engine.numbering import Kind
from nippon.engine.phases import Phase
from nippon.game.errors import UnreadableError
from nippon.locales import Message, excerpt

__all__ = ["Kind", "Phase", "Step"]

# The field that each of a kind's two numbers fills.
_FIELDS: dict[Kind, tuple[str, ...]] = {
    "take": ("action", "colour"),
    "consolidate": (),
    "advance": ("track",),
    "end": (),
    "factory": ("factory",),
    "run": ("good",),
    "space": ("city", "good"),
    "tile": ("count", "tile"),
    "bump": ("good",),
    "machine": ("good",),
    "climb": ("count",),
    "build": ("region",),
    "contract": ("contract",),
    "pay": ("good",),
    "reward": ("multiplier", "bonus"),
    "achievement": ("achievement",),
    "draw": ("colour",),
    "city_tile": ("tile", "rotation"),
    "remove": ("multiplier", "bonus"),
}
WORDS: dict[str, tuple[str | None, ...]] = {
    "action": words.ACTIONS,
    "colour": words.COLOURS,
    "track": words.TRACKS,
    "factory": capacities.FACTORY_IDS,
    "good": (*words.GOODS, None),
    "city": words.CITIES,
    "region": words.REGIONS,
    "contract": capacities.CONTRACT_IDS,
    "bonus": (*words.BONUSES, None),
    "achievement": words.ACHIEVEMENTS,
}
_LARGEST = 10**9  # keeps a wild number within the engine's integers; the rules refuse it anyway


def no_such_step(step: object) -> UnreadableError:
    return UnreadableError(Message("no-such-step", {"step": excerpt(str(step))}))


@dataclass(frozen=True, slots=True)
class Step:
    """One small step. Only the fields of its kind are set.

    A `machine` with no good is a spare, and a `reward` with no bonus is an extra 2x.
    """

    kind: Kind
    action: Action | None = None
    colour: Colour | None = None
    track: Track | None = None
    factory: str | None = None
    city: City | None = None
    good: Good | None = None
    count: int | None = None
    tile: int | None = None
    region: Region | None = None
    contract: str | None = None
    multiplier: int | None = None
    bonus: Bonus | None = None
    achievement: Achievement | None = None
    rotation: int | None = None

    @staticmethod
    def of(number: int) -> "Step":
        """The step with this number."""
        return _all_steps()[checked_number(number)]

    @property
    def number(self) -> int:
        try:
            return numbering.NUMBERS[parts_of(self)]
        except KeyError:
            raise no_such_step(self) from None

    def __str__(self) -> str:
        return " ".join(
            str(part) for part in (self.kind, *fields_of(self).values()) if part is not None
        )


def checked_number(step: Any) -> int:
    try:
        number = operator.index(step)
    except TypeError:
        raise no_such_step(step) from None
    if not 0 <= number < numbering.STEPS:
        raise no_such_step(step)
    return number


def number_of(step: int | Step) -> int:
    return step.number if isinstance(step, Step) else checked_number(step)


def fields_of(step: Step) -> dict[str, Any]:
    return {field: getattr(step, field) for field in _FIELDS.get(step.kind, ())}


def parts_of(step: Step) -> tuple[int, int, int]:
    """The engine's kind and two numbers. A count may lie outside every numbered step."""
    numbers = [0, 0]
    try:
        for place, (field, value) in enumerate(fields_of(step).items()):
            if field in WORDS:
                numbers[place] = WORDS[field].index(value)
            else:
                numbers[place] = max(-_LARGEST, min(operator.index(value), _LARGEST))
        if "good" in _FIELDS[step.kind] and step.good is None and step.kind != "machine":
            raise no_such_step(step)
        return numbering.KINDS.index(step.kind), numbers[0], numbers[1]
    except (ValueError, TypeError, KeyError):
        raise no_such_step(step) from None


@functools.cache
def _all_steps() -> tuple[Step, ...]:
    decoded = []
    for kind, *numbers in numbering.PARTS:
        name = numbering.KINDS[kind]
        values: dict[str, Any] = {
            field: WORDS[field][number] if field in WORDS else number
            for field, number in zip(_FIELDS[name], numbers, strict=False)
        }
        decoded.append(Step(name, **values))
    return tuple(decoded)
