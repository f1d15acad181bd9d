"""What the game is waiting for."""

from typing import Literal, get_args

Phase = Literal[
    "turn",
    "invest",
    "produce",
    "market",
    "machinery",
    "climb",
    "transport",
    "export",
    "tile",
    "bump",
    "pay",
    "reward",
    "achievement",
    "after",
    "draw",
    "setup",
    "over",
]
NAMES: tuple[Phase, ...] = get_args(Phase)

(
    TURN,
    # The worker is taken, and its action may be done (again).
    INVEST,
    PRODUCE,
    MARKET,
    MACHINERY,
    CLIMB,
    TRANSPORT,
    EXPORT,
    # Something is half done.
    TILE,
    BUMP,
    PAY,
    REWARD,
    ACHIEVEMENT,
    # Only advances and the end of the turn are left.
    AFTER,
    # No player has a choice.
    DRAW,
    SETUP,
    OVER,
) = range(len(NAMES))

OF_ACTION = (INVEST, PRODUCE, MARKET, MACHINERY, CLIMB, CLIMB, TRANSPORT, TRANSPORT, EXPORT)
