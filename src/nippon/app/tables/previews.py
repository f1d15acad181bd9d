"""What a draft amounts to, for a player who is about to confirm it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from nippon.app.schemas.play import Consolidation
from nippon.game import Change, Step, Waste

if TYPE_CHECKING:
    from nippon.game import Game

_CONSOLIDATE = Step("consolidate").number


def _before_consolidating(game: Game) -> Game:
    before, draft = game.copy(), game.draft
    before.cancel()
    for step in draft[: draft.index(_CONSOLIDATE)]:
        before.step(step)
    return before


def itemized(game: Game, change: Change, waste: Sequence[Waste]) -> Consolidation | None:
    """A consolidation's net change of yen is neither a price nor an income, so it is split."""
    if _CONSOLIDATE not in game.draft:
        return None
    outlook = _before_consolidating(game).consolidation()
    unpaid = sum(item.amount for item in waste if item.kind == "wage")
    is_paid = game.phase not in ("reward", "achievement")
    wages = (outlook.colours - unpaid) * game.components.prices.wage if is_paid else 0
    rest = replace(
        change,
        yen=change.yen + outlook.yen_discarded - outlook.yen + wages,
        coal=change.coal + outlook.coal_discarded - outlook.coal,
    )
    return Consolidation(yen=outlook.yen, coal=outlook.coal, wages=wages, rest=rest)


def warnings(game: Game, waste: Sequence[Waste]) -> list[Waste]:
    """The waste that is worth stopping a turn for: much of it, which another turn would avoid."""
    if not waste:
        return []
    if _CONSOLIDATE not in game.draft:
        return [item for item in waste if item.amount > 1]
    actions = {Step.of(step).action for step in _before_consolidating(game).legal_steps()} - {None}

    def is_serious(item: Waste) -> bool:
        if item.kind == "yen":
            return item.amount >= game.components.prices.factory
        if item.kind == "coal":
            return item.amount > 1 and "produce" in actions
        return item.kind == "wage"

    return list(filter(is_serious, waste)) if actions else []
