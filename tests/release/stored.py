"""Reads what the releases wrote, from the folders of `tests/stored/`."""

import json

import pytest

from tests.support import ROOT

STORED = ROOT / "tests" / "stored"
PREFIX = "reefloch."  # of the page's names in `localStorage`


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def settings_in(folder):
    """Returns the values that a folder's `localStorage` holds, by the page's names for them."""
    items = read(folder / "local_storage.json")
    return {name.removeprefix(PREFIX): json.loads(text) for name, text in items.items()}


def for_each(folders):
    """Runs a test with each of these folders."""
    folders = sorted(folders)
    assert folders
    names = [folder.relative_to(STORED).parts[0] for folder in folders]
    return pytest.mark.parametrize("folder", folders, ids=names)


def without_ratings(value):
    """Returns stored JSON without its ratings' values, which an upgrade may work out again."""
    if isinstance(value, dict):
        return {key: without_ratings(each) for key, each in value.items() if key != "value"}
    return list(map(without_ratings, value)) if isinstance(value, list) else value


def cut_to(then, now):
    """Returns `now` without the keys that `then` lacks, at any depth, as later releases may add keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: cut_to(then[key], now[key]) for key in then.keys() & now.keys()}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(cut_to, then, now))
    return now
