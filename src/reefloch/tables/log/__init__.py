"""A table's append-only log, and the table that its entries add up to."""
