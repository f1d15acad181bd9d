"""What a training game is played with: its set, its table, and each seat's style."""

import numpy as np
from numpy.typing import NDArray

from nippon.components import SHIPPED_IDS, ComponentSet, shipped
from nippon.components.words import ACTIONS
from nippon.engine.numbering import STEPS
from nippon.engine.state import RuleOptions
from nippon.game import Step
from nippon.lab.plausible import plausible_set
from nippon.lab.training.selfplay import Style

FIRST_SET = 1 << 32  # training never sees a plausible set with a lower seed
_SHIPPED_SHARE, _OTHER_OPTION = 0.2, 0.2

_DECODED = [Step.of(number) for number in range(STEPS)]
_PIECES = np.array([step.kind in ("factory", "achievement", "contract") for step in _DECODED])
_TAKES = np.array([[s.kind == "take" and s.action == each for s in _DECODED] for each in ACTIONS])
_CONSOLIDATES = np.array([step.kind == "consolidate" for step in _DECODED])


def draw_set(rng: np.random.Generator) -> ComponentSet:
    if rng.random() < _SHIPPED_SHARE:
        return shipped(str(rng.choice(SHIPPED_IDS)))
    return plausible_set(int(rng.integers(FIRST_SET, 1 << 62)))


def draw_table(rng: np.random.Generator, options: RuleOptions) -> int:
    """Set the options, and give the number of players."""
    for name in np.dtype(RuleOptions).names or ():
        setattr(options, name, int(rng.random() < _OTHER_OPTION))
    return int(rng.choice([2, 3, 4], p=[0.22, 0.23, 0.55]))


def draw_style(rng: np.random.Generator, style: Style) -> None:
    """Biases that last a whole game find plans that noise alone would not."""
    biases: NDArray[np.float64] = np.zeros(STEPS)
    style.width, style.noise = 2, 0.25
    if rng.random() < 0.3:
        style.width = 3
        biases = _PIECES * rng.normal(0, 1, STEPS) + rng.normal(0, 1, len(ACTIONS)) @ _TAKES
        biases += _CONSOLIDATES * rng.normal(0, 1)
    np.ctypeslib.as_array(style.biases)[:] = biases
