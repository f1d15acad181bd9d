"""Which network judges: the shipped one, or a file of either format."""

import functools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from nippon.bots.eval import weights
from nippon.bots.eval.forecast import Evaluation
from nippon.bots.search.halving import Growing
from nippon.bots.search.searcher import Searcher
from nippon.files import typed_path
from nippon.game import Game


class Candidate(Growing, Protocol):
    """One turn, and what a search has found to follow it. Its value is the mover's lead."""

    steps: list[int]

    @property
    def points(self) -> tuple[float, ...]: ...
    @property
    def chances(self) -> tuple[float, ...]: ...
    def line(self) -> list[list[int]]: ...


class Network(Protocol):
    """A network with the search that goes with it. `name` tells it from every other."""

    name: str

    def shortlist(self, game: Game, width: int, most: int) -> list[tuple[list[int], float]]: ...
    def start(self, game: Game, steps: Sequence[int], seed: int) -> Candidate: ...
    def evaluate(self, game: Game) -> Evaluation: ...


Chosen = str | Path | Network | None

FIRST_NETWORK = "master-1"
SHIPPED_NETWORKS = {
    FIRST_NETWORK: Path(__file__).with_name("baselines") / f"{FIRST_NETWORK}.safetensors",
    weights.SHIPPED.stem: weights.SHIPPED,
}


@functools.lru_cache(maxsize=8)
def _loaded(path: Path, changed: int) -> Network:
    metadata, _ = weights.read(path)
    if metadata.get("format") == weights.FIRST_FORMAT:
        from nippon.bots.baselines.lines import FirstSearcher

        return FirstSearcher(path)
    layers = weights.load(path)
    return Searcher(layers, path.stem if path == weights.SHIPPED else weights.name_of(layers))


def network_from(data: bytes) -> Network:
    """From the bytes of a file that was checked when it was stored."""
    layers = weights.from_bytes(data)
    return Searcher(layers, weights.name_of(layers))


def find_network(chosen: Chosen = None) -> Network:
    """A file, or a shipped network's name. By default `NIPPON_NETWORK`, or else the newest."""
    if chosen is not None and not isinstance(chosen, str | Path):
        return chosen
    named = chosen or os.environ.get("NIPPON_NETWORK") or weights.SHIPPED
    path = SHIPPED_NETWORKS.get(str(named)) or typed_path(named)
    return _loaded(path, weights.changed_at(path))


def other_network(chosen: Chosen = None) -> str | None:
    """The name of the network in use, unless it is the usual one."""
    return find_network(chosen).name if chosen or os.environ.get("NIPPON_NETWORK") else None
