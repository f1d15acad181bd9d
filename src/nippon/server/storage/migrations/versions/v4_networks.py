"""Each verdict's network and lines, tuned networks, and people's documents."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column(
        "verdicts", sa.Column("network", sa.Text, nullable=False, server_default="master-1")
    )
    op.add_column("verdicts", sa.Column("detail", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "networks",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("set_id", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("weights", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "documents",
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("heading", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
    )
