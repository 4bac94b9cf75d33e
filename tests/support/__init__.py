"""Helpers that tests of several packages share."""

import json
import os
import random
import re
import subprocess
import sys
from itertools import combinations, cycle, product
from pathlib import Path

import pytest
from hypothesis import strategies as st

from reefloch import CHANCE, IllegalMove, new_game
from reefloch.games import RULESETS

ROOT = Path(__file__).parents[2]
RECORDS = sorted((ROOT / "tests" / "records").glob("*.json"))
# These members of the public classes serve the package itself. The docs leave them out, so they may change.
INTERNAL_METHODS = {"plan", "ruleset", "shared_facts", "without_history"}


def pairwise_cover(factors):
    """Returns a few combinations of the factors' values, among which every two values occur together."""

    def pairs(row):
        return set(combinations(enumerate(row), min(2, len(row))))

    candidates, rows = list(product(*factors)), []
    uncovered = set().union(*map(pairs, candidates))
    while uncovered:
        rows.append(max(candidates, key=lambda row: len(pairs(row) & uncovered)))
        uncovered -= pairs(rows[-1])
    return sorted(rows)


def with_house_rules(ruleset, players, options, end):
    """Adds each house rule at one end of its range: 0 for the lowest, -1 for the highest, None for neither.

    A list has its highest number in that end's seat. A switch is flipped at the low end, if nothing needs it.
    """
    options = options.copy()
    for option in (each for each in ruleset.options if each.house_rule and end is not None):
        if option.per_seat:
            options[option.name] = [0] * players
            limits = {each.name: each.default for each in ruleset.options} | options
            options[option.name][end] = limits.get(option.below, option.values.stop) - 1
        elif option.values:
            options[option.name] = option.values[end]
        elif end == 0 and not any(
            options.get(each.name) for each in ruleset.options if each.needs == option.name
        ):
            options[option.name] = not option.default
    return options


def setups_of(ruleset):
    """Yields (name, players, options) as test parameters. A number is tried at its default and twice it.

    The set-ups take turns to have the house rules at their lowest, at their highest and at their defaults.
    """
    general = [option for option in ruleset.options if option.players is None and not option.house_rule]
    values = [(o.default, o.default * 2) if o.values else (False, True) for o in general]
    setups = [
        (players, {option.name: value for option, value in zip(general, chosen, strict=True)})
        for players, *chosen in pairwise_cover([ruleset.players, *values])
    ]
    for limited in (option for option in ruleset.options if option.players):
        setups += [
            (players, each | {limited.name: True}) for players, each in setups if limited.suits(players)
        ]
    for (players, published), end in zip(setups, cycle([0, -1, None])):
        options = with_house_rules(ruleset, players, published, end)
        label = [f"{key}={value}" for key, value in published.items() if value]
        label += ["highest" if end else "lowest"] * (options != published)
        yield pytest.param(
            (ruleset.name, players, options), id="-".join([ruleset.name, str(players), *label])
        )


SETUPS = [setup for ruleset in RULESETS.values() for setup in setups_of(ruleset)]


def random_event(game, rng):
    if game.to_move != CHANCE:
        return rng.choice(game.legal_moves())
    chances = game.chances()
    return rng.choices(list(chances), list(chances.values()))[0]


def positions(setup, seed):
    """Yields one random game before each event and once more when it is over."""
    name, players, options = setup
    game, rng = new_game(name, players, manual_chance=True, **options), random.Random(seed)
    while game.to_move is not None:
        yield game
        game.apply(random_event(game, rng))
    yield game


def replayed(setup, events):
    name, players, options = setup
    return apply(new_game(name, players, manual_chance=True, **options), *events)


def recorded(path):
    """Returns a record's setup, events and expectations."""
    record = json.loads(path.read_text())
    return (record["game"], record["players"], record["options"]), record["events"], record["expect"]


def apply(game, *events):
    """Applies each argument, which is an event or several with commas between."""
    for group in events:
        for event in group.split(", "):
            game.apply(event)
    return game


def refusal(game, event):
    with pytest.raises(IllegalMove) as caught:
        game.apply(event)
    return caught.value


def facts(game, code, seat=None):
    found = [fact for fact in game.view(seat).facts if fact["code"] == code]
    return [{key: value for key, value in fact.items() if key not in ("code", "event")} for fact in found]


def twin_of(setup, game, seat, rng):
    """Returns a twin: the same game but for one value hidden from `seat`. A try may fail, giving None."""
    events, known = game.events, game.view(seat).events
    hidden = [index for index, event in enumerate(known) if event.endswith("?")]
    if not hidden:
        return None
    index = rng.choice(hidden[-8:])
    twin = replayed(setup, events[:index])
    others = [event for event in twin.legal_moves() or twin.chances() if event != events[index]]
    others = [event for event in others if event.split()[0] == events[index].split()[0]]
    try:
        return apply(twin, rng.choice(others), *events[index + 1 :]) if others else None
    except IllegalMove:
        return None


def twins(setup, seed, every=5):
    """Yields (game, twin, seat) along one random game, where the seat cannot tell the two apart."""
    rng = random.Random(seed)
    for number, game in enumerate(positions(setup, seed)):
        if number % every == 0 and number < 400:
            for seat in {None, rng.randrange(setup[1]), None if game.to_move == CHANCE else game.to_move}:
                if twin := twin_of(setup, game, seat, rng):
                    yield game, twin, seat


def words_in(data):
    """Returns the words in the text of `data`. A short word may be part of a random id, but is never one."""
    return re.findall(r"[\w-]+", str(data))


def python(*arguments, stdin="", cwd=None, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        cwd=cwd,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )


def reefloch(*arguments, **settings):
    return python("-m", "reefloch", *arguments, **settings)


def assert_mistake(result, cause):
    assert (result.returncode, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert cause in line


def missing(reason):
    """Skips for want of a program, except in CI, which installs them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)
ODD_VALUES = ANY_JSON | st.sampled_from(["\ud800", {"\ud800": 1}, ["\ud800"], 10**30, -1, 5, "x" * 600])
