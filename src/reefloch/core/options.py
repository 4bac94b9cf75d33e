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
    # The player counts that allow a switch, if not all do. Only a game that has such a switch on lists it.
    players: range | None = None
    recommended: bool = False  # whether the page's new tables have it on, whatever the default
    verbs: tuple[str, ...] = ()  # of the events that only games with it have

    def suits(self, players: int) -> bool:
        return self.players is None or players in self.players

    def check(self, value: object) -> bool | int:
        if self.values is not None:
            return whole_number(self.name, value, self.values)
        if isinstance(value, bool):
            return value
        raise InvalidOptions(f"{self.name} must be true or false, not {quoted(value)}")


def check_options(known: Sequence[Option], given: Mapping[str, object], players: int) -> Options:
    """Returns the known options, each with its given or default value, or raises InvalidOptions."""
    names = [option.name for option in known]
    for name in given:
        if name not in names:
            choices = f"the options are {', '.join(names)}" if names else "this game has none"
            raise InvalidOptions(f"unknown option {quoted(name)}; {choices}")
    values = {option: option.check(given.get(option.name, option.default)) for option in known}
    for option, value in values.items():
        if value and not option.suits(players):
            counts = " or ".join(map(str, option.players or ()))
            raise InvalidOptions(f"{option.name} is for {counts} players, not {players}")
    return {option.name: value for option, value in values.items() if value or option.players is None}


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
