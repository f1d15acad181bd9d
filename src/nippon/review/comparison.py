"""Searching a few turns side by side.

A turn's figure drifts as its search deepens, so only turns with equal visits are ever compared.
The same position, turn, seed and visits always give the same figure.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from nippon.bots import Candidate, Chosen, PositionSearch
from nippon.game import Game, Turn, stream_of
from nippon.review.ideas import Idea, drafted, idea_of

_BEAM, _LONG_LIST = 8, 64
_FORMS_AN_IDEA = 3


class TurnComparison:
    """The turns of one position, each with its own search. The game's own draws play no part."""

    def __init__(self, game: Game, seed: int, network: Chosen = None) -> None:
        self._search = PositionSearch(game, stream_of(f"review {seed}"), network)
        self.game, self.network = self._search.game, self._search.network
        self._by_outcome: dict[bytes, Candidate] = {}

    def ideas(self, most: int) -> list[list[Candidate]]:
        """The best few forms of each of the best ideas, as they look before any search."""
        forms: dict[Idea, list[list[int]]] = {}
        for steps in self._search.shortlist(_BEAM, _LONG_LIST):
            forms.setdefault(idea_of(self.game, steps), []).append(steps)
        best = list(forms.values())[:most]
        return [[self._candidate(steps) for steps in idea[:_FORMS_AN_IDEA]] for idea in best]

    def add(self, turn: Turn) -> Candidate:
        """Raises the refusal if the turn is not legal."""
        return self._candidate(self.game.steps_of(turn))

    def turn_of(self, candidate: Candidate) -> Turn:
        return replace(self.game.turn_of(candidate.steps), seat=None)

    def _candidate(self, steps: Sequence[int]) -> Candidate:
        # One outcome may be spelt in several orders.
        outcome = drafted(self.game, steps)._buffer.tobytes()
        if outcome not in self._by_outcome:
            self._by_outcome[outcome] = self._search.start(steps)
        return self._by_outcome[outcome]


def ranked(candidates: Iterable[Candidate], visits: int) -> list[Candidate]:
    """Best first, once each has had this many visits. Of equal ones the earlier comes first."""
    distinct = list(dict.fromkeys(candidates))
    for each in distinct:
        each.grow(visits - each.nodes)
    return sorted(distinct, key=lambda each: -each.value)


def share_kept(turn: Candidate, best: Candidate, seat: int) -> float:
    """Of the position's one chance of winning, which the best turn keeps whole."""
    return min(1.0, turn.chances[seat - 1] / most) if (most := best.chances[seat - 1]) else 1.0
