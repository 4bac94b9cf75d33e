"""The database's tables, as the migrations leave them."""

from sqlalchemy import Column, Float, Integer, MetaData, String, Table, Text

metadata = MetaData()

# The only truth.
entries = Table(
    "entries",
    metadata,
    Column("table_id", String(64), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Float, nullable=False),
    Column("body", Text, nullable=False),
)

# An index into the log, written with it.
tables = Table(
    "tables",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("code", String(16), nullable=False, unique=True, index=True),
    Column("created_at", Float, nullable=False, index=True),
    Column("timer", Integer, index=True),  # seconds for a turn, until the game is over
)
