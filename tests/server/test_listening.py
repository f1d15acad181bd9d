"""Where the server listens, and that it keeps listening."""

import asyncio
import socket
import warnings
from types import SimpleNamespace

import psutil
import pytest

from nippon.server import network
from nippon.server.proactor import accept_next

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "utun3": "10.8.0.2",
    "Ethernet 2": "192.168.56.1",
    "Wi-Fi": "172.30.1.7",
    "self-assigned": "169.254.3.4",
    "unplugged": "192.168.1.5",
}


@pytest.mark.parametrize(
    ("routed", "order"),
    [
        ("172.30.1.7", ["Wi-Fi", "Ethernet 2", "docker0", "utun3"]),
        ("10.8.0.2", ["Ethernet 2", "Wi-Fi", "docker0", "utun3"]),
        (None, ["Ethernet 2", "Wi-Fi", "docker0", "utun3"]),
    ],
)
def test_the_default_routes_address_comes_first_unless_it_is_a_vpns(monkeypatch, routed, order):
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in ADAPTERS.items()
    }
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in ADAPTERS}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(network, "default_route_address", lambda: routed)
    assert network.home_addresses() == [ADAPTERS[name] for name in order]


def test_looking_up_a_route_sends_nothing(monkeypatch):
    with socket.socket(type=socket.SOCK_DGRAM) as far:
        far.bind(("127.0.0.1", 0))
        far.setblocking(False)
        monkeypatch.setattr(network, "_FAR_AWAY", far.getsockname())
        assert network.default_route_address() == "127.0.0.1"
        with pytest.raises(BlockingIOError):
            far.recv(1)


def test_a_failed_accept_ends_only_a_listener_that_is_closed():
    async def accept(_):
        if failures:
            raise failures.pop()
        return "visitor"

    with socket.socket() as listener:
        failures = [ConnectionResetError(), OSError(22, "The network name is no longer available")]
        assert asyncio.run(accept_next(accept, listener)) == "visitor"
    failures = [ConnectionAbortedError()]
    with pytest.raises(ConnectionAbortedError):
        asyncio.run(accept_next(accept, listener))


def test_the_first_requests_warn_of_nothing_when_the_compiler_undoes_fastapis_filter(
    start, recwarn, monkeypatch
):
    server = start()
    monkeypatch.setattr(warnings, "simplefilter", lambda *_, **__: None)
    me = server.person()
    me.move(me.create())
    assert [str(each.message) for each in recwarn if "pydantic" in each.category.__module__] == []
