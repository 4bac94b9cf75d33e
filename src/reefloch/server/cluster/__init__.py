"""Everything that exists only so that several servers can share one database."""
