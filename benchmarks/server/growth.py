"""What must not grow: a move or a view with the game's length, and start-up with the stored tables."""

import asyncio
import random
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.server.clients import SEATS, TableClients
from reefloch import Game, new_game
from reefloch.protocol.fields import new_key
from reefloch.protocol.http import call
from reefloch.server.storage import find_database
from reefloch.server.storage.store import insert_entries
from reefloch.tables.log import entries as e
from reefloch.tables.ports import Append
from testbed.server import ServerProcess

GAME = "snorkeling"  # the one whose games can be long
OPTIONS = {"target": 99}
KEYS = [new_key() for _ in range(SEATS)]
# Divers who only end their turns go through rounds that are all alike, so these two positions are too.
ROUND = 21 + 2 * 54 + SEATS
EARLY, LATE = 22, 22 + 15 * ROUND


def game_at(events: int) -> Game:
    game = new_game(GAME, SEATS, seed=1, target=OPTIONS["target"])
    while len(game.events) < events:
        game.apply("end")
    return game


def log_of(game: Game, code: str) -> list[e.Entry]:
    seats = [e.Seat(name=f"P{seat}", digest=e.digest(key)) for seat, key in enumerate(KEYS)]
    created = e.Created(game=GAME, rules=1, code=code, host="", start_when_full=True)
    played = [e.Played(events=[event]) for event in game.events]
    return [created, e.Arranged(seats=seats, options=dict(OPTIONS), timer=None), *played]


def store(folder: Path, logs: Sequence[list[e.Entry]]) -> ServerProcess:
    server = ServerProcess(folder)
    with find_database(server.database).opened() as engine, engine.begin() as connection:
        insert_entries([Append(f"table{n}", 1, log, 0.0) for n, log in enumerate(logs)], connection)
    return server


def report(what: str, small: list[float], large: list[float]) -> None:
    print(f"  {what:<44}{median(large) / median(small):.2f}x ({median(small) * 1e6:,.1f} us at first)")


def engine(what: str, action: Callable[[Game], object], turns: int) -> None:
    times: dict[int, list[float]] = {EARLY: [], LATE: []}
    games = {events: game_at(events) for events in times}
    for _ in range(turns):
        for events, game in games.items():
            twin, start = game.copy(), perf_counter()
            for _ in range(40):
                action(twin)
            times[events].append((perf_counter() - start) / 40)
    report(f"{what}, event {LATE} against {EARLY}", times[EARLY], times[LATE])


async def served_moves(folder: Path, pairs: int) -> None:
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


def run(full: bool) -> None:
    turns = 2000 if full else 300
    engine("a move", lambda game: game.apply("end"), turns)
    engine("a view", lambda game: game.view(0), turns)
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(tempfile.mkdtemp(dir=scratch)) for _ in range(3)]
        asyncio.run(served_moves(folders[0], 10 if full else 1))
        start_up(folders[1:], *((100_000, 9) if full else (5000, 1)))
