"""Measures how costs depend on a game's length, and how start-up depends on the number of stored tables."""

import asyncio
import random
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from benchmarks.server.clients import SEATS, TableClients
from reefloch import Game, new_game
from reefloch.protocol.fields import new_key
from reefloch.protocol.http import call
from reefloch.server.storage import find_database
from reefloch.server.storage.logs import insert_entries
from reefloch.tables.log import entries as e
from reefloch.tables.storage import Append
from testbed.server import ServerProcess

GAME = "snorkeling"  # the one whose games can be long
OPTIONS = {"target": 99}
KEYS = [new_key() for _ in range(SEATS)]
# Rounds in which the divers only end their turns are all alike. The two positions are whole rounds apart, so
# they differ only in the length of their history.
ROUND = 21 + 2 * 54 + SEATS
EARLY, LATE = 22, 22 + 15 * ROUND


def game_at(events: int) -> Game:
    """Returns a game in which every diver has only ended turns, until it has so many events."""
    game = new_game(GAME, SEATS, seed=1, target=OPTIONS["target"])
    while len(game.events) < events:
        game.apply("end")
    return game


def log_of(game: Game, code: str) -> list[e.Entry]:
    """Returns the log of a table of four people who have played `game`."""
    seats = [e.Seat(name=f"P{seat}", digest=e.digest(key), player=key) for seat, key in enumerate(KEYS)]
    created = e.Created(game=GAME, rules=1, code=code, host="", start_when_full=True)
    played = [e.Played(events=[event]) for event in game.events]
    return [created, e.Arranged(seats=seats, options=dict(OPTIONS), timer=None), *played]


def store(folder: Path, logs: Sequence[list[e.Entry]]) -> ServerProcess:
    """Writes the logs into a new database, and returns a server for it that is not yet started."""
    server = ServerProcess(folder)
    with find_database(server.database).opened() as engine, engine.begin() as connection:
        insert_entries([Append(f"table{n}", 1, log, 0.0) for n, log in enumerate(logs)], connection)
    return server


def report(what: str, small: list[float], large: list[float]) -> None:
    first, last = median(small), median(large)
    print(f"  {what:<56}{last / first:6.2f}x ({first * 1e6:,.1f} us, then {last * 1e6:,.1f})")


def read_position(game: Game) -> object:
    """Reads what every bot needs for a move."""
    view = game.view(game.to_move)
    return view.as_dict(), view.legal_moves


def engine(what: str, action: Callable[[Game], object], turns: int, repeats: int) -> None:
    """Reports the CPU time of an action early and late in a game. Each turn repeats it on a fresh copy."""
    times: dict[int, list[float]] = {EARLY: [], LATE: []}
    games = {events: game_at(events) for events in times}
    for game in games.values():
        game.view(0).facts  # noqa: B018  (narrates the history once, as reading it every turn would have)
    for _ in range(turns):
        for events, game in games.items():
            twin, start = game.copy(), process_time()
            for _ in range(repeats):
                action(twin)
            times[events].append((process_time() - start) / repeats)
    report(f"{what}, event {LATE} against {EARLY}", times[EARLY], times[LATE])


async def served_moves(folder: Path, pairs: int) -> None:
    """Reports the time from a move to its last update, early and late in a game."""
    games = [game_at(EARLY), game_at(LATE)] * pairs
    times: list[list[float]] = [[], []]
    with store(folder, [log_of(game, str(number)) for number, game in enumerate(games)]) as server:
        tables = [TableClients([server.url], f"table{number}") for number in range(len(games))]
        for table in tables:
            await table.sit(KEYS, ask_for_seats=False)
        for _ in range(40):
            for number, table in enumerate(tables):
                start = perf_counter()
                await table.move(random.Random(), "end")
                times[number % 2].append(perf_counter() - start)
        await asyncio.gather(*(table.leave() for table in tables))
    report(f"a served move, event {LATE} against {EARLY}", *times)


def start_up(folders: list[Path], many: int, turns: int) -> None:
    """Reports the time until a server answers, with 10 stored tables and with `many`."""
    created, arranged, *_ = log_of(game_at(EARLY), "")
    dealt = e.Played(events=game_at(EARLY).events)
    servers = [
        store(folder, [[created.model_copy(update={"code": str(n)}), arranged, dealt] for n in range(tables)])
        for folder, tables in zip(folders, (10, many), strict=True)
    ]
    times: list[list[float]] = [[], []]
    for _ in range(turns):
        for server, own in zip(servers, times, strict=True):
            start = perf_counter()
            with server:
                call(f"{server.url}healthz")
                own.append(perf_counter() - start)
    report(f"start-up, {many:,} tables against 10", *times)


def engine_costs(turns: int) -> None:
    engine("a move", lambda game: game.apply("end"), turns, repeats=40)
    engine("a view's position and moves", read_position, turns, repeats=40)
    engine("a view's events", lambda game: game.view(0).events, turns // 10, repeats=3)
    engine("a view's facts", lambda game: game.view(0).facts, turns // 10, repeats=3)


def run(full: bool) -> None:
    engine_costs(2000 if full else 300)
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(tempfile.mkdtemp(dir=scratch)) for _ in range(3)]
        asyncio.run(served_moves(folders[0], 10 if full else 1))
        start_up(folders[1:], *((100_000, 9) if full else (5000, 1)))
