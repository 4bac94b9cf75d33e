"""Finds the languages from their files, and reads each translation against the English beside it."""

import json
import logging
import re
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
TAG = r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?"  # such as fr, pt-BR or zh-Hant
PLACEHOLDER = re.compile(r"\{(\w+)(?:\?[^{}]*)?\}")
PLURAL = re.compile(r"\.(zero|one|two|few|many)$")
LISTED_FIRST = ["en", "ja", "de"]
NUMBERS = {"count", "points"}  # the placeholders that choose a plural form

logger = logging.getLogger(__name__)


@dataclass
class Translation:
    """Holds one folder's sentences in one language, with English for each that is missing or faulty."""

    sentences: dict[str, str]
    missing: list[str]
    faults: list[str] = field(default_factory=list)


def locales_folders() -> list[Path]:
    """Returns every folder of the package that holds sentences."""
    return sorted(path.parent for path in PACKAGE.rglob("locales/en.json"))


def languages_in(*folders: Traversable) -> list[str]:
    """Returns the tag of each language that has a file in any of these folders, in the menu's order."""
    names = {path.name for folder in folders for path in folder.iterdir()}
    tags = {name.removesuffix(".json") for name in names if re.fullmatch(rf"{TAG}\.json", name)}
    return [*(tag for tag in LISTED_FIRST if tag in tags), *sorted(tags.difference(LISTED_FIRST))]


def sentences_in(folder: Traversable, language: str) -> dict[str, str]:
    """Returns a folder's sentences in a language, and warns if any could not be used."""
    translation = read_translation(folder, language)
    if translation.faults:
        logger.warning(
            "English stands in for faulty sentences in %s. Run: reefloch words %s", folder, language
        )
    return translation.sentences


def read_translation(folder: Traversable, language: str) -> Translation:
    """Reads a language's file in a folder. Neither need exist."""
    english = _read(folder / "en.json")
    try:
        written = _read(folder / f"{language}.json")
    except ValueError as error:
        return Translation(english, [], [f"it cannot be read as JSON in UTF-8: {error}"])
    faults = {key: fault for key in written if (fault := _fault(key, written[key], english))}
    usable = {key: sentence for key, sentence in written.items() if key not in faults}
    # A language has its own plural forms, or none. So English's are needed only with English's sentence.
    lacking = {key: english[key] for key in english if PLURAL.sub("", key) not in usable}
    missing = [key for key in lacking if key not in written]
    return Translation(lacking | usable, missing, [f"{key}: {fault}" for key, fault in faults.items()])


def _read(path: Traversable) -> dict[str, str]:
    words = json.loads(path.read_bytes()) if path.is_file() else {}
    if not isinstance(words, dict):
        raise ValueError("it must be one object, in braces")
    return words


def _fault(key: str, sentence: object, english: dict[str, str]) -> str | None:
    """Says why a sentence cannot take the place of the English one, if it cannot."""
    model = english.get(key, english.get(PLURAL.sub("", key)))
    if model is None:
        return "English has no such sentence"
    if not isinstance(sentence, str):
        return "a sentence must be in quotes"
    if re.search("[{}]", PLACEHOLDER.sub("", sentence)):
        return "a brace belongs to no placeholder"
    own, wanted = (set(PLACEHOLDER.findall(each)) for each in (sentence, model))
    if (own ^ wanted) - (NUMBERS if PLURAL.search(key) else set()):
        return f"it has {_listed(own)}, where English has {_listed(wanted)}"
    return None


def _listed(placeholders: set[str]) -> str:
    return " ".join(f"{{{name}}}" for name in sorted(placeholders)) or "no placeholder"
