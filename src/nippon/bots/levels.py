"""The built-in bots by name. Importing this loads no Numba."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from nippon.game import Turn, UnreadableError
from nippon.locales import Message, excerpt, listed

if TYPE_CHECKING:
    from nippon.game import Game


LEVELS = ("easy", "normal", "hard", "master")
BOT_NAMES = (*LEVELS, "random", "greedy", "mcts", "network")
DEFAULT_BOT = "easy"

# Each level's nodes, its noise in points, and whether it uses the network.
# `master` has the caller's budget.
_FIXED_BUDGET = {
    "easy": (0, 3.5, False),
    "normal": (0, 3.0, True),
    "hard": (60, 1.3, True),
    "network": (0, 0.0, True),
}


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
    network: str | Path | None = None,
    by_hand: bool = False,
) -> Bot:
    """A built-in bot. `master` and `mcts` think for `seconds` (1 by default) or `nodes`.

    The levels use the `network` file if one is given, or with `by_hand` `greedy`'s evaluation.
    """
    from nippon.bots.search import players
    from nippon.bots.search.halving import Budget
    from nippon.game import stream_of

    stream = stream_of(None if seed is None else f"choices {seed}")
    budget = Budget(1.0 if seconds is None else seconds, nodes, max(1, threads))
    path = None if network is None else Path(network)
    if name == "random":
        return players.RandomBot(stream)
    if name == "greedy":
        return players.GreedyBot()
    if name == "mcts":
        return players.UctBot(stream, budget)
    if name == "master":
        return players.SearchBot(stream, budget, 0.0, path, not by_hand)
    if name in _FIXED_BUDGET:
        depth, noise, learned = _FIXED_BUDGET[name]
        return players.SearchBot(stream, Budget(nodes=depth), noise, path, learned and not by_hand)
    raise UnreadableError(Message("no-such-bot", {"bot": excerpt(name), "bots": listed(BOT_NAMES)}))
