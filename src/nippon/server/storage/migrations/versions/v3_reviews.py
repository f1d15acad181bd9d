"""Verdicts on turns, and results in drills."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _game() -> sa.ForeignKey:
    return sa.ForeignKey("games.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "verdicts",
        sa.Column("game_id", sa.Text, _game(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("best", sa.Text, nullable=False),
        sa.Column("loss", sa.Double, nullable=False),
        sa.Column("swing", sa.Double, nullable=False),
    )
    op.create_table(
        "drill_results",
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("drill", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, _game()),
        sa.Column("solved", sa.Boolean, nullable=False),
    )
    op.create_index("drill_results_game", "drill_results", ["game_id"])
