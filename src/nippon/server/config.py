"""What the operator chooses, and the limits that every visitor meets."""

from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from nippon.app.limits import AppLimits

DEFAULT_PORT = 8868
CLIENT = Path(__file__).parent / "static"


def default_data() -> Path:
    return platformdirs.user_data_path("nippon", appauthor=False)


@dataclass(frozen=True, slots=True)
class Limits(AppLimits):
    """With those of requests, sockets and threads."""

    body_bytes: int = 64 * 1024
    file_bytes: int = 1024 * 1024
    json_depth: int = 16
    socket_message_bytes: int = 1024
    socket_messages_a_second: float = 10
    requests_a_second: float = 100
    request_burst: int = 1000
    sockets_a_visitor: int = 20
    sockets_a_game: int = 100
    sockets: int = 5000
    chat_a_minute: int = 30
    push_devices: int = 10
    bot_seconds: float = 30
    tuning_minutes: float = 10


@dataclass(frozen=True, slots=True)
class Config:
    data: Path = field(default_factory=default_data)
    database: str | None = None
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ("127.0.0.1", "::1")
    notify: tuple[str, ...] = ()
    client: Path = CLIENT
    limits: Limits = field(default_factory=Limits)
