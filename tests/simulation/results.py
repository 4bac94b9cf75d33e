"""What must hold of the stored results after every step of the simulation."""

from collections import Counter

from reefloch.players.career.player import find_players
from reefloch.players.career.tally import PlayerResult
from reefloch.players.clubs.club import Club, StoredClubResult
from reefloch.players.documents import UnitOfWork
from tests.simulation.people import SORE_LOSER


def counts(played):
    return not (played.stopped or played.practice or played.excused)


class Results:
    """Reads everyone's results, and remembers the rated ones, which must never go away."""

    def __init__(self, storage, people, ledgers):
        self._storage, self._people, self._ledgers = storage, people, ledgers
        self.rated = set()  # of (human, table, whether they won)
        self._last_seen, self._own = None, []

    async def check(self, club_id):
        if (seen := self._all_that_is_read()) != self._last_seen:  # most steps change none of it
            self._last_seen, self._own = seen, await self._read()
            await _assert_club_counts_once(UnitOfWork(self._storage), club_id)
        for human, played in self._own:
            if not played.offline:  # no rival took part in those, and one may be newer than the ledgers
                self._assert_not_imposed(human, played)
        self._assert_offline_games_count_once([each for each in self._own if each[1].offline])
        self._assert_rated_results_stand(_rated_among(self._own))

    async def read_rated(self):
        return _rated_among(await self._read())

    def _all_that_is_read(self):
        results = {owner: dict(own) for owner, own in self._storage._results.items()}
        return dict(self._storage._documents), results, [list(each.player_keys) for each in self._people]

    async def _read(self):
        """Returns each human's results, without the copies that a restore has made."""
        unit, own = UnitOfWork(self._storage), []
        for human in {person.human for person in self._people}:
            ids = set().union(*(person.player_ids for person in self._browsers(human)))
            for player in {each.id: each for each in (await find_players(unit, ids)).values()}.values():
                results = await unit.results_of(player, PlayerResult)
                _assert_each_counts_once(player, results)
                for played in results:
                    _assert_rating_moves_the_right_way(played)
                own += [(human, played) for played in results if not played.source]
        return own

    def _browsers(self, human):
        return [person for person in self._people if person.human == human]

    def _assert_not_imposed(self, human, played):
        """A loss that counts was played by its loser, unless they gave up or the table has a timer."""
        ledger, browsers = self._ledgers[played.table], self._browsers(human)
        if played.won or not counts(played) or ledger.table.timer:
            return
        if any(played.table in person.gave_up_at for person in browsers):
            return
        digests = set().union(*(person.digests(self._ledgers) for person in browsers))
        own = [(turn.digest or turn.bot_for) in digests for turn in ledger.turns if turn.seat == played.seat]
        assert not played.seats[played.seat].left, "a rival made someone forfeit"
        assert all(own[own.index(True) :] if any(own) else own), "a rival had a bot lose for someone"

    def _assert_offline_games_count_once(self, offline):
        counted = Counter(human for human, _ in offline)
        assert set(counted.values()) <= {1}, "an offline game counts twice"
        assert all(counted[each.human] for each in self._people if each.has_sent_a_game), "one was lost"
        assert not any(played.skills for _, played in offline), "an offline game was rated"

    def _assert_rated_results_stand(self, rated):
        # Of the two results that his browsers had at one table, a merge keeps the worse.
        gone = {each for each in self.rated - rated if not (each[0] == SORE_LOSER and each[2])}
        assert not gone, "a rated result went away"
        self.rated = rated
        for table_id, ledger in self._ledgers.items():
            table = ledger.table
            for seat, player in ledger.committed.items() if table.rated else ():
                (human,) = {person.human for person in self._people if player in person.player_ids}
                has_lost = (human, table_id, False) in rated
                if table.ending == "stopped" and not has_lost:
                    willing = (person.agreed_at | person.gave_away_at for person in self._browsers(human))
                    assert table_id in set().union(*willing), "a rated game was stopped over someone's head"
                    bots = {number for number, each in enumerate(table.seats) if each.bot}
                    assert bots <= table.roster.resigned, "a rated game against a bot was stopped"
                elif table.status == "over":
                    assert has_lost or (human, table_id, True) in rated, "a rated game was not rated"
                elif seat in table.roster.resigned and table.seats[seat].player == player:
                    assert has_lost, "a resignation was not stored at once"


def _rated_among(own):
    return {(human, played.table, played.won) for human, played in own if played.skills}


def _assert_each_counts_once(player, results):
    assert len({each.played_table for each in results}) == len(results)
    counted = Counter(each.game for each in results if counts(each))
    assert {game: tally.played for game, tally in player.tally.games.items()} == counted


def _assert_rating_moves_the_right_way(played):
    if played.is_rated:
        change = played.skill_after.mu - played.skills[played.seat].mu
        assert change >= 0 if played.won else change <= 0


async def _assert_club_counts_once(unit, club_id):
    club = await unit.find(Club, club_id)
    results = await unit.results_of(club, StoredClubResult)
    counted = Counter((each.game, member) for each in results if not each.void for member in each.points)
    for member in club.members:
        for game, lines in club.all_time.items():
            assert (lines[member].games if member in lines else 0) == counted[game, member]
