"""Everything that a table does, wherever it runs. A host hands it the ports in `ports.py`."""
