"""A file in which a runner notes the game before it calls a user's code, which may never return."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_CALLED, _RETURNED = b"?", b"!"


class ProgressFile:
    def __init__(self, path: Path) -> None:
        self._file = path.open("r+b", buffering=0)
        self._noted = 0

    def begin(self, number: int) -> None:
        self._file.seek(0)
        self._file.truncate()
        self._file.write(b"#%d " % number)  # so that no two games look alike
        self._noted = 0

    @contextmanager
    def watched(self, events: list[int]) -> Iterator[None]:
        self._file.write(b"".join(b" %d " % event for event in events[self._noted :]) + _CALLED)
        self._noted = len(events)
        yield
        self._file.write(_RETURNED)


def is_in_users_code(content: bytes) -> bool:
    return content.endswith(_CALLED)


def noted_events(content: bytes) -> list[int]:
    return [int(word) for word in content.split() if word.isdigit()]
