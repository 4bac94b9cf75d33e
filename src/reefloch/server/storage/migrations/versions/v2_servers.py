"""Several servers, and pruning while they run."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    with op.batch_alter_table("entries") as entries:
        entries.create_foreign_key("entries_table", "tables", ["table_id"], ["id"], ondelete="CASCADE")
    op.create_table(
        "servers",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("seen_at", sa.Float, nullable=False),
        sa.Column("open_since", sa.Float, nullable=False),
        sa.Column("computer", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
    )
    op.create_table(
        "rolls",
        sa.Column("table_id", sa.String(64), primary_key=True),
        sa.Column("server", sa.String(64), primary_key=True),
        sa.Column("here", sa.Text, nullable=False),
        sa.Column("has_bots", sa.Boolean, nullable=False),
    )
