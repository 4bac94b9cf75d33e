"""Joins what two devices, or two players, have solved of the puzzles, and their stars."""

from itertools import zip_longest

from reefloch.games import RULESETS
from reefloch.protocol import limits
from reefloch.protocol.players.progress import AddProgress, DealResult, Mistakes, Progress, ReviewedGame
from reefloch.tables.log.challenges import Award


def joined(one: Progress, other: Progress | AddProgress) -> Progress:
    """Returns the progress of both. A puzzle that either solved is solved, and a mistake mended is gone."""
    mistakes = one.mistakes | other.mistakes
    for replay in one.mistakes.keys() & other.mistakes.keys():
        left = [event for event in one.mistakes[replay].events if event in other.mistakes[replay].events]
        mistakes[replay] = Mistakes(events=left, at=one.mistakes[replay].at)
    latest = sorted(mistakes.items(), key=lambda each: each[1].at)[-limits.GAMES_WITH_MISTAKES :]
    solved = list(dict.fromkeys([*one.solved, *other.solved]))[: limits.SOLVED_PUZZLES]
    return Progress(
        solved=solved,
        daily=max(one.daily, other.daily),
        mistakes=dict(latest),
        stars=_joined_stars(one.stars, other.stars),
        deals=_joined_deals(one.deals, other.deals),
        begun_deals=sorted({*one.begun_deals, *other.begun_deals})[-limits.BEGUN_DEALS_KEPT :],
        reviews=_latest_reviews(other.reviews | one.reviews),
    )


def awarded(progress: Progress, game: str, award: Award) -> Progress:
    """Returns the progress with a challenge's stars, or with a day's result unless it has one."""
    if award.number:
        stars = _joined_stars(progress.stars, {game: [0] * (award.number - 1) + [award.stars]})
        return progress.model_copy(update={"stars": stars})
    first = {award.day or 0: DealResult(stars=award.stars, score=award.score)}
    return progress.model_copy(update={"deals": _joined_deals(first | progress.deals, {})})


def _joined_stars(one: dict[str, list[int]], other: dict[str, list[int]]) -> dict[str, list[int]]:
    return {
        game: [a | b for a, b in zip_longest(one.get(game, []), other.get(game, []), fillvalue=0)]
        for game in RULESETS
        if game in one or game in other
    }


def _joined_deals(one: dict[int, DealResult], other: dict[int, DealResult]) -> dict[int, DealResult]:
    """Returns the days of both. Of two tries at one day the worse stands, or a second would be worth it."""
    deals = one | other
    for day in one.keys() & other.keys():
        deals[day] = min(one[day], other[day], key=lambda each: (each.stars, each.score))
    return {day: deals[day] for day in sorted(deals)[-limits.DEALS_KEPT :]}


def _latest_reviews(reviews: dict[str, ReviewedGame]) -> dict[str, ReviewedGame]:
    in_order = sorted(reviews, key=lambda digest: (reviews[digest].at, digest))
    by_game = ([digest for digest in in_order if reviews[digest].game == game] for game in RULESETS)
    return {digest: reviews[digest] for digests in by_game for digest in digests[-limits.RECENT_REVIEWS :]}
