"""Lines: a turn, and how play is expected to go on, as lines of a record."""

from collections.abc import Iterable, Sequence

from nippon.bots import Chosen, find_network
from nippon.game import Drawn, Game, PlayedTurn, RegionsScored, Turn, read_entry, turns

_MOST_ROUNDS = 7  # of turns round the table
_WIDTH, _TURNS = 2, 4


def lines_of(played: PlayedTurn) -> list[str]:
    """A turn, the draw that it caused and any adjustments, as the record has them."""
    drawn = (event for event in played.events if isinstance(event, Drawn))
    draws = (" ".join(("draw", *event.workers)) for event in drawn)
    return [str(Turn(played.turn.clauses, played.seat)), *draws, *map(str, played.adjustments)]


def followed(game: Game, line: Iterable[str]) -> Game:
    """A copy with these lines entered. Raises the first refusal."""
    after = game.copy()
    after._deals = False
    for text in line:
        after._enter(read_entry(text, game.components))
    return after


class _Continuation:
    """The search's own turns as far as it saw, and then the network's first choice each turn."""

    def __init__(
        self, game: Game, searched: Sequence[Sequence[int]], seed: int, network: Chosen
    ) -> None:
        self.game, self.played = game.for_bot(seed), list[PlayedTurn]()
        self._searched, self._network = list(searched), find_network(network)

    def extend(self) -> None:
        game = self.game
        searched = self._searched.pop(0) if self._searched else None
        for step in searched or self._network.shortlist(game, _WIDTH, _TURNS)[0][0]:
            game.step(step)
        self.played += game.history(game.turns - 1)
        if any(isinstance(event, Drawn) for event in self.played[-1].events):
            self._searched = []

    @property
    def is_settled(self) -> bool:
        """A scoring has been held, or the mover has consolidated again."""
        first, *later = self.played
        scored = any(isinstance(e, RegionsScored) for turn in self.played for e in turn.events)
        own = (clause for turn in later if turn.seat == first.seat for clause in turn.turn.clauses)
        return self.game.is_over or scored or any(isinstance(c, turns.Consolidate) for c in own)


def continued(
    game: Game, searched: Sequence[Sequence[Sequence[int]]], seed: int, network: Chosen = None
) -> list[tuple[Game, list[PlayedTurn]]]:
    """Each opening played on, for equally many turns and from the same order of the bag."""
    lines = [_Continuation(game, each, seed, network) for each in searched]
    for _ in range(_MOST_ROUNDS * game.players):
        for line in lines:
            if not line.game.is_over:
                line.extend()
        if all(line.is_settled for line in lines):
            break
    return [(line.game, line.played) for line in lines]
