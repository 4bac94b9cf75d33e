"""The log on disk."""

from reefloch.server.storage.store import Conflict, Store

__all__ = ["Conflict", "Store"]
