"""The database's tables, as the migrations leave them."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    select,
)

metadata = MetaData()

# The tables' logs. Everything about a table can be rebuilt from these.
entries = Table(
    "entries",
    metadata,
    Column(
        "table_id",
        String(64),
        ForeignKey("tables.id", name="entries_table", ondelete="CASCADE"),
        primary_key=True,
    ),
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

# What a home page needs of each table. One that is missing or out of date is made again from the log.
snapshots = Table(
    "snapshots",
    metadata,
    Column(
        "table_id",
        String(64),
        ForeignKey("tables.id", name="snapshots_table", ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("length", Integer, nullable=False),
    Column("turn_began_at", Float, nullable=False),
    Column("body", Text, nullable=False),
)

# Players and clubs. `version` lets a writer notice that another got there first.
documents = Table(
    "documents",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# Each game's result, once for each of its players and for its club. They outlive its table.
results = Table(
    "results",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("table_id", String(64), primary_key=True),
    Column("game", String(64), nullable=False),
    Column("at", Float, nullable=False),
    Column("body", Text, nullable=False),
    Index("results_by_date", "owner", "at", "table_id"),
    Index("results_by_game", "owner", "game", "at", "table_id"),
    Index("results_by_table", "table_id"),
)

# Which tables' logs name each player, written with the log. It outlives a table, as results do.
attendance = Table(
    "attendance",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("table_id", String(64), primary_key=True),
    Column("at", Float, nullable=False),
)

# When servers were running. A turn timer counts only that time.
uptime = Table(
    "uptime",
    metadata,
    Column("since", Float, primary_key=True),
    Column("until", Float, nullable=False),
)

# The browsers that want turn alerts, for each key. They subscribe again by themselves, so no backup has them.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("endpoint", Text, primary_key=True, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", String(16), nullable=False),
    Column("renewed_at", Float, nullable=False),
    Column("last_alert", Text, nullable=False),  # so that no restart or second server repeats it
)

# The private keys that all of a database's servers share.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("pem", Text, nullable=False),
)

# The rest is the passing state of a cluster on PostgreSQL (see cluster/channel.py). No backup holds it.
servers = Table(
    "servers",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("seen_at", Float, nullable=False),
    Column("open_since", Float, nullable=False),
    Column("computer", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("secret", Text, nullable=False),
)

# Who is connected to each table through each server.
rolls = Table(
    "rolls",
    metadata,
    Column("table_id", String(64), primary_key=True),
    Column("server", String(64), primary_key=True),
    Column("here", Text, nullable=False),
    Column("has_bots", Boolean, nullable=False),
)

# When a row of `tables` had its last entry.
changed_at = (
    select(entries.c.at).where(entries.c.table_id == tables.c.id).order_by(entries.c.number.desc()).limit(1)
).scalar_subquery()
