"""The rule options."""

from dataclasses import dataclass
from typing import Literal

RoundEnd = Literal["last-row", "empty-slot"]


@dataclass(frozen=True, slots=True)
class Options:
    """The two places where the sources of the rules disagree."""

    round_end: RoundEnd = "last-row"
    final_reward: bool = True
