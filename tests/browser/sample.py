"""A whole four-player game between bots, for positions that no change to a bot will move."""

import functools
from pathlib import Path

from nippon import Game


@functools.cache
def sample():
    return Game.load(Path(__file__).with_name("sample.nippon"))


def sample_record(turns, names=None):
    record = sample().at(turns).record()
    for old, new in zip(sample().names, names or (), strict=False):
        record = record.replace(f": {old}\n", f": {new}\n", 1)
    return record
