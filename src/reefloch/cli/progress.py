"""Supports commands that run for long, with a progress bar and an exit status for Ctrl-C."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

INTERRUPTED = 130  # the exit status after Ctrl-C

_T = TypeVar("_T")


def with_progress(steps: Iterable[_T], title: str, total: int) -> Iterable[_T]:
    """Yields the steps while it shows a progress bar on standard error, if that is a terminal."""
    console = Console(stderr=True)
    return track(steps, title, total, console=console, transient=True, disable=not console.is_terminal)
