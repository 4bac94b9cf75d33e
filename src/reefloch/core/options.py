"""A game's options, and the checks on arguments that come from outside."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from reefloch.core.errors import InvalidOptions
from reefloch.core.text import quoted

Options = dict[str, Any]


@dataclass(frozen=True)
class Option:
    """Describes a variant of a game's rules: a switch, or a whole number in a range."""

    name: str
    default: bool | int = False
    values: range | None = None  # None for an option that is on or off

    def check(self, value: object) -> bool | int:
        if self.values is not None:
            return whole_number(self.name, value, self.values)
        if isinstance(value, bool):
            return value
        raise InvalidOptions(f"{self.name} must be true or false, not {quoted(value)}")


def check_options(known: Sequence[Option], given: Mapping[str, object]) -> Options:
    """Returns every known option with its given or default value, or raises InvalidOptions."""
    names = [option.name for option in known]
    for name in given:
        if name not in names:
            choices = f"the options are {', '.join(names)}" if names else "this game has none"
            raise InvalidOptions(f"unknown option {quoted(name)}; {choices}")
    return {option.name: option.check(given.get(option.name, option.default)) for option in known}


def whole_number(name: str, value: Any, within: range | None = None) -> int:
    """Returns `value` as an int, or raises InvalidOptions. NumPy's integers pass; True and 2.0 do not."""
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is None or (within is not None and number not in within):
        limits = "" if within is None else f" from {within[0]} to {within[-1]}"
        raise InvalidOptions(f"{name} must be a whole number{limits}, not {quoted(value)}")
    return number


def positive_count(name: str, value: object) -> int:
    count = whole_number(name, value)
    if count < 1:
        raise InvalidOptions(f"{name} must be at least 1, not {quoted(value)}")
    return count
