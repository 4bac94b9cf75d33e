"""Counts a tournament's repeated meetings, beside those of random seating."""

from random import Random
from statistics import fmean

from reefloch.players.clubs.seating import meetings_at
from reefloch.players.clubs.tournament import Tournament

EVENINGS = [(16, 3), (64, 5)]  # players and rounds
TABLE_SIZE = 4
POINTS = [12.0, 8.0, 4.0, 0.0]


def repeats(tables: list[list[str]]) -> int:
    return sum(count - 1 for count in meetings_at(tables).values())


def seated(people: list[str], rounds: int, rng: Random) -> list[list[str]]:
    """Returns the tables of a tournament in which chance decides every place."""
    tournament = Tournament(
        game="", options={}, timer=None, planned=rounds, table_size=TABLE_SIZE, present=people
    )
    for _ in range(rounds):
        tournament.start_round(dict(zip(people, people, strict=True)), 2, rng)
        for table in tournament.rounds[-1]:
            table.points = rng.sample(POINTS, TABLE_SIZE)
    return [table.people for tables in tournament.rounds for table in tables]


def shuffled(people: list[str], rounds: int, rng: Random) -> list[list[str]]:
    orders = [rng.sample(people, len(people)) for _ in range(rounds)]
    return [
        order[start : start + TABLE_SIZE] for order in orders for start in range(0, len(order), TABLE_SIZE)
    ]


def run(full: bool) -> None:
    count, rng = 200 if full else 20, Random(1)
    for players, rounds in EVENINGS:
        people = [str(each) for each in range(players)]
        ours, random = (
            [repeats(way(people, rounds, rng)) for _ in range(count)] for way in (seated, shuffled)
        )
        print(
            f"  {players} players, {rounds} rounds, {count} evenings: {fmean(ours):.2f} repeated meetings"
            f" (at most {max(ours)}), and {fmean(random):.1f} with random seating"
        )
