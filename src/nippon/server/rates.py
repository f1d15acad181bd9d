"""Token buckets, for everything that a visitor may do only so often."""

from collections import OrderedDict
from time import monotonic

_REMEMBERED = 50_000


class Rate:
    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second = a_second
        self._burst = burst
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allows(self, key: str = "") -> bool:
        now = monotonic()
        tokens, then = self._buckets.pop(key, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._a_second)
        allowed = tokens >= 1
        self._buckets[key] = (tokens - allowed, now)
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        return allowed


class VisitorRate:
    """Cookies are free, so an address is counted too, with room for several visitors."""

    def __init__(self, a_second: float, burst: float, visitors_an_address: int) -> None:
        self._visitors = Rate(a_second, burst)
        self._addresses = Rate(a_second * visitors_an_address, burst * visitors_an_address)

    def allows(self, visitor: str, address: str | None) -> bool:
        return self._visitors.allows(visitor) and (not address or self._addresses.allows(address))
