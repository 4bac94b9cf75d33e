"""Adds results to players' records, and works a record out again from its results."""

from collections.abc import Iterable

from reefloch.games import RULESETS
from reefloch.players.career.player import Player, find_players
from reefloch.players.career.progress import awarded
from reefloch.players.career.ratings import Skill, bot_skills
from reefloch.players.career.tally import PlayerResult, Tally
from reefloch.players.documents import UnitOfWork, with_pauses
from reefloch.tables.log.outcome import Outcome, Share

OUT_OF_ORDER_SECONDS = 60  # games that end within so long of each other may count in either order


async def add_to_careers(unit: UnitOfWork, outcome: Outcome) -> None:
    """Gives each player of an outcome their result, which counts once for each table."""
    if outcome.result.game not in RULESETS:  # a plug-in's game, which the page could not show
        return
    players = await find_players(unit, {*outcome.players, *(share.player for share in outcome.shares)})
    rivals = [players.get(id or "") for id in outcome.players]
    game = outcome.result.game
    if outcome.award and (challenger := rivals[0]):
        challenger.progress = awarded(challenger.progress, game, outcome.award)
    skills = [
        bot_skills(game).get(level, Skill()) if level else rival.tally.skill(game) if rival else Skill()
        for rival, level in zip(rivals, outcome.levels, strict=True)
    ]
    for share in sorted(outcome.shares, key=_worst_first):  # merged players may have had two seats
        if player := players.get(share.player):
            played = PlayerResult(
                **dict(share.result),
                seat=share.seat,
                rivals=[rival.id if rival else None for rival in rivals],
                skills=skills.copy() if share.rated else None,
                counts=share.counts,
                excused=share.excused,
                shared_seat=share.shared_seat,
                offline=outcome.offline,
                unfinished=not outcome.is_final,
            )
            await _add(unit, player, played)


def _worst_first(share: Share) -> tuple[bool, bool, int]:
    return not share.rated, share.excused, -share.result.seats[share.seat].place


async def _add(unit: UnitOfWork, player: Player, played: PlayerResult) -> None:
    body = await unit.result_body(player, played.table)
    stored = PlayerResult.model_validate_json(body) if body else None
    # Merged players may have had two parts in one game. Resigning the lesser must not keep the other out.
    if stored and not (stored.unfinished and _precedence(played) < _precedence(stored)):
        if stored.unfinished and stored.seat == played.seat:  # the loss stands, and gains the final scores
            update = {"seats": played.seats, "rivals": played.rivals, "unfinished": played.unfinished}
            unit.put_result(player, stored.model_copy(update=update))
        return
    joined = player.unrated_wins.pop(played.table, None)
    played.unrated_by = joined if played.won else None
    if stored:
        unit.put_result(player, played)
        await recount(unit, player)
    else:
        player.tally_is_current &= played.at > player.tally.latest - OUT_OF_ORDER_SECONDS
        count(player, played)
        unit.put_result(player, played)


def _precedence(played: PlayerResult) -> tuple[bool, bool, bool]:
    """Ranks two results of one game: a player's own before a copy, then a rated one, then one that counts."""
    return bool(played.source), not played.skills, played.excused


def count(player: Player, played: PlayerResult) -> None:
    """Adds a result to a player's totals, and notes in it their skill before and what it earned."""
    if played.skills:
        played.skills[played.seat] = player.tally.skill(played.game)
    played.earned = player.tally.add(played)


async def recount(unit: UnitOfWork, player: Player) -> None:
    """Works out a player's totals and ratings again, from all their results in the order of their dates."""
    before, player.tally, player.tally_is_current = player.tally, Tally(), True
    async for played in with_pauses(await unit.results_of(player, PlayerResult)):
        stored = played.model_copy(deep=True)
        count(player, played)
        if played != stored:
            unit.put_result(player, played)
    for game, tally in player.tally.games.items():  # a rival may have a newer name than their last result has
        for key in tally.rivals.keys() & (before.games[game].rivals if game in before.games else ()):
            tally.rivals[key].name = before.games[game].rivals[key].name


def worst_of_each_game(results: Iterable[PlayerResult]) -> list[PlayerResult]:
    """Returns one result for each table: a player's own before a copy, and then the worst."""
    ranked = sorted(results, key=lambda each: (*_precedence(each), -each.seats[each.seat].place))
    return list({each.played_table: each for each in reversed(ranked)}.values())
