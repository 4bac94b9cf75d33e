"""Opens a player's tables for challenges and daily deals."""

import secrets
from functools import partial

from reefloch.core.contract.ruleset import Ruleset
from reefloch.games import find_ruleset
from reefloch.players.career.keys import PLAYER_ID_LENGTH, seat_key_for
from reefloch.players.career.player import Login, keep_seats, log_in
from reefloch.players.documents import UnitOfWork
from reefloch.players.identity.attendance import unfinished_tables
from reefloch.players.identity.seat_keys import take_round_seat
from reefloch.protocol.players.identity import OwnTable
from reefloch.protocol.players.progress import PlayChallenge, PlayDeal
from reefloch.tables.commands.new_tables import challenge_log
from reefloch.tables.log.entries import FixedGame, digest
from reefloch.tables.refusal import refusing_rule_errors, require
from reefloch.tables.service import TableService
from reefloch.voyage.challenges import Challenge, challenges_of, deal_of

DAY_SECONDS = 86_400
TABLE_ID_LENGTH = 16


async def play_challenge(tables: TableService, body: PlayChallenge) -> OwnTable:
    """Opens a new table for a challenge."""
    login = await log_in(UnitOfWork(tables.runtime.storage.documents), body.key)
    with refusing_rule_errors():
        ruleset = find_ruleset(body.game)
        challenge = challenges_of(ruleset)[body.number - 1]
    return await _open(tables, login, _new_id(), ruleset, challenge, _fixed(challenge, number=body.number))


async def play_deal(tables: TableService, body: PlayDeal) -> OwnTable:
    """Opens the table of a player's first try at a day's deal or, once that has ended, one for practice.

    The first try's id follows from the player and the day, so every device and every tap finds the same one.
    A try that is under way in a device's own engine can go on only there.
    """
    login = await log_in(UnitOfWork(tables.runtime.storage.documents), body.key)
    progress = login.player.progress
    has_ended = body.day in progress.deals
    is_practice = body.again and has_ended
    # No time zone's date is more than a day from Greenwich's.
    require(is_practice or abs(body.day - tables.runtime.clock.date() // DAY_SECONDS) <= 1, "wrong_date")
    first_id = first_try_id(login.key, body.day)
    begun = None if has_ended else await _first_try_under_way(tables, login, body.day)
    require(has_ended or begun or body.day not in progress.begun_deals, "deal_begun_elsewhere")
    if begun and begun != first_id:  # with a key that the server's owner has added, or the other way round
        session = await tables.manager.open(begun)
        return OwnTable(
            id=begun, key=await take_round_seat(tables.runtime.storage.documents, body.key, session, 0)
        )
    ruleset, challenge = deal_of(body.day)
    fixed = _fixed(challenge, day=body.day, counts=not is_practice)
    return await _open(tables, login, _new_id() if is_practice else first_id, ruleset, challenge, fixed)


def first_try_id(key: str, day: int) -> str:
    """Returns the id of the table for a player's first try at a day's deal."""
    return digest(f"deal of day {day} for {key[:PLAYER_ID_LENGTH]}")[:TABLE_ID_LENGTH]


async def _first_try_under_way(tables: TableService, login: Login, day: int) -> str | None:
    unfinished = await tables.manager.snapshots(await unfinished_tables(tables, login.player.person.ids))
    return next((each.id for each in unfinished if each.day == day), None)


def _new_id() -> str:
    return secrets.token_hex(TABLE_ID_LENGTH // 2)


def _fixed(challenge: Challenge, **more: int) -> FixedGame:
    kept = {"name": challenge.name, "rivals": challenge.rivals, "goals": challenge.goals}
    return FixedGame.model_validate({**kept, "seed": challenge.seed, **more})


async def _open(
    tables: TableService,
    login: Login,
    table_id: str,
    ruleset: Ruleset,
    challenge: Challenge,
    fixed: FixedGame,
) -> OwnTable:
    """Makes a table unless it is there, and keeps the key to its seat with the player."""
    seat_key = login.seat_keys().get(table_id) or seat_key_for(login.key, table_id)
    make_log = partial(challenge_log, challenge.start(ruleset), fixed, seat_key, login.player.person)
    await tables.manager.open_or_create(table_id, make_log)
    await keep_seats(tables.runtime.storage.documents, login.key, {table_id: seat_key})
    return OwnTable(id=table_id, key=seat_key)
