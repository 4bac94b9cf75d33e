"""Lets games that were pickled by release 0.1.0 load. Their pickles name this module."""

from reefloch.core.engine.referee import _unpickle

__all__ = ["_unpickle"]
