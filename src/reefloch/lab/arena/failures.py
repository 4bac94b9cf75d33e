"""Tells a user how their bot failed, and how to reproduce the failure."""

import itertools
from pathlib import Path

from reefloch.core.errors import InvalidOptions
from reefloch.core.records.record_file import write_record
from reefloch.lab.arena.tournament import ArenaOutcome, BotTournament


def report_failure(tournament: BotTournament, outcome: ArenaOutcome, folder: Path) -> InvalidOptions:
    """Saves the game up to the failure under an unused file name, and returns the error to raise."""
    record = tournament.record(outcome)
    seat = record.referee.state.to_move
    name = tournament.entrants[tournament.seating(outcome.number)[seat]].name
    path = next(path for n in itertools.count(1) if not (path := folder / f"failure-{n}.json").exists())
    try:
        write_record(path, record)
        saved = f"{path} stops just before that move of seat {seat}"
    except OSError as error:
        saved = f"Its record could not be saved ({error.strerror})"
    again = f". To play that game again: --seed {tournament.seed} --first {outcome.number + 1} --games 1"
    return InvalidOptions(f"{name} {outcome.failure}. {saved}{'' if tournament.is_study else again}")
