"""What stands out, by fixed rules. A whole interval must clear the limit, not just its middle."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from nippon.lab.balance.estimates import Estimate
from nippon.lab.balance.figures import Figures, Key

Kind = Literal["changed", "seat", "opening", "dominant", "weak", "dead", "always"]

DEAD_BELOW, ALWAYS_ABOVE, OPENING_ABOVE = 0.05, 0.9, 0.4
EFFECT_POINTS = 2
# Hundreds of figures are compared, so a change must be one that chance gives once in a thousand.
_CHANGE_ERRORS, _CHANGE_DEALS, _MOST_CHANGES = 3.3, 30, 10


class Finding(NamedTuple):
    kind: Kind
    key: Key
    estimate: Estimate


def findings_in(figures: Figures, players: int) -> list[Finding]:
    return [
        Finding(kind, key, estimate)
        for key, estimate in figures.items()
        for kind in _kinds(key, estimate, players)
    ]


def clear_changes(changes: Figures) -> list[Finding]:
    """The surest first."""
    sureness = {
        key: abs(change.value) / max(change.error, 1e-9)
        for key, change in changes.items()
        if change.deals >= _CHANGE_DEALS
    }
    surest = sorted(sureness, key=lambda key: -sureness[key])[:_MOST_CHANGES]
    return [
        Finding("changed", key, changes[key]) for key in surest if sureness[key] > _CHANGE_ERRORS
    ]


def _kinds(key: Key, estimate: Estimate, players: int) -> Iterator[Kind]:
    if key.table == "seats" and key.measure == "win":
        if estimate.is_above(1 / players) or estimate.is_below(1 / players):
            yield "seat"
    elif key.measure == "first-1":
        if estimate.is_above(OPENING_ABOVE):
            yield "opening"
    elif key.measure == "lead-effect":
        if estimate.is_above(EFFECT_POINTS):
            yield "dominant"
        if estimate.is_below(-EFFECT_POINTS):
            yield "weak"
    elif key.measure == "used":
        if estimate.is_below(DEAD_BELOW):
            yield "dead"
        if estimate.is_above(ALWAYS_ABOVE) and key.table in ("contracts", "achievements"):
            yield "always"
