"""Every language has every sentence. tsc checks the keys that the page names."""

import json
import re
from typing import get_args

import pytest

from reefloch.bots import LEVELS, bot_name
from reefloch.protocol.fields import Avatar
from tests.support import ROOT

PACKAGE = ROOT / "src" / "reefloch"
WEB = PACKAGE / "web"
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


def test_every_bot_and_level_has_a_name():
    wanted = {f"bot.{bot_name(seat)}" for seat in range(6)} | {f"level.{level}" for level in LEVELS}
    assert wanted <= {*words(WEB / "locales"), *words(PACKAGE / "tables" / "locales")}


def test_every_avatar_has_a_name_and_a_picture():
    pictures = (WEB / "avatars.svg").read_text(encoding="utf-8")
    for avatar in get_args(Avatar):
        assert f"avatar.{avatar}" in words(WEB / "locales")
        assert f'id="avatar-{avatar}"' in pictures
