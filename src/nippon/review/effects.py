"""A turn's table before and after, which its reasons are read from."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from nippon.game import Game, Rank, RegionsScored, Standing, Step, Turn
from nippon.locales import Argument, Message
from nippon.review.ideas import drafted, main_clause_of


class Reason(NamedTuple):
    """`weight` orders a turn's reasons. It is roughly in points, and is never shown."""

    weight: float
    message: Message


def reason(weight: float, key: str, /, **args: Argument) -> Reason:
    return Reason(weight, Message(f"reason-{key}", args))


class TurnEffects:
    def __init__(self, game: Game, turn: Turn, names: Sequence[Argument]) -> None:
        steps = game.steps_of(turn)
        self.game, self.names, self.clause = game, names, main_clause_of(turn)
        self.seat = game.to_move or 1
        self.made = drafted(game, steps)
        self.change = self.made.draft_change()
        self.before, self.after = game.position(), self.made.position()
        self.was, self.now = (p.companies[self.seat - 1] for p in (self.before, self.after))
        # With draws of its own, so that no reason can tell the game's.
        self.ended = game.for_bot()
        self.events = self.ended.play(turn).events

    @cached_property
    def scoring(self) -> RegionsScored | None:
        """The scoring that this turn brings about."""
        return next((event for event in self.events if isinstance(event, RegionsScored)), None)

    @property
    def is_late(self) -> bool:
        return self.before.round == len(self.before.rounds)

    def rank(self, standing: Standing, seat: int | None = None) -> Rank:
        return next(rank for rank in standing.ranks if rank.seat == (seat or self.seat))

    def opened(self) -> set[str]:
        """The actions that the mover cannot take now, but could next."""
        if self.ended.is_over or self.ended.position().last_turns:
            return set()
        if len(self.was.workers) == self.was.most_workers:
            return set()
        return _open_actions(self.ended.supposing(self.seat)) - _open_actions(self.game)


def _open_actions(game: Game) -> set[str]:
    return {step.action for step in map(Step.of, game.legal_steps()) if step.action}
