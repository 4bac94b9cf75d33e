"""Records a game's progress in a file, so that the game can be reported if a user's bot hangs or crashes.

The file holds `#` and the game's number, then the events as integers. A `?` is written before each call of
the user's code, and a `!` after it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_CALLED, _RETURNED = b"?", b"!"


class ProgressFile:
    """Writes the file, in a runner's process. It is unbuffered, so a crash loses nothing."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("r+b", buffering=0)
        self._written = 0

    def begin(self, number: int) -> None:
        """Empties the file for a new game."""
        self._file.seek(0)
        self._file.truncate()
        self._file.write(b"#%d " % number)  # unchanged content means a hang, so games must differ
        self._written = 0

    @contextmanager
    def calling_user_code(self, events: list[int]) -> Iterator[None]:
        """Writes the new events, and marks the start and the end of a call of the user's code."""
        self._file.write(b"".join(b" %d " % event for event in events[self._written :]) + _CALLED)
        self._written = len(events)
        yield
        self._file.write(_RETURNED)


def is_in_user_code(content: bytes) -> bool:
    return content.endswith(_CALLED)


def recorded_events(content: bytes) -> list[int]:
    return [int(word) for word in content.split() if word.isdigit()]
