"""The server as a running program: its listeners, and its bots' processes."""
