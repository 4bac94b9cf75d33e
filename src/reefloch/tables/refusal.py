"""Refusals, each with a code that the page can translate."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from reefloch.core.errors import IllegalMove, InvalidOptions
from reefloch.core.words import catalogue, say
from reefloch.protocol.fields import Problem

WORDS = catalogue("reefloch.tables")


class Refusal(Exception):
    """Says why a request was not carried out. Its sentence is `refusal.CODE` in the locales."""

    def __init__(self, code: str, message: str | None = None, /, **details: Any) -> None:
        self.code = code
        self.problem = Problem(
            code=code, message=message or say(WORDS, f"refusal.{code}", details), details=details
        )
        super().__init__(self.problem.message)


def require(condition: object, code: str, **details: Any) -> None:
    """Raises a Refusal unless `condition` holds."""
    if not condition:
        raise Refusal(code, **details)


@contextmanager
def refusing_rule_errors() -> Iterator[None]:
    """Passes the engine's errors on as refusals."""
    try:
        yield
    except IllegalMove as error:
        raise Refusal(error.code, str(error), **error.details) from None
    except InvalidOptions as error:
        raise Refusal("invalid_options", cause=str(error)) from None
