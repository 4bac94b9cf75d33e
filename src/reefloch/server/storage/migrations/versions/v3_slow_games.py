"""What games over days need besides their logs."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", name="snapshots_table", ondelete="CASCADE")
    op.create_table(
        "snapshots",
        sa.Column("table_id", sa.String(64), table, primary_key=True),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("turn_began_at", sa.Float, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "uptime",
        sa.Column("since", sa.Float, primary_key=True),
        sa.Column("until", sa.Float, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("endpoint", sa.Text, primary_key=True, index=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.String(16), nullable=False),
        sa.Column("renewed_at", sa.Float, nullable=False),
        sa.Column("last_alert", sa.Text, nullable=False),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("pem", sa.Text, nullable=False),
    )
