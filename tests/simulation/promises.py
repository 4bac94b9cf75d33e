"""What must hold after every step of the simulation, worked out from the stored logs and documents alone."""

import json
from collections import Counter, defaultdict

from reefloch.players.clubs.club import Club
from reefloch.players.documents import UnitOfWork
from reefloch.players.record.player import Player
from reefloch.tables.log import entries as e
from reefloch.tables.log.reading import parse_entries
from reefloch.tables.log.table import Table

GAME_CHANGES = e.Arranged | e.Played | e.Undone | e.Ended


class Ledger:
    """Follows one stored log, and remembers what each key was allowed to see at each point of it."""

    def __init__(self, table_id, stored):
        self._stored = stored
        dated = parse_entries(stored[:2], 1)
        self.table, self.entries = Table(table_id, dated), [entry for entry, _ in dated]
        self._views = defaultdict(list)  # by `after` and seat: the holder's digest, position and events

    def follow(self):
        table = self.table
        for entry, at in parse_entries(self._stored[table.length :], table.length + 1):
            table.apply(entry, at)
            self.entries.append(entry)
            for seat in (None, *range(len(table.seats))) if table.status != "waiting" else ():
                holder = None if seat is None else table.seats[seat].digest
                position = json.loads(json.dumps(table.position(seat)))
                self._views[table.after, seat].append((holder, position, table.referee.view(seat).events))

    def allows(self, update, keys):
        """Whether a game's update is the view of a seat that one of the keys held then, or the public's."""
        digests = {None} if update["seat"] is None else set(map(e.digest, keys))
        return any(
            holder in digests
            and (position, events[update["first"] :]) == (update["position"], update["events"])
            and all(events[int(index)] == event for index, event in update["revealed"].items())
            for holder, position, events in self._views[update["after"], update["seat"]]
        )

    def holds(self, message):
        """Whether the log has the move, the undo or the line of chat that a message asked for."""
        if message["type"] == "say":
            return any(isinstance(each, e.Said) and each.text == message["text"] for each in self.entries)
        made = next(each for each in self.entries[message["after"] :] if isinstance(each, GAME_CHANGES))
        if message["type"] == "undo":
            return isinstance(made, e.Undone)
        return isinstance(made, e.Played) and made.events[0] == message["move"] and not made.late

    def assert_nothing_acted_twice(self):
        requests = Counter(each.request for each in self.entries if each.request)
        lines = Counter(each.text for each in self.entries if isinstance(each, e.Said))
        assert set((requests | lines).values()) <= {1}


async def assert_each_result_counts_once(storage, tables, players, club_id):
    unit = UnitOfWork(storage)
    for player in (await unit.find_all(Player, players)).values():
        results = [
            json.loads(each.body) for each in await storage.read_results(player.address, None, None, 99)
        ]
        counted = Counter(each["game"] for each in results if not each["stopped"])
        assert {game: tally.played for game, tally in player.tally.games.items()} == counted
        for table in tables:
            if table.status == "over" and player.digest and player.id in [s.player for s in table.seats]:
                assert table.id in [each["table"] for each in results]
    club = await unit.find(Club, club_id)
    results = [json.loads(each.body) for each in await storage.read_results(club.address, None, None, 99)]
    counted = Counter(
        (each["game"], member) for each in results if not each["void"] for member in each["points"]
    )
    for member in club.members:
        for game, lines in club.all_time.items():
            assert (lines[member].games if member in lines else 0) == counted[game, member]
