"""Explains how to install the optional libraries, when one is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ModuleNotFoundError):
    """Reports a library that an extra would install, and says how to install it."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Wraps the imports of an extra's libraries, and turns a failure into MissingExtra."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'in the project\'s folder, run: pip install ".[{extra}]"'
        raise MissingExtra(f"this needs the {extra} extra; {advice}", name=error.name) from None
