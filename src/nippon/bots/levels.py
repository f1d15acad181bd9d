"""The built-in bots by name. Importing this loads no Numba."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from nippon.game import Turn, UnreadableError
from nippon.locales import Message, excerpt, listed

if TYPE_CHECKING:
    from nippon.bots.networks import Chosen
    from nippon.game import Game


@dataclass(frozen=True, slots=True)
class Handicap:
    """How a level that does not search falls short of the network. Amounts are in points."""

    foresight: float  # how much of the future counts, against points that are plain to see now
    noise: float  # about how far it misjudges a turn
    worst: float  # the most that it gives away in one turn


_HANDICAPS = {
    "novice": Handicap(0.45, 2.6, 12.0),
    "easy": Handicap(0.55, 2.2, 10.0),
    "casual": Handicap(0.65, 1.8, 8.0),
    "normal": Handicap(0.75, 1.4, 7.0),
    "skilled": Handicap(0.85, 0.9, 5.0),
}
_NODES = {"hard": 0, "expert": 40, "network": 0}  # `master` has the caller's budget

LADDER = (*_HANDICAPS, "hard", "expert", "master")
# In Elo, from a round robin that docs/bots.md describes. People's ratings are anchored on these.
RATINGS = dict(zip(LADDER, (753, 923, 1026, 1162, 1287, 1382, 1508, 1559), strict=True))
LEVELS = ("easy", "normal", "hard", "master")
BOT_NAMES = (*LADDER, "random", "greedy", "mcts", "network", "master-1")
DEFAULT_BOT = "easy"


class Bot(Protocol):
    def choose(self, game: "Game") -> Turn:
        """A legal turn for the seat to move. The game is left as it is."""


def make_bot(
    name: str,
    seed: int | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
    threads: int = 1,
    *,
    network: "Chosen" = None,
    by_hand: bool = False,
) -> Bot:
    """A built-in bot. The masters and `mcts` think for `seconds` (1 by default) or `nodes`.

    The levels use the `network` file if one is given. With a file of the first format, or with
    `by_hand` and so `greedy`'s evaluation, they play as in the first release.
    """
    from nippon.bots.baselines import players as baselines
    from nippon.bots.networks import find_network
    from nippon.bots.search import players
    from nippon.bots.search.halving import Budget
    from nippon.bots.search.searcher import Searcher
    from nippon.game import stream_of

    if name not in BOT_NAMES:
        unknown = Message("no-such-bot", {"bot": excerpt(name), "bots": listed(BOT_NAMES)})
        raise UnreadableError(unknown)
    stream = stream_of(None if seed is None else f"choices {seed}")
    budget = Budget(1.0 if seconds is None else seconds, nodes, max(1, threads))
    if name in baselines.YARDSTICKS:
        return baselines.yardstick(name, stream, budget)
    searcher = None if by_hand else find_network(network)
    if not isinstance(searcher, Searcher):
        return baselines.first_level(name, stream, budget, searcher)
    if name in _HANDICAPS:
        handicap = _HANDICAPS[name]
        return players.FallibleBot(
            stream, searcher, handicap.foresight, handicap.noise, handicap.worst
        )
    return players.SearchBot(
        stream, searcher, Budget(nodes=_NODES[name]) if name in _NODES else budget
    )
