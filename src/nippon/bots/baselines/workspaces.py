"""The workspaces of `greedy` and `master-1`."""

import functools

from nippon.bots.baselines import heuristic, weights
from nippon.bots.baselines.candidates import Workspace, workspace_in
from nippon.bots.search.pool import WorkspacePool
from nippon.engine.structs import Bytes, allocate


def new_workspace(network: weights.Weights | None) -> Bytes:
    """A workspace with this network, or with the hand-written evaluation."""
    buffer = allocate(Workspace)
    evaluator = workspace_in(buffer, 0).evaluator
    for name, weight in heuristic.WEIGHTS.items():
        setattr(evaluator.weights, name, weight)
    evaluator.learned = network is not None
    if network is None:
        weights.fill_default_inverse_temperatures(evaluator.network)
    else:
        weights.fill(evaluator.network, network)
    return buffer


@functools.cache
def heuristic_pool() -> WorkspacePool:
    return WorkspacePool(new_workspace(None))
