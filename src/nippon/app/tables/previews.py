"""What a draft amounts to, for a player who is about to confirm it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from nippon.app.schemas.play import Consolidation
from nippon.game import Change, Step, Waste

if TYPE_CHECKING:
    from nippon.game import Game

_CONSOLIDATE = Step("consolidate").number


def before_consolidating(start: Game, steps: Sequence[int]) -> Game | None:
    """The game just before these steps consolidate, if they do."""
    if _CONSOLIDATE not in steps:
        return None
    advances = steps[: steps.index(_CONSOLIDATE)]
    before = start.copy() if advances else start
    for step in advances:
        before.step(step)
    return before


def itemized(before: Game, game: Game, change: Change, waste: Sequence[Waste]) -> Consolidation:
    """A consolidation's net change of yen is neither a price nor an income, so it is split."""
    outlook = before.consolidation()
    unpaid = sum(item.amount for item in waste if item.kind == "wage")
    is_paid = game.phase not in ("reward", "achievement")
    wages = (outlook.colours - unpaid) * game.components.prices.wage if is_paid else 0
    rest = replace(
        change,
        yen=change.yen + outlook.yen_discarded - outlook.yen + wages,
        coal=change.coal + outlook.coal_discarded - outlook.coal,
    )
    return Consolidation(yen=outlook.yen, coal=outlook.coal, wages=wages, rest=rest)


def warnings(before: Game | None, waste: Sequence[Waste]) -> list[Waste]:
    """The waste that is worth stopping a turn for: much of it, which another turn would avoid.

    `before` is the game before the draft's consolidation, if it has one.
    """
    if before is None:
        return [item for item in waste if item.amount > 1]
    least = {"yen": before.components.prices.factory, "coal": 2, "wage": 1}
    if not (much := [item for item in waste if item.amount >= least.get(item.kind, math.inf)]):
        return []
    actions = {Step.of(step).action for step in before.legal_steps()} - {None}
    return [item for item in much if ("produce" in actions if item.kind == "coal" else actions)]
