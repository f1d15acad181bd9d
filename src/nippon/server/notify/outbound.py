"""The server's only requests to other hosts: to the operator's allow-list, with no redirect."""

import re
import socket
import ssl
import time
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from email.utils import mktime_tz, parsedate_tz
from fnmatch import fnmatchcase
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple
from urllib.parse import urlsplit

import truststore

from nippon.app.errors import RefusalError
from nippon.locales import Message
from nippon.server.network import origin_of
from nippon.server.problems import StartError

SERVICES = {
    "push": (
        "https://fcm.googleapis.com",
        "https://jmt[0-9][0-9].google.com",
        "https://updates.push.services.mozilla.com",
        "https://*.push.apple.com",
        "https://*.notify.windows.com",
    ),
    "discord": tuple(
        f"https://{edition}{domain}.com"
        for edition in ("", "ptb.", "canary.")
        for domain in ("discord", "discordapp")
    ),
}
# So plain that no two parsers could read different hosts from it.
_URL = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)(/[!-\"$-~]*)")
_TIMEOUT = 10
_BODY_BYTES = 4096
_USUAL_WAIT = 2.0


class Reply(NamedTuple):
    status: int
    retry_after: float
    body: bytes


class UnreachableError(Exception):
    """No reply came. It names only the host, since the rest of an address is a secret."""

    def __init__(self, host: str, error: OSError | HTTPException) -> None:
        match error:
            case ssl.SSLCertVerificationError():
                self.cause = "certificate"
            case ssl.SSLError():
                self.cause = "tls"
            case socket.gaierror():
                self.cause = "dns"
            case HTTPException():
                self.cause = "not-http"
            case _:
                self.cause = "connection"
        super().__init__(self.cause)
        self.message = Message(f"unreachable-{self.cause}", {"host": host})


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
        """Blocks. `http.client` follows no redirect. Raises `UnreachableError`."""
        origin, path = self.check(service, url)
        host = urlsplit(origin).netloc
        connection = HTTPConnection(host, timeout=_TIMEOUT)
        if origin.startswith("https:"):
            # The system's certificates: python.org's build for macOS comes with none.
            trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            connection = HTTPSConnection(host, timeout=_TIMEOUT, context=trusted)
        try:
            with closing(connection):
                connection.request("POST", path, body, {"User-Agent": "Nippon", **headers})
                response = connection.getresponse()
                wait = seconds_in(response.getheader("Retry-After", ""))
                return Reply(response.status, wait, response.read(_BODY_BYTES))
        except (OSError, HTTPException) as error:
            raise UnreachableError(host, error) from error


def seconds_in(retry_after: str) -> float:
    """`Retry-After` is a number of seconds or a date (RFC 9110)."""
    if re.fullmatch(r"\d+(\.\d+)?", retry_after.strip()):
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(retry_after):
            return max(0, mktime_tz(date) - time.time())
    return _USUAL_WAIT
