"""Everything that a table does, wherever it runs. A runtime hands it the ports in `ports.py`."""
