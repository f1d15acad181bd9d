"""How often a visitor may do a thing, and how many of a thing they may hold at once."""

from collections import Counter, OrderedDict
from time import monotonic

from nippon.app.errors import RefusalError
from nippon.app.limits import AppLimits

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


class Places:
    """Sockets or jobs held at once. A visitor past their share gets the refusal `code`."""

    def __init__(self, code: str, a_visitor: int, in_all: int, visitors_an_address: int) -> None:
        self._code = code
        self._a_visitor = a_visitor
        self._an_address = a_visitor * visitors_an_address
        self._in_all = in_all
        self._taken = 0
        self._visitors: Counter[str | None] = Counter()
        self._addresses: Counter[str | None] = Counter()

    @classmethod
    def for_work(cls, limits: AppLimits) -> "Places":
        crowd = limits.visitors_an_address
        return cls("too-much-work", limits.queued_work_a_visitor, limits.queued_work, crowd)

    def check(self, visitor: str, address: str | None) -> None:
        if self._visitors[visitor] >= self._a_visitor:
            raise RefusalError(429, self._code, limit=self._a_visitor)
        if address and self._addresses[address] >= self._an_address:
            raise RefusalError(429, "busy-address")
        if self._taken >= self._in_all:
            raise RefusalError(429, "busy")

    def take(self, visitor: str, address: str | None) -> None:
        self.check(visitor, address)
        self.hold(visitor, address)

    def hold(self, visitor: str, address: str | None) -> None:
        """Counted, and never refused."""
        self._count(visitor, address, 1)

    def free(self, visitor: str, address: str | None) -> None:
        self._count(visitor, address, -1)

    def _count(self, visitor: str, address: str | None, change: int) -> None:
        self._taken += change
        for counter, key in ((self._visitors, visitor), (self._addresses, address)):
            counter[key] += change
            if not counter[key]:
                del counter[key]
