"""The three errors of the public API."""

from typing import Any


class IllegalMove(ValueError):
    """An event that the rules forbid. `code` names the rule; `details` fill in a translated message."""

    def __init__(self, message: str, code: str, details: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.details = details or {}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.code, self.details)


class InvalidOptions(ValueError):
    """A game, player count, option, seat or bot that does not exist."""


class InvalidRecord(ValueError):
    """A file that is not the record of a legal game."""
