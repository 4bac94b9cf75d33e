"""Makes and restores backups: by itself beside a SQLite database, and for any database on command."""
