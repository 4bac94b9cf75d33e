"""What must hold of a table after every step of the simulation, worked out from its stored log alone."""

import json
from collections import defaultdict
from typing import NamedTuple

from reefloch.tables.log import entries as e
from reefloch.tables.log.reading import parse_entries
from reefloch.tables.log.table import Table

GAME_CHANGES = e.Arranged | e.Played | e.Undone | e.Ended


class Turn(NamedTuple):
    """Says who made a move: the digest and player of the seat's person, or None for a bot."""

    seat: int
    digest: str | None
    player: str | None
    bot_for: str | None = None  # the key from the server's owner for which a bot finished the round


class Sight(NamedTuple):
    """Holds what a seat, or the public, was allowed to see at one point of a log."""

    holder: str | None
    position: dict
    events: list[str]
    public: list[str]
    in_play: list[int]  # the indexes of this round's secret events, which the position shows
    is_over: bool
    holders_at: list  # the seats' digests at each event, even at one that has since been undone


class Ledger:
    """Follows one stored log, and remembers who held, played and could see what at each point of it."""

    def __init__(self, table_id, stored):
        self._stored = stored
        dated = parse_entries(stored[:2], 1)
        self.table, self.entries = Table(table_id, dated), [entry for entry, _ in dated]
        self.turns = []
        self.holders = defaultdict(list)  # by seat, the digests that have held it since the start, in order
        self.first_keys = {}  # by seat, its first holder's key as renewed, until they are removed or resign
        self.committed = {}  # by seat, the player who had it from the start, and made its first move
        self._changed_hands = set()
        self._givers = {}  # by digest, on whose word a key got its seat
        self._round_began = 0  # an event's index
        self._holders_at = []  # for each event, the seats' digests
        self._sights = defaultdict(list)  # by `after` and seat
        self._acts, self._counted = set(), 0  # the requests and lines of chat in so many entries
        self._held = set()  # the ids of the messages found so far; the entries only grow

    def follow(self):
        table = self.table
        for entry, at in parse_entries(self._stored[table.length :], table.length + 1):
            self._note(entry)
            table.apply(entry, at)
            self.entries.append(entry)
            if table.status == "waiting":
                continue
            digests, events = [seat.digest for seat in table.seats], len(table.referee.history.events)
            for fact in table.referee.history.facts(None, len(self._holders_at), events):
                self._round_began = fact["event"] if fact["code"] == "round_started" else self._round_began
            self._holders_at = [*self._holders_at, *[digests] * events][:events]
            for seat, holder in enumerate(digests):
                self.holders[seat] += [holder] if [holder] != self.holders[seat][-1:] else []
                if len(self.holders[seat]) == 1 and not self.turns:
                    self.first_keys.setdefault(seat, holder)
            public = table.referee.view(None).events
            for seat in (None, *range(len(table.seats))):
                self._sights[table.game_version, seat].append(self._sight(seat, public))

    def _note(self, entry):
        """Notes who is behind an entry, before the table has it."""
        table = self.table
        if isinstance(entry, e.Played) and (number := table.to_move) is not None:
            seat = table.seats[number]
            is_own = seat.digest and not (seat.bot or entry.late)
            is_first = number not in self._changed_hands.union(turn.seat for turn in self.turns)
            if is_own and is_first and seat.player:
                self.committed[number] = seat.player
            waits = table.roster.custody[number].awaits_round and self._givers.get(seat.digest) == "owner"
            bots_turn = Turn(number, None, None, seat.digest if waits else None)
            self.turns.append(Turn(number, seat.digest, seat.player) if is_own else bots_turn)
        elif isinstance(entry, e.Recovered | e.Seated):
            self._changed_hands.add(entry.seat)
            self._givers[entry.digest] = entry.by
            scores = table.referee.state.scores
            if entry.by == "owner" and scores[entry.seat] == max(scores):  # the owner may be a rival
                self.committed.pop(entry.seat, None)
        elif isinstance(entry, e.Rekeyed):
            self._replace_first_key(entry.old, entry.digest)
            last = self.entries[-1]
            if isinstance(last, e.Recovered) and last.by == "owner" and last.digest == entry.old:
                # A renewal has moved the seat to its player's new key, and revoked their earlier one.
                self.first_keys[last.seat] = self.first_keys.get(last.seat) and entry.digest
        elif isinstance(entry, e.Claimed) and entry.digest:
            self._replace_first_key(table.seats[entry.seat].digest, entry.digest)
        elif isinstance(entry, e.Removed):
            self._replace_first_key(entry.digest, None)
        elif isinstance(entry, e.Resigned):
            self.first_keys[entry.seat] = None

    def _replace_first_key(self, old, new):
        self.first_keys = {seat: new if each == old else each for seat, each in self.first_keys.items()}

    def _sight(self, seat, public):
        table = self.table
        position = json.loads(json.dumps(table.position(seat)))
        holder, own = (
            (None, public) if seat is None else (table.seats[seat].digest, table.referee.view(seat).events)
        )
        in_play = [index for index in range(self._round_began + 1, len(own)) if own[index] != public[index]]
        return Sight(holder, position, own, public, in_play, table.status == "over", self._holders_at)

    def secrets_in(self, update, keys):
        """Returns who held the seat when it learned each secret in a game's update.

        It fails unless the update is the public's view, or that of a seat which one of the keys held then.
        """
        seat, first = update["seat"], update["first"]
        digests = {None} if seat is None else set(map(e.digest, keys))
        sent = dict(enumerate(update["events"], first)) | {int(i): x for i, x in update["revealed"].items()}
        for sight in self._sights[update["after"], seat]:
            is_whole = first + len(update["events"]) == len(sight.events)
            if sight.holder in digests and sight.position == update["position"] and is_whole:
                secret = [index for index, event in sent.items() if event != sight.public[index]]
                assert all(sent[index] == sight.events[index] for index in secret)
                if seat is None or sight.is_over:
                    return set()
                return {sight.holders_at[index][seat] for index in [*secret, *sight.in_play]} - {None}
        raise AssertionError("a view went astray")

    def holds(self, message):
        """Whether the log has the move, the undo or the line of chat that a message asked for."""
        if message["id"] not in self._held and self._has_entry_for(message):
            self._held.add(message["id"])
        return message["id"] in self._held

    def _has_entry_for(self, message):
        if message["type"] == "say":
            return any(isinstance(each, e.Said) and each.text == message["text"] for each in self.entries)
        made = next(each for each in self.entries[message["after"] :] if isinstance(each, GAME_CHANGES))
        if message["type"] == "undo":
            return isinstance(made, e.Undone)
        return isinstance(made, e.Played) and made.events[0] == message["move"] and not made.late

    def assert_nothing_acted_twice(self):
        new, self._counted = self.entries[self._counted :], len(self.entries)
        acts = [("request", each.request) for each in new if each.request]
        acts += [("line", each.text) for each in new if isinstance(each, e.Said)]
        for act in acts:
            assert act not in self._acts
            self._acts.add(act)
