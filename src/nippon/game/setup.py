"""What a table settles before the first turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from nippon.components.words import City, Good
from nippon.game.turns import Reward

RoundEnd = Literal["last-row", "empty-slot"]


@dataclass(frozen=True, slots=True)
class Options:
    """The two places where the sources of the rules disagree."""

    round_end: RoundEnd = "last-row"
    final_reward: bool = True


@dataclass(frozen=True, slots=True)
class Setup:
    """Each city's goods in the order of its foreign values, and the reward tiles left out."""

    cities: Mapping[City, tuple[Good, ...]]
    rewards_removed: tuple[Reward, ...] = ()
