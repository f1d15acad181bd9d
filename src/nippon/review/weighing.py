"""Searching a few turns side by side.

A turn's figure drifts as its search deepens, so only turns with equal visits are ever compared.
The same position, turn, seed and visits always give the same figure.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from nippon.bots import Candidate, PositionSearch
from nippon.components.words import CITIES, REGIONS
from nippon.game import Game, Turn, stream_of, turns

Idea = tuple[str, str]

_BEAM, _LONG_LIST = 8, 64
_FORMS_AN_IDEA = 3
_REGION_OF = {city: REGIONS[place // 2] for place, city in enumerate(CITIES)}


class Scales:
    """The turns of one position, each with its own search. The game's own draws play no part."""

    def __init__(self, game: Game, seed: int, most_visits: int) -> None:
        self._search = PositionSearch(game, stream_of(f"review {seed}"), most_visits)
        self.game = self._search.game
        self._planted: dict[bytes, Candidate] = {}

    def ideas(self, most: int) -> list[list[Candidate]]:
        """The best few forms of each of the best ideas, as they look before any search."""
        forms: dict[Idea, list[list[int]]] = {}
        for steps in self._search.shortlist(_BEAM, _LONG_LIST):
            forms.setdefault(idea_of(self.game, steps), []).append(steps)
        best = list(forms.values())[:most]
        return [[self._plant(steps) for steps in idea[:_FORMS_AN_IDEA]] for idea in best]

    def add(self, turn: Turn) -> Candidate:
        """Raises the refusal if the turn is not legal."""
        return self._plant(self.game.steps_of(turn))

    def turn_of(self, candidate: Candidate) -> Turn:
        return replace(self.game.turn_of(candidate.steps), seat=None)

    def _plant(self, steps: Sequence[int]) -> Candidate:
        # One outcome may be spelt in several orders.
        outcome = drafted(self.game, steps)._buffer.tobytes()
        if outcome not in self._planted:
            self._planted[outcome] = self._search.start(steps)
        return self._planted[outcome]


def drafted(game: Game, steps: Sequence[int]) -> Game:
    """A copy with a whole turn's steps made but for `end`, which would score and draw."""
    after = game.copy()
    for step in steps[:-1]:
        after.step(step)
    return after


def idea_of(game: Game, steps: Sequence[int]) -> Idea:
    """What a player would call the turn: its action, with a market's region or a factory's good."""
    match deed_of(drafted(game, steps).draft_turn()):
        case turns.Consolidate():
            return "consolidate", ""
        case turns.Invest(factory=factory):
            return "invest", factory.partition("-")[0]
        case turns.Market(placements=placements):
            return "market", _REGION_OF[placements[0].city]
        case work:
            return work.action, ""


def deed_of(turn: Turn) -> turns.Work | turns.Consolidate:
    return next(each for each in turn.clauses if isinstance(each, turns.Work | turns.Consolidate))


def ranked(candidates: Iterable[Candidate], visits: int) -> list[Candidate]:
    """Best first, once each has had this many visits. Of equal ones the earlier comes first."""
    distinct = list(dict.fromkeys(candidates))
    for each in distinct:
        each.grow(visits - each.nodes)
    return sorted(distinct, key=lambda each: -each.value)
