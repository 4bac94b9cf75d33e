"""A file in which a runner notes the game before it calls a user's code, which may never return."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_CALLED, _RETURNED = b"?", b"!"


class ProgressFile:
    def __init__(self, path: Path) -> None:
        self._file = path.open("r+b", buffering=0)
        self._written = 0

    def begin(self, number: int) -> None:
        self._file.seek(0)
        self._file.truncate()
        self._file.write(b"#%d " % number)  # so that no two games look alike
        self._written = 0

    @contextmanager
    def calling_user_code(self, events: list[int]) -> Iterator[None]:
        self._file.write(b"".join(b" %d " % event for event in events[self._written :]) + _CALLED)
        self._written = len(events)
        yield
        self._file.write(_RETURNED)


def is_in_user_code(content: bytes) -> bool:
    return content.endswith(_CALLED)


def recorded_events(content: bytes) -> list[int]:
    return [int(word) for word in content.split() if word.isdigit()]
