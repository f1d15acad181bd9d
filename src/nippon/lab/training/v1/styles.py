"""Who plays in a training game: mostly the learner, and enough others to keep it honest."""

import numpy as np
from numpy.typing import NDArray

from nippon.bots.baselines.players import GREEDY_TURNS, GREEDY_WIDTH
from nippon.engine.numbering import STEPS
from nippon.game import Step
from nippon.lab.training.v1.selfplay import LEARNER, Style

HEURISTIC, RIVAL = 1, 2  # the other workspaces

_DECODED = [Step.of(number) for number in range(STEPS)]


def _steps_of(*, kind: str, actions: tuple[str, ...] = ()) -> NDArray[np.float32]:
    chosen = [s.kind == kind and (not actions or s.action in actions) for s in _DECODED]
    return np.array(chosen, np.float32)


# Players with a fixed bias: for some steps, and for ending the round.
BIASES = {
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


def plain(style: Style, workspace: int) -> None:
    """The evaluator's best turn, always."""
    style.workspace, style.noise, style.haste = workspace, 0.0, 0.0
    style.width, style.turns = (GREEDY_WIDTH, GREEDY_TURNS) if workspace == HEURISTIC else (3, 5)
    _set_biases(style, np.zeros(STEPS, np.float32))


def biased(style: Style, workspace: int, bias: str) -> None:
    plain(style, workspace)
    biases, style.haste = BIASES[bias]
    style.turns = 20
    _set_biases(style, biases)


def exploring(style: Style, rng: np.random.Generator) -> None:
    """A seat in self-play. Biases that last a whole game find plans that noise alone would not."""
    kind = rng.random()
    if kind < 0.04:
        plain(style, HEURISTIC)
    elif kind < 0.07:
        biased(style, int(rng.choice([LEARNER, HEURISTIC])), str(rng.choice(list(BIASES))))
    else:
        plain(style, LEARNER)
        style.noise = 0.25
        if kind < 0.35:
            style.width, style.turns = 5, 10
            biases = _PIECES * rng.normal(0, 1.2, STEPS) + rng.normal(0, 1, 9) @ _ACTIONS
            _set_biases(style, biases.astype(np.float32))


def _set_biases(style: Style, biases: NDArray[np.float32]) -> None:
    np.ctypeslib.as_array(style.biases)[:] = biases
