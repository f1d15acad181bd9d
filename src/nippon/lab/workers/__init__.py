"""One way to run many jobs, on this machine's cores or on a cluster."""

from collections.abc import Callable

from nippon.lab.workers.base import Workers
from nippon.lab.workers.pool import Pool, cores

__all__ = ["Workers", "cores", "open_workers"]


def open_workers(
    count: int | None = None,
    cluster: str | None = None,
    cleanup: Callable[[], None] | None = None,
) -> Workers:
    """`count` processes here (one a core by default), or the Dask cluster at this address.

    `cleanup` runs in every worker at the end, to release what the jobs kept there.
    """
    if cluster is not None:
        from nippon.lab.workers.cluster import Cluster

        return Cluster(cluster, cleanup)
    return Pool(count, cleanup)
