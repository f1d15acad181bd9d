"""The server's only requests to other hosts: to the operator's allow-list, with no redirect."""

import re
from collections.abc import Iterable, Mapping
from contextlib import closing
from fnmatch import fnmatchcase
from http.client import HTTPConnection, HTTPSConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from nippon.app.errors import RefusalError
from nippon.server.network import origin_of
from nippon.server.problems import StartError

SERVICES = {
    "push": (
        "https://fcm.googleapis.com",
        "https://updates.push.services.mozilla.com",
        "https://*.push.apple.com",
        "https://*.notify.windows.com",
    ),
    "discord": ("https://discord.com", "https://discordapp.com"),
}
# So plain that no two parsers could read different hosts from it.
_URL = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)(/[!-\"$-~]*)")
_TIMEOUT = 10


class Reply(NamedTuple):
    status: int
    retry_after: float


class AllowList:
    """Entries are `push`, `discord`, or `push=URL` and `discord=URL` for a host of one's own."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._origins: dict[str, list[str]] = {service: [] for service in SERVICES}
        for entry in entries:
            service, own, url = (part.strip() for part in entry.partition("="))
            try:
                self._origins[service.lower()] += (
                    [origin_of(url)] if own else SERVICES[service.lower()]
                )
            except (KeyError, ValueError):
                raise StartError("bad-notify", entry=entry) from None

    def offers(self, service: str) -> bool:
        return bool(self._origins[service])

    def check(self, service: str, url: str) -> tuple[str, str]:
        """The origin and the path of an address that may be called."""
        parts = _URL.fullmatch(url)
        if not parts or not any(fnmatchcase(parts[1], origin) for origin in self._origins[service]):
            raise RefusalError(422, "host-not-allowed")
        return parts[1], parts[2]

    def post(self, service: str, url: str, body: bytes, headers: Mapping[str, str]) -> Reply:
        """Blocks. `http.client` follows no redirect."""
        origin, path = self.check(service, url)
        kind = HTTPSConnection if origin.startswith("https:") else HTTPConnection
        with closing(kind(urlsplit(origin).netloc, timeout=_TIMEOUT)) as connection:
            connection.request("POST", path, body, {"User-Agent": "Nippon", **headers})
            response = connection.getresponse()
            wait = response.getheader("Retry-After", "")
            return Reply(response.status, float(wait) if re.fullmatch(r"\d+(\.\d+)?", wait) else 2)
