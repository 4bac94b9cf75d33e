"""Every language has every sentence, and every sentence is used."""

import json
import re

import pytest

from reefloch.bots import LEVELS, bot_name
from reefloch.games import RULESETS
from reefloch.games.snorkeling.presentation.notation import CARD_NAMES, COLOUR_LETTERS
from tests.support import ROOT

PACKAGE = ROOT / "src" / "reefloch"
WEB = PACKAGE / "web"
FOLDERS = sorted(PACKAGE.rglob("locales"))
VARIANT = re.compile(r"\.(one|hidden|help)$")
by_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: str(path.parent.relative_to(PACKAGE)))


def words(folder, language="en"):
    return json.loads((folder / f"{language}.json").read_text(encoding="utf-8"))


def source(folder, pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in folder.rglob(pattern))


def fields(sentence):
    return set(re.findall(r"\{(\w+)", sentence))


@by_folder
@pytest.mark.parametrize("language", ["ja", "de"])
def test_a_translation_has_every_key_with_the_same_fields_and_lines(folder, language):
    english, translated = words(folder), words(folder, language)
    singulars = {key for key in english if key.endswith(".one") and language == "ja"}
    assert set(translated) | singulars == set(english)
    for key, sentence in translated.items():
        assert fields(sentence) == fields(english[key]), key
        assert sentence.count("\n") == english[key].count("\n"), key


def known_to(folder):
    """The keys that a script in `folder` can look up."""
    games = [name for name in RULESETS if folder == WEB / "games" / name]
    shared = [WEB, PACKAGE / "core", PACKAGE / "tables"]
    if games:
        own = [{*words(folder / "locales"), *words(PACKAGE / "games" / games[0] / "locales")}]
    else:  # what every game has
        own = [known_to(WEB / "games" / name) for name in RULESETS]
    return set.intersection(*own).union(*(words(each / "locales") for each in shared))


@pytest.mark.parametrize(
    "folder", sorted({path.parent for path in WEB.rglob("*.js")}), ids=lambda path: path.name
)
def test_every_key_that_a_script_names_exists(folder):
    scripts = "\n".join(path.read_text(encoding="utf-8") for path in folder.glob("*.js"))
    named = set(re.findall(r'\b(?:t|say)\(\s*"([\w.]+)"', scripts))
    prefixes = {key.split(".")[0] for key in known_to(folder)}
    named |= {key for key in re.findall(r'"(\w+\.[\w.]+)"', scripts) if key.split(".")[0] in prefixes}
    assert named or folder.name in ("dom", "games", "net", "storage", "web")
    assert {key for key in named - known_to(folder) if not key.endswith((".js", ".svg", ".legal"))} == set()


@by_folder
def test_every_key_is_used(folder):
    """A key is spelled out in the source, or else built from a prefix and a name that are."""
    code = source(PACKAGE, "*.py") + source(WEB, "*.js")
    sentences = " ".join(sentence for each in FOLDERS for sentence in words(each).values())
    names = {quoted or label for quoted, label in re.findall(r'"(\w+)"|\b(\w+):', code)}
    names |= {*CARD_NAMES, *COLOUR_LETTERS, *"012345"}

    def is_used(key):
        prefix, _, rest = key.partition(".")
        built = re.search(rf'[`"]{prefix}\.\$?\{{', code) or prefix in fields(sentences)
        return any(form in code for form in (f'"{key}"', f"'{key}'", f".{key}")) or (
            built and rest.split(".")[0] in names
        )

    assert [key for key in words(folder) if not is_used(VARIANT.sub("", key))] == []


def test_every_bot_and_level_has_a_name():
    wanted = {f"bot.{bot_name(seat)}" for seat in range(6)} | {f"level.{level}" for level in LEVELS}
    assert wanted <= set(words(WEB / "locales"))
