"""Generates the constants and the sentence keys that the page shares with Python, for page_types.py."""

import json
from pathlib import Path
from typing import get_args

from reefloch.bots.names import NAMES
from reefloch.coach.judge import SMALLEST_LOSS
from reefloch.core.records import record_file
from reefloch.core.records.record import BACKUP_KIND
from reefloch.offline import backup
from reefloch.protocol import fields, limits
from reefloch.tables.commands.lobby import STAND_IN

PACKAGE = Path(__file__).parents[1] / "src" / "reefloch"
FOLDER = PACKAGE / "web" / "generated"
BANNER = "// `make types` generates this file from {source}: do not edit it.\n\n"
LIMITS = (
    "BEGUN_DEALS_KEPT",
    "CHALLENGES",
    "CHAT_KEPT",
    "CHAT_LENGTH",
    "DEALS_KEPT",
    "DEALS_PER_REQUEST",
    "GAMES_WITH_MISTAKES",
    "KEYS_PER_SOCKET",
    "LONGEST_TURN_AMONG_STRANGERS",
    "MISTAKES_PER_GAME",
    "NAME_LENGTH",
    "OFFLINE_GAME_BYTES",
    "PASSPHRASE_LENGTH",
    "PEOPLE_MET",
    "PLAYERS_PER_DEVICE",
    "RECENT_REVIEWS",
    "REVIEWS_PER_REQUEST",
    "ROUNDS",
    "SEATS_PER_CLAIM",
    "SOLVED_PER_REQUEST",
    "STARS",
    "TABLES_PER_SUMMARY",
)


def constants() -> str:
    """Returns a module with the limits that the page keeps to, the avatars and the bots' names."""
    values = {name: getattr(limits, name) for name in LIMITS} | {
        "RECORD_BYTES": record_file.MOST_BYTES,
        "BACKUP_BYTES": backup.MOST_MEGABYTES * 1_000_000,
        "BACKUP_FORMAT": backup.FORMAT,
        "BACKUP_KIND": BACKUP_KIND,
        "FORMER_PLAYER": fields.FORMER_PLAYER,
        "PHRASES": get_args(fields.Phrase),
        "SMALLEST_LOSS": SMALLEST_LOSS,
        "STAND_IN": STAND_IN,
    }
    lines = [f"export const {name} = {json.dumps(value)};\n" for name, value in values.items()]
    avatars = f"export const AVATARS = /** @type {{const}} */ ({json.dumps(get_args(fields.Avatar))});\n"
    bots = f"/** @type {{Record<string, string[]>}} */\nexport const BOT_NAMES = {json.dumps(NAMES)};\n"
    return BANNER.format(source="reefloch.protocol") + "".join(lines) + avatars + bots


def sentence_keys() -> str:
    """Returns a declaration of the key of every English sentence."""
    keys = {key for path in PACKAGE.rglob("locales/en.json") for key in json.loads(path.read_bytes())}
    union = "".join(f"\n  | {json.dumps(key)}" for key in sorted(keys))
    return BANNER.format(source="the locales folders") + f"export type SentenceKey ={union};\n"


def generate() -> dict[Path, str]:
    """Returns the text of each generated file."""
    return {FOLDER / "constants.js": constants(), FOLDER / "sentences.d.ts": sentence_keys()}
