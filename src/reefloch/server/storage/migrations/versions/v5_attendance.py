"""The ways from a player to their tables, and from a table to its results."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    attendance = op.create_table(
        "attendance",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("table_id", sa.String(64), primary_key=True),
        sa.Column("at", sa.Float, nullable=False),
    )
    op.create_index("results_by_table", "results", ["table_id"])
    # So far, only a claim has brought a player to a table.
    claims = sa.text("SELECT table_id, at, body FROM entries WHERE body LIKE :pattern")
    found = {}
    for table_id, at, body in op.get_bind().execute(claims, {"pattern": '%"kind":"claimed"%'}):
        with suppress(ValueError, KeyError):  # one damaged entry must not keep the rest from opening
            found[json.loads(body)["player"], table_id] = at
    rows = [{"player": player, "table_id": table_id, "at": at} for (player, table_id), at in found.items()]
    op.bulk_insert(attendance, rows)
