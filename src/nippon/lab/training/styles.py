"""Who sits at a training table: mostly the learner, and enough others to keep it honest."""

import numpy as np
from numpy.typing import NDArray

from nippon.bots.players import GREEDY_TURNS, GREEDY_WIDTH
from nippon.engine.numbering import STEPS
from nippon.game import Step
from nippon.lab.training.selfplay import LEARNER, Style

BY_HAND, RIVAL = 1, 2  # the other minds

_DECODED = [Step.of(number) for number in range(STEPS)]


def _steps_of(*, kind: str, actions: tuple[str, ...] = ()) -> NDArray[np.float32]:
    chosen = [s.kind == kind and (not actions or s.action in actions) for s in _DECODED]
    return np.array(chosen, np.float32)


# One-track players: tastes, and haste.
OBSESSIONS = {
    "exporter": (6 * _steps_of(kind="contract") - 4 * _steps_of(kind="space"), 0.0),
    "shipper": (8 * _steps_of(kind="take", actions=("ships",)) + 2 * _steps_of(kind="build"), 0.0),
    "rusher": (np.zeros(STEPS, np.float32), 5.0),
}
_PIECES = _steps_of(kind="factory") + _steps_of(kind="achievement")
_ACTIONS = np.array(
    [
        [s.kind == "take" and s.action == first.action for s in _DECODED]
        for first in _DECODED[:54:6]
    ],
    np.float32,
)


def plain(style: Style, mind: int) -> None:
    """The mind's best turn, always."""
    style.mind, style.noise, style.haste = mind, 0.0, 0.0
    style.width, style.turns = (GREEDY_WIDTH, GREEDY_TURNS) if mind == BY_HAND else (3, 5)
    _set_tastes(style, np.zeros(STEPS, np.float32))


def obsessed(style: Style, mind: int, obsession: str) -> None:
    plain(style, mind)
    tastes, style.haste = OBSESSIONS[obsession]
    style.turns = 20
    _set_tastes(style, tastes)


def exploring(style: Style, dice: np.random.Generator) -> None:
    """A seat in self-play. Likings that last a whole game find plans that noise alone would not."""
    kind = dice.random()
    if kind < 0.04:
        plain(style, BY_HAND)
    elif kind < 0.07:
        obsessed(style, int(dice.choice([LEARNER, BY_HAND])), str(dice.choice(list(OBSESSIONS))))
    else:
        plain(style, LEARNER)
        style.noise = 0.25
        if kind < 0.35:
            style.width, style.turns = 5, 10
            likings = _PIECES * dice.normal(0, 1.2, STEPS) + dice.normal(0, 1, 9) @ _ACTIONS
            _set_tastes(style, likings.astype(np.float32))


def _set_tastes(style: Style, tastes: NDArray[np.float32]) -> None:
    np.ctypeslib.as_array(style.tastes)[:] = tastes
