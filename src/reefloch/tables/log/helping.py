"""Says how large a helping hand is, and to whom a rematch offers one."""

from collections.abc import Mapping

from reefloch.core.contract.ruleset import Ruleset
from reefloch.protocol.fields import HEAD_START
from reefloch.tables.log.entries import ERASED
from reefloch.tables.log.table import Table


def usual_head_start(ruleset: Ruleset, players: int, options: Mapping[str, object]) -> int:
    """Returns the points of a helping hand under these rules, or raises InvalidOptions."""
    _, checked = ruleset.check(players, options)
    return ruleset.head_start(checked) if ruleset.head_start else 0


def head_start_at(table: Table) -> int:
    """Returns the points of a helping hand under a table's rules."""
    return table.ruleset.head_start(table.referee.options) if table.ruleset.head_start else 0


def far_behind(table: Table) -> list[int]:
    """Returns the people's seats that lost a whole game by a head start, or by half the leader's points.

    Only points that were won in play count, so a head start never makes its holder's rivals far behind.
    """
    is_played_out = table.status == "over" and not (table.ending or table.practice or table.tournament)
    if table.among_strangers or not (is_played_out and (usual := head_start_at(table))):
        return []
    scores = table.referee.state.scores
    given = table.referee.options.get(HEAD_START, [0] * len(scores))
    best = max(score - points for score, points in zip(scores, given, strict=True))
    return [
        number
        for number, (seat, score) in enumerate(zip(table.seats, scores, strict=True))
        if seat.digest
        and not seat.digest.startswith(ERASED)  # a bot has a deleted player's seat in a rematch
        and not (seat.helped or seat.head_start or number in table.roster.resigned)
        and best - score >= max(1, min(usual, best / 2))
    ]
