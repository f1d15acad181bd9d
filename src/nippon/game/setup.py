"""What chance settles before the first turn."""

from collections.abc import Mapping
from dataclasses import dataclass

from nippon.components.words import City, Good
from nippon.game.turns import Reward


@dataclass(frozen=True, slots=True)
class Setup:
    """Each city's goods in the order of its foreign values, and the reward tiles left out."""

    cities: Mapping[City, tuple[Good, ...]]
    rewards_removed: tuple[Reward, ...] = ()
