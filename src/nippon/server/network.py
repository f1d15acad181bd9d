"""Where the server listens, which names it answers to, and the address to give a friend."""

import errno
import ipaddress
import os
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache
from urllib.parse import urlsplit

import psutil

from nippon.app.errors import RefusalError
from nippon.app.schemas.online import Network as NetworkView
from nippon.app.schemas.online import Reach
from nippon.server.config import Config
from nippon.server.problems import StartError

# Serves the app on more sockets, and returns how to stop that.
Listen = Callable[[list[socket.socket]], Awaitable[Callable[[], Awaitable[None]]]]
# How the names of adapters begin. A VPN takes the default route, but no phone at home is on it.
_TUNNELS = ("utun", "tun", "tap", "wg", "ppp", "vpn", "openvpn", "nordlynx", "tailscale")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "virtualbox")
# Reserved for documentation, so that only the default route leads there.
_FAR_AWAY = ("203.0.113.1", 9)


@lru_cache(maxsize=256)
def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


@lru_cache(maxsize=256)
def _host_in(header: str) -> str | None:
    try:
        return None if "@" in header else urlsplit(f"//{header}").hostname
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


@lru_cache(maxsize=4096)
def source_of(host: str) -> str | None:
    """What limits count as one address: None for this computer, and for IPv6 a home's whole /64."""
    address = _address(host)
    if isinstance(address, ipaddress.IPv6Address) and not address.is_loopback:
        if address.ipv4_mapped:
            return source_of(str(address.ipv4_mapped))
        return address.packed[:8].hex()
    return None if is_loopback(host) else host


def default_route_address() -> str | None:
    """Connecting a UDP socket only looks up the route. No packet is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as lookup:
        lookup.connect(_FAR_AWAY)
        return str(lookup.getsockname()[0])
    return None


def home_addresses() -> list[str]:
    """This computer's private addresses, the one that a phone is likeliest to reach first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    routed = default_route_address()
    adapters = {
        entry.address: name.lower()
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and _is_home(entry.address)
    }

    def doubts(address: str) -> tuple[bool, ...]:
        name, is_usual = adapters[address], address.startswith("192.168.")
        return name.startswith(_TUNNELS), address != routed, name.startswith(_VIRTUAL), not is_usual

    return sorted(sorted(adapters), key=doubts)


def _is_home(host: str) -> bool:
    address = ipaddress.ip_address(host)
    return address.is_private and not (address.is_loopback or address.is_link_local)


def bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise StartError("port-taken", port=str(port), url=_url(host, port)) from error
        cause = os.strerror(number) if number > 0 else str(error)
        raise StartError("cannot-listen", host=host, port=str(port), cause=cause) from error
    # Accepted sockets inherit it. Without it a small answer can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def origin_of(url: str) -> str:
    """`https://host[:port]` as a browser writes it. Raises `ValueError` for anything more."""
    parts = urlsplit(url.strip())
    extra = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if parts.scheme not in ("http", "https") or not parts.hostname or extra or " " in parts.netloc:
        raise ValueError(url)
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
    usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host.encode('idna').decode()}" + ("" if usual else f":{parts.port}")


class NetworkAccess:
    def __init__(self, config: Config) -> None:
        self.addresses = home_addresses
        self.listen: Listen | None = None
        self._config = config
        self._opened: list[str] = []
        self._stop: Callable[[], Awaitable[None]] | None = None
        self._fixed = config.public_url is not None or not is_loopback(config.host)
        self._names = {"localhost", config.host.lower(), urlsplit(config.public_url or "").hostname}
        address = _address(config.host)
        self._everywhere = address is not None and address.is_unspecified

    @property
    def reach(self) -> Reach:
        if self._config.public_url:
            return "internet"
        return "network" if self._fixed or self._opened else "computer"

    @property
    def local_url(self) -> str:
        host = self._config.host
        if self._everywhere:
            host = "::1" if ":" in host else "127.0.0.1"
        return _url(host, self._config.port)

    @property
    def url(self) -> str:
        """Where a friend finds this server."""
        return self._config.public_url or next(iter(self._urls()), self.local_url)

    def _urls(self) -> list[str]:
        hosts = self.addresses() if self._everywhere else self._opened
        return [_url(host, self._config.port) for host in hosts]

    def answers_to(self, host_header: str) -> bool:
        """A name that we do not know may be a hostile page's, pointed at us. A number cannot be."""
        if not (host := _host_in(host_header)):
            return False
        if host in self._names or is_loopback(host):
            return True
        return self.reach != "computer" and _address(host) is not None

    def view(self) -> NetworkView:
        opened = self.reach != "computer"
        urls = [self.url] if self._config.public_url else self._urls() or [self.url] * opened
        return NetworkView(open=opened, fixed=self._fixed or self.listen is None, urls=urls)

    async def open(self) -> None:
        if self._fixed or self.listen is None:
            raise RefusalError(409, "network-fixed")
        if self._opened:
            return
        sockets: dict[str, socket.socket] = {}
        refusal = RefusalError(409, "no-network")
        for host in self.addresses():
            try:
                sockets[host] = bind(host, self._config.port)
            except StartError:
                refusal = RefusalError(409, "cannot-open", address=f"{host}:{self._config.port}")
        if not sockets:
            raise refusal
        self._opened = list(sockets)
        self._stop = await self.listen(list(sockets.values()))

    async def close(self) -> None:
        if self._fixed:
            raise RefusalError(409, "network-fixed")
        stop, self._stop, self._opened = self._stop, None, []
        if stop:
            await stop()
