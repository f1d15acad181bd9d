"""Frozen games, so that no change to a bot moves a test's position."""

import functools
from pathlib import Path

from nippon import Game

LEGAL = Path(__file__).parents[1] / "conformance" / "legal"
SAMPLE = Path(__file__).parents[1] / "browser" / "sample.nippon"


@functools.cache
def sample():
    return Game.load(SAMPLE)


def played(number):
    """The position before one of the sample's turns, and that turn."""
    return sample().at(number - 1), sample().history()[number - 1].turn
