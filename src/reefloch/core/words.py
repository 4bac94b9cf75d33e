"""Sentences for coded facts and refusals. The terminal and the page read the same catalogues."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Literal

Language = Literal["en", "ja", "de"]
SEAT_FIELDS = {"seat", "target", "seats"}


@cache
def catalogue(package: str, language: Language = "en") -> dict[str, str]:
    """Returns a package's sentences by key, laid over those that all games share.

    A package that lacks the language is read in English, and it may have no locales at all.
    """
    words: dict[str, str] = {}
    for source in ("reefloch.core", package):
        paths = (files(source) / "locales" / f"{each}.json" for each in (language, "en"))
        if path := next((path for path in paths if path.is_file()), None):
            words |= json.loads(path.read_text(encoding="utf-8"))
    return words


def say(words: Mapping[str, str], key: str, values: Mapping[str, Any], names: Sequence[str] = ()) -> str:
    """Returns the sentence `key` with its fields filled in from `values`.

    The variant `key.hidden` is used when a value is secret, and `key.one` when `count` or `points` is 1.
    A value is translated if the catalogue has a key for it, such as `colour.R`, and `other_colour` reads like
    `colour`. Seats read as their `names`.
    """
    if None in values.values() and f"{key}.hidden" in words:
        key += ".hidden"
    elif 1 in (values.get("count"), values.get("points")) and f"{key}.one" in words:
        key += ".one"

    def spell(field: str, value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(spell(field, item) for item in value)
        if field in SEAT_FIELDS and value is not None:
            return names[value] if names else f"seat {value}"
        return words.get(f"{field.removeprefix('other_')}.{value}", str(value))

    return words[key].format_map({field: spell(field, value) for field, value in values.items()})
