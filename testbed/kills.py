"""Disrupts a server while games are played on it, and checks that it stored exactly what it acknowledged."""

import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from threading import Event

from reefloch import CHANCE, make_bot, new_game
from reefloch.client import Seat, create_table, join
from reefloch.games import RULESETS
from reefloch.protocol.http import call
from reefloch.protocol.links import Link
from testbed.club import Club, Played, retried
from testbed.server import ServerProcess

PEOPLE, BOTS = 2, {2: "easy", 3: "medium"}
TABLES_AT_ONCE = 4


@dataclass
class Tally:
    """Counts what was played during a disruption, and what went wrong."""

    games: int = 0
    tournament_games: int = 0  # of those
    acknowledged: int = 0
    mismatched_seats: int = 0  # whose stored moves are not exactly the acknowledged ones
    miscounted_members: int = 0  # of the club, whose results were not each counted once


def play_through(url: str, trouble: Callable[[], object]) -> Tally:
    """Plays games and tournaments while `trouble` runs, finishes them, and checks what was stored."""
    names, enough = list(RULESETS) * TABLES_AT_ONCE, Event()
    club = Club(url, _play_seat)
    with ThreadPoolExecutor(TABLES_AT_ONCE + 1) as pool:
        tables = [pool.submit(_keep_playing, url, name, enough) for name in names[:TABLES_AT_ONCE]]
        tables.append(pool.submit(_keep_holding_tournaments, club, enough))
        try:
            trouble()
        finally:
            enough.set()
        tally = _check(url, [game for table in tables for game in table.result()])
    tally.tournament_games, tally.miscounted_members = len(club.games), club.miscounted_members()
    return tally


def play_through_kills(folder: Path, kills: int, database: str | None = None) -> Tally:
    """Starts a server, and plays while killing and restarting it at random moments."""

    def kill_again_and_again() -> None:
        rng = random.Random(1)
        for _ in range(kills):
            time.sleep(rng.uniform(0.7, 1.6))  # long enough for most clients to be back
            server.kill()
            server.start()

    with ServerProcess(folder, "--bot-pause", "0.005", database=database) as server:
        tally = play_through(server.url, kill_again_and_again)
        if server.complaints():
            raise RuntimeError(f"the server logged: {server.complaints()}")
        return tally


def _keep_holding_tournaments(club: Club, enough: Event) -> list[Played]:
    """Holds one tournament after another until `enough` is set, and at least one."""
    names = cycle(RULESETS)
    while not (enough.is_set() and club.games):
        club.hold_tournament(next(names))
    return club.games


def _keep_playing(url: str, name: str, enough: Event) -> list[Played]:
    """Plays one game after another until `enough` is set, and at least one."""
    games: list[Played] = []
    while not (enough.is_set() and games):
        with ExitStack() as stack:
            table, seats = retried(partial(_seat_new_table, url, name, stack))
            with ThreadPoolExecutor(PEOPLE) as pool:
                games.append((table, list(pool.map(_play_seat, seats))))
    return games


def _seat_new_table(url: str, name: str, stack: ExitStack) -> tuple[str, list[Seat]]:
    """Makes a table and seats its people until `stack` closes. Returns its id and their seats."""
    invite = create_table(url, name, PEOPLE + len(BOTS), bots=BOTS)
    seats = [stack.enter_context(join(invite, f"Player {number}")) for number in range(PEOPLE)]
    return Link.parse(invite).table, seats


def _play_seat(seat: Seat) -> list[str]:
    bot, acknowledged = make_bot("easy"), []
    while view := seat.wait_for_turn():
        move = bot.choose(view)
        seat.play(move)
        acknowledged.append(move)
    return acknowledged


def _check(url: str, games: list[Played]) -> Tally:
    """Compares each game's stored record with the moves that the server acknowledged."""
    tally = Tally(games=len(games))
    for table, acknowledged in games:
        record = call(f"{url}api/tables/{table}/record")  # refused unless the game is over
        game = new_game(record["game"], record["players"], manual_chance=True, **record["options"])
        stored: dict[int | None, list[str]] = {seat: [] for seat in range(CHANCE, record["players"])}
        for event in record["events"]:
            stored[game.to_move].append(event)
            game.apply(event)
        tally.acknowledged += sum(map(len, acknowledged))
        tally.mismatched_seats += sum(stored[seat] != moves for seat, moves in enumerate(acknowledged))
    return tally
