"""What the operator chooses, and the limits that every visitor meets."""

from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

DEFAULT_PORT = 8868
CLIENT = Path(__file__).parent / "static"

NAME_LENGTH = 40
TITLE_LENGTH = 80
CHAT_LENGTH = 500
DRAFT_STEPS = 100
# A record's header is kept in memory and written with every turn, and its notes can be any length.
HEADER_BYTES = 64 * 1024


def default_data() -> Path:
    return platformdirs.user_data_path("nippon", appauthor=False)


@dataclass(frozen=True, slots=True)
class Limits:
    """Set above real use. docs/hosting.md states each one."""

    body_bytes: int = 64 * 1024
    file_bytes: int = 1024 * 1024
    json_depth: int = 16
    socket_message_bytes: int = 1024
    socket_messages_a_second: float = 10
    requests_a_second: float = 100
    request_burst: int = 1000
    # One household or one carrier's gateway holds many visitors.
    visitors_an_address: int = 4
    games_a_visitor: int = 2000
    unfinished_games_a_visitor: int = 200
    new_games_an_hour: int = 300
    sockets_a_visitor: int = 20
    sockets_a_game: int = 100
    sockets: int = 5000
    chat_a_minute: int = 30
    chat_kept: int = 200
    push_devices: int = 10
    sets_a_visitor: int = 30
    queued_work: int = 500
    queued_work_a_visitor: int = 20
    reviews: int = 50
    reviews_a_visitor: int = 3
    bot_seconds: float = 30
    cached_games: int = 1000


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
