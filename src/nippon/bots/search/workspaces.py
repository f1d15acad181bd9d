"""A network's workspaces, each fitted to the component set in play as it is lent."""

from collections.abc import Iterator
from contextlib import contextmanager

from nippon.bots.eval import weights
from nippon.bots.search.entries import prepare
from nippon.bots.search.pool import WorkspacePool, aligned
from nippon.bots.search.workspace import Workspace, workspace_in
from nippon.engine.structs import Bytes, size_of


def new_workspace(layers: weights.Weights) -> Bytes:
    """Still to be prepared."""
    buffer = aligned(size_of(Workspace))
    weights.fill(workspace_in(buffer, 0).evaluator.network, layers)
    return buffer


class Workspaces:
    def __init__(self, layers: weights.Weights) -> None:
        self._pool = WorkspacePool(new_workspace(layers))
        self._prepared_for: dict[int, Bytes] = {}

    @contextmanager
    def lend(self, packed: Bytes) -> Iterator[Bytes]:
        with self._pool.lend() as workspace:
            if self._prepared_for.get(id(workspace)) is not packed:
                prepare(workspace, packed)
                self._prepared_for[id(workspace)] = packed
            yield workspace
