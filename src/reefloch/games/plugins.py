"""Loads the games that other packages offer through the entry-point group `reefloch.games`."""

import logging
from collections.abc import Mapping
from importlib.metadata import EntryPoint, entry_points

from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.text import printable, tidy

GROUP = "reefloch.games"

log = logging.getLogger(__name__)


def with_plugins(built_in: Mapping[str, Ruleset]) -> dict[str, Ruleset]:
    """Returns these games and the installed ones, by name. A faulty plug-in is left out, with a warning."""
    rulesets = dict(built_in)
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            ruleset = _load(entry)
            if rulesets.setdefault(ruleset.name, ruleset) is not ruleset:
                raise ValueError(f"another game is already called {ruleset.name}")
        except (Exception, SystemExit) as error:
            cause = printable(f"{type(error).__name__}: {error}")
            log.warning("reefloch: the game plug-in %s (%s) is left out: %s", entry.name, entry.value, cause)
    return rulesets


def _load(entry: EntryPoint) -> Ruleset:
    ruleset = entry.load()
    if not isinstance(ruleset, Ruleset):
        raise TypeError(f"it must name a Ruleset, not a {type(ruleset).__name__}")
    if ruleset.name != tidy(ruleset.name).replace(" ", ""):
        raise ValueError(f"a game's name must be in lower case with no spaces, unlike {ruleset.name!r}")
    _ = ruleset.words  # a fault in its package or its locales shows now, and not in the middle of a game
    return ruleset
