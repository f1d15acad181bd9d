"""How bad a turn was, by the expected points of lead that it lost."""

from typing import Literal

Grade = Literal["good", "inaccuracy", "mistake", "blunder"]

INACCURACY, MISTAKE, BLUNDER = 2.0, 4.0, 8.0
VISITS = 1200  # the search of each turn that a hint or a grade rests on


def grade_of(loss: float) -> Grade:
    if loss < INACCURACY:
        return "good"
    if loss < MISTAKE:
        return "inaccuracy"
    return "mistake" if loss < BLUNDER else "blunder"
