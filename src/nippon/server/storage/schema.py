"""The tables as they are today. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def game_id() -> Column[str]:
    return Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


settings = Table(
    "settings",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# A browser is the person that its cookie hashes to, unless a link made it somebody else.
browsers = Table(
    "browsers",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("person", Text, nullable=False),
)

links = Table(
    "links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

# The record of a game is its `opening` followed by the `lines` of its turns.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("opening", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("receipt", Text),
    Column("bot_due", Double),
    Column("deadline", Double),
    Column("ticking", Boolean, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Index("games_receipt", "receipt", unique=True),
    Index("games_bot_due", "bot_due"),
    Index("games_deadline", "deadline"),
    Index("games_ticking", "ticking"),
)

turns = Table(
    "turns",
    metadata,
    game_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("lines", Text, nullable=False),
    Column("receipt", Text),
)

chat = Table(
    "chat",
    metadata,
    game_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("line", Text, nullable=False),
    Column("receipt", Text),
)

# Whose home page lists which game, so that a home page reads only its own rows.
members = Table(
    "members",
    metadata,
    game_id(),
    Column("person", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("awaited", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    Index("members_recent", "person", "updated"),
    Index("members_awaited", "person", "awaited"),
)

push_devices = Table(
    "push_devices",
    metadata,
    Column("endpoint_hash", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("subscription", Text, nullable=False),
    Column("created", Double, nullable=False),
    Index("push_devices_person", "person"),
)

# `at_home`: saved while only the operator's computer could reach the server, so theirs too.
component_sets = Table(
    "component_sets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("at_home", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("toml", Text, nullable=False),
    Column("updated", Double, nullable=False),
    Index("component_sets_person", "person"),
)

# A verdict stands while its turn has the same version. `best` is a turn as a record has it.
verdicts = Table(
    "verdicts",
    metadata,
    game_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("best", Text, nullable=False),
    Column("loss", Double, nullable=False),
    Column("swing", Double, nullable=False),
    Column("network", Text, nullable=False, server_default="master-1"),
    Column("detail", Text, nullable=False, server_default=""),
)

# A game may go on using a network after its set has changed or gone.
networks = Table(
    "networks",
    metadata,
    Column("name", Text, primary_key=True),
    Column("set_id", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("weights", LargeBinary, nullable=False),
)

documents = Table(
    "documents",
    metadata,
    Column("person", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("heading", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("updated", Double, nullable=False),
)

# A shipped drill has no game.
drill_results = Table(
    "drill_results",
    metadata,
    Column("person", Text, primary_key=True),
    Column("drill", Text, primary_key=True),
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE")),
    Column("solved", Boolean, nullable=False),
    Index("drill_results_game", "game_id"),
)

uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("elapsed", Double, nullable=False),
    Column("seen", Double, nullable=False),
)

# Only processes that share a PostgreSQL write these two, and no backup holds them.
processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen", Double, nullable=False),
    info={"transient": True},
)

presence = Table(
    "presence",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("process", Text, ForeignKey("processes.id", ondelete="CASCADE"), primary_key=True),
    Column("people", Text, nullable=False),
    info={"transient": True},
)
