"""Every language has every sentence, and every sentence is used."""

import json
import re

import pytest

from reefloch.bots import LEVELS, bot_name
from reefloch.games import RULESETS
from tests.support.used_keys import PACKAGE, WEB, used_keys

FOLDERS = sorted(PACKAGE.rglob("locales"))
by_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: str(path.parent.relative_to(PACKAGE)))


def words(folder, language="en"):
    return json.loads((folder / f"{language}.json").read_text(encoding="utf-8"))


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
    games = [name for name in RULESETS if folder.is_relative_to(WEB / "games" / name)]
    shared = [WEB, PACKAGE / "core", PACKAGE / "tables"]
    if games:
        own = [
            {*words(WEB / "games" / games[0] / "locales"), *words(PACKAGE / "games" / games[0] / "locales")}
        ]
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
    assert named or folder.name in ("dom", "games", "net", "storage", "web", "workers")
    assert {key for key in named - known_to(folder) if not key.endswith((".js", ".svg", ".legal"))} == set()


def unused(folder, sentences):
    """Returns the keys of `sentences` that nothing could look up, if they were in that folder's catalogue."""
    used = used_keys(folder.parent.name if folder.parent.name in RULESETS else None)

    def is_variant_in_use(key):
        base, _, variant = key.rpartition(".")
        named = fields(sentences.get(base, "")) if base in used else set()
        if variant == "one":
            return bool(named & {"count", "points"})
        return variant == "hidden" and fields(sentences[key]) < named

    return [key for key in sentences if key not in used and not is_variant_in_use(key)]


@by_folder
def test_every_key_is_used(folder):
    assert unused(folder, words(folder)) == []


@by_folder
def test_invented_keys_are_reported(folder):
    """Each is made of a prefix in use and a word that the source has somewhere."""
    invented = ["refusal.seat", "fact.name", "level.game", "option.players", "reason.code", "prompt.over"]
    invented += ["fact.game_ended.help", "menu.one", "menu.hidden", "click", "seat"]
    assert unused(folder, words(folder) | dict.fromkeys(invented, "Words")) == invented


def test_one_games_keys_do_not_count_for_another():
    folder = PACKAGE / "games" / "lochness" / "locales"
    borrowed = ["fact.beached", "refusal.own_pile", "board.deck"]
    assert unused(folder, words(folder) | dict.fromkeys(borrowed, "Words")) == borrowed


def test_every_bot_and_level_has_a_name():
    wanted = {f"bot.{bot_name(seat)}" for seat in range(6)} | {f"level.{level}" for level in LEVELS}
    assert wanted <= {*words(WEB / "locales"), *words(PACKAGE / "tables" / "locales")}
