"""Joins what two devices, or two players, have solved of the puzzles."""

from reefloch.protocol import limits
from reefloch.protocol.players import AddProgress, Mistakes, Progress


def joined(one: Progress, other: Progress | AddProgress) -> Progress:
    """Returns the progress of both. A puzzle that either solved is solved, and a mistake mended is gone."""
    mistakes = one.mistakes | other.mistakes
    for replay in one.mistakes.keys() & other.mistakes.keys():
        left = [event for event in one.mistakes[replay].events if event in other.mistakes[replay].events]
        mistakes[replay] = Mistakes(events=left, at=one.mistakes[replay].at)
    latest = sorted(mistakes.items(), key=lambda each: each[1].at)[-limits.GAMES_WITH_MISTAKES :]
    solved = list(dict.fromkeys([*one.solved, *other.solved]))[: limits.SOLVED_PUZZLES]
    return Progress(solved=solved, daily=max(one.daily, other.daily), mistakes=dict(latest))
