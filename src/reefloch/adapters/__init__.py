"""The games in other toolkits' terms. Each module needs its extra."""
