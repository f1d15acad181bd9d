"""Games, their turns and chat, and the people who play them."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _game_id() -> sa.Column[str]:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.Text, game, primary_key=True)


def upgrade() -> None:
    settings = op.create_table(
        "settings",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(settings, [{"key": "server", "value": secrets.token_hex(4)}])
    op.create_table(
        "browsers",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, nullable=False),
    )
    op.create_table(
        "links",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("opening", sa.Text, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("receipt", sa.Text),
        sa.Column("bot_due", sa.Double),
        sa.Column("deadline", sa.Double),
        sa.Column("ticking", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_index("games_receipt", "games", ["receipt"], unique=True)
    op.create_index("games_bot_due", "games", ["bot_due"])
    op.create_index("games_deadline", "games", ["deadline"])
    op.create_index("games_ticking", "games", ["ticking"])
    op.create_table(
        "turns",
        _game_id(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("lines", sa.Text, nullable=False),
        sa.Column("receipt", sa.Text),
    )
    op.create_table(
        "chat",
        _game_id(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("line", sa.Text, nullable=False),
        sa.Column("receipt", sa.Text),
    )
    op.create_table(
        "members",
        _game_id(),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("awaited", sa.Boolean, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_index("members_recent", "members", ["person", "updated"])
    op.create_index("members_awaited", "members", ["person", "awaited"])
    op.create_table(
        "push_devices",
        sa.Column("endpoint_hash", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("subscription", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_index("push_devices_person", "push_devices", ["person"])
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("elapsed", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "elapsed": 0, "seen": 0}])
    op.create_table(
        "processes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen", sa.Double, nullable=False),
    )
    process = sa.ForeignKey("processes.id", ondelete="CASCADE")
    op.create_table(
        "presence",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("process", sa.Text, process, primary_key=True),
        sa.Column("people", sa.Text, nullable=False),
    )
