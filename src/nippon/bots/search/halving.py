"""Sequential halving: each candidate turn grows its own tree, and the worse half is dropped.

The trees share nothing, so threads take one each, and a node budget gives the same answer on any
number of threads. Time is checked here, between slices, as compiled code cannot read a clock.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol, TypeVar

SLICE = 8  # visits between two looks at the clock: about half a millisecond


@dataclass(frozen=True, slots=True)
class Budget:
    """How long to search: a number of nodes, which repeats exactly, or else seconds."""

    seconds: float = 1.0
    nodes: int | None = None
    threads: int = 1


class Growing(Protocol):
    """A candidate turn with its tree."""

    @property
    def value(self) -> float: ...
    @property
    def nodes(self) -> int: ...
    def grow(self, visits: int) -> int: ...


Tree = TypeVar("Tree", bound=Growing)
_Grower = Callable[[Sequence[Growing], int], int]


@contextmanager
def _growing(threads: int) -> Iterator[_Grower]:
    if threads == 1:
        yield lambda candidates, visits: sum(each.grow(visits) for each in candidates)
        return
    with ThreadPoolExecutor(threads) as pool:
        yield lambda candidates, visits: sum(pool.map(lambda each: each.grow(visits), candidates))


def search(
    candidates: Sequence[Tree],
    budget: Budget,
    started: float,
    *,
    finalists: int = 2,
    keep: Tree | None = None,
) -> list[Tree]:
    """The candidates, best first. The best `finalists` and `keep` get the same, longest search."""
    alive, dropped = list(candidates), list[Tree]()
    halvings = max(0, math.ceil(math.log2(len(alive) / finalists))) + 1
    # Threads pay for each hand-over, so they take longer slices.
    slice_ = SLICE if budget.threads == 1 else 6 * SLICE
    with _growing(budget.threads) as grow:
        for halving in range(1, halvings + 1):
            if budget.nodes is not None:
                spent = sum(each.nodes for each in candidates)
                grow(alive, (budget.nodes * halving // halvings - spent) // len(alive))
            else:
                deadline = started + budget.seconds * halving / halvings
                while time.monotonic() < deadline and grow(alive, slice_):
                    pass
            alive.sort(key=lambda each: -each.value)
            cut = max(finalists, (len(alive) + 1) // 2)
            dropped[:0] = [each for each in alive[cut:] if each is not keep]
            alive[cut:] = [each for each in alive[cut:] if each is keep]
    return alive + dropped
