"""Libraries that the base install leaves out."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ModuleNotFoundError):
    """Its message says how to install what is missing."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the imports of an extra's libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'in the project\'s folder, run: pip install ".[{extra}]"'
        raise MissingExtra(f"this needs the {extra} extra; {advice}", name=error.name) from None
