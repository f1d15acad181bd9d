"""Workers on a Dask cluster. Its scheduler runs the jobs of a lost worker again by itself."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from nippon.lab.errors import LabError
from nippon.lab.workers.base import Result, Workers
from nippon.locales import excerpt

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2.0


class Cluster(Workers):
    def __init__(self, address: str, cleanup: Callable[[], None] | None) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise LabError.of("lab-needs-extra", extra="cluster") from None
        self._address = address
        try:
            # Given no address, Dask would start a cluster of its own, open to the network.
            if not address.strip():
                raise ValueError("empty address")
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise self._unreachable(error) from error
        self._executor = self._client.get_executor(pure=False)
        self._cleanup = cleanup
        self._threads = 0
        self._counted = -_RECOUNT_SECONDS

    def count(self) -> int:
        if time.monotonic() - self._counted >= _RECOUNT_SECONDS:
            try:
                self._threads = sum(self._client.nthreads().values())
            except (OSError, RuntimeError, AttributeError) as error:
                raise self._unreachable(error) from error
            self._counted = time.monotonic()
        return self._threads

    def close(self) -> None:
        if self._cleanup is not None and self._client.status == "running":
            with suppress(OSError):
                self._client.run(self._cleanup, on_error="ignore")
        self._client.close()

    def _recover(self) -> None:
        raise self._unreachable(self._client.status)

    def _deaths_behind(self, failed: Future[Result]) -> int:
        from distributed import KilledWorker

        try:
            return super()._deaths_behind(failed)
        except KilledWorker as error:  # The scheduler has tried it that often by itself.
            return int(error.allowed_failures) + 1

    def _abandon(self, futures: list[Future[Result]]) -> None:
        if futures and self._client.status == "running":
            self._executor.shutdown(wait=False)
            self._executor = self._client.get_executor(pure=False)

    def _unreachable(self, cause: object) -> LabError:
        return LabError.of("lab-no-cluster", address=excerpt(self._address), cause=str(cause))
