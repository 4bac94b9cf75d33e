"""The state of a table, worked out from its log alone, so that every host gets the same."""

from collections import Counter, deque
from collections.abc import Sequence
from copy import deepcopy

from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.contract.shapes import Position
from reefloch.core.engine.referee import Referee
from reefloch.core.records.record import Record
from reefloch.games import find_ruleset
from reefloch.protocol import limits
from reefloch.protocol.updates import ChatCode, ChatLine, Ending, Predecessor, Status
from reefloch.tables.log import entries as e
from reefloch.tables.log.roster import Roster

MOVES_BEFORE_A_CLAIM = 2  # that a quick player may make while their page is still claiming the seat


def name_in_logs(table_id: str) -> str:
    """Names a table in a diagnostic message. Its whole id would be an invitation to anyone who read that."""
    return f"the table whose id starts {table_id[:4]}"


def _ruleset(game: str, version: int) -> Ruleset:
    ruleset = find_ruleset(game)
    if version > ruleset.version:
        raise ValueError("the table was made by a later version of the rules")
    return ruleset


class Table:
    """Holds a table's seats, game and chat. Only `apply` changes it."""

    def __init__(self, table_id: str, log: Sequence[e.Dated]) -> None:
        (created, _), (arranged, at), *rest = log
        if not (isinstance(created, e.Created) and isinstance(arranged, e.Arranged)):
            raise ValueError("a log starts by creating and arranging its table")
        self.id = table_id
        self.code = created.code
        self.ruleset = _ruleset(created.game, created.rules)
        self.roster = Roster(
            host=created.host, guests=created.guests, removed=set(created.removed), guarded=created.guarded
        )
        self.start_when_full = created.start_when_full
        self.uploaded = created.uploaded
        self.replay_of = created.replay_of
        self.practice = created.practice
        self.club = created.club
        self.tournament = created.tournament
        self._script = created.script
        self.length = 2  # entries count from 1, so this is also the last one's number
        self.after = 2  # the last entry that changed the game
        self.changed_at = at
        self.played_at = at  # the date of the entry `after`
        # With a timer, identifies the present turn: the seat, and the event at which its moves began.
        self.turn: tuple[int, int] | None = None
        self.turn_began_at = at
        self.counts: Counter[str] = Counter()  # of entries, by kind
        self.requests: set[str] = set()  # those carried out, so that a retry acts once
        self.chat: deque[ChatLine] = deque(maxlen=limits.CHAT_KEPT)
        self.by_stand_in: list[int] = []  # the indexes of the events that a bot chose for a person
        self._given_events = 0  # with which a practice table began
        self.predecessors: dict[int, list[Predecessor]] = {}  # by seat
        self.ending: Ending | None = None
        self.rematch: str | None = None
        self._late_seat: int | None = None
        self._moves: Counter[int] = Counter()  # by seat
        self._stand_in_moves: Counter[int] = Counter()
        self._unrated_seats: set[int] = set()
        self.replaced: list[tuple[int, e.Seat]] = []  # the players whose seats went to newcomers
        self._arrange(arranged)
        for entry, at in rest:
            self.apply(entry, at)

    def __str__(self) -> str:
        return name_in_logs(self.id)

    @property
    def seats(self) -> list[e.Seat]:
        return self.roster.seats

    @property
    def status(self) -> Status:
        if not self.referee.history.events:
            return "waiting"
        return "over" if self.ending or self.referee.to_move is None else "playing"

    @property
    def to_move(self) -> int | None:
        return self.referee.to_move if self.status == "playing" else None

    @property
    def has_bots(self) -> bool:
        return self.status == "playing" and any(seat.bot for seat in self.seats)

    @property
    def scripted_step(self) -> list[str]:
        """Returns a guided game's next move with the chance after it, or nothing if play left the script."""
        events = self.referee.events() if self._script and not self.ending else None
        before: list[str] = []
        for step in self._script:
            if before == events:
                return step
            before += step
        return []

    @property
    def rated(self) -> bool:
        return not (self.practice or self.hints or self.counts["hinted"])

    def is_rated(self, seat: int) -> bool:
        """Whether the game counts for the rating of a seat's player."""
        return self.rated and seat not in self._unrated_seats

    def has_left(self, seat: int) -> bool:
        """Whether a seat's person has a bot playing for them, or let one make most of their moves."""
        holder = self.seats[seat]
        replaced = self.tournament and seat in self.predecessors  # its points would go to whoever was seated
        return (
            bool(holder.digest and holder.bot)
            or replaced
            or 2 * self._stand_in_moves[seat] > self._moves[seat]
        )

    def may_claim(self, seat: int, player: str) -> bool:
        """Whether a seat is this player's already, or can become their only one here.

        One that only a bot has played cannot, or a rematch would be a loss for someone who had gone home.
        """
        owners = [each.player for each in self.seats]
        unplayed = (
            self.seats[seat].bot
            and self._moves[seat] == self._stand_in_moves[seat]
            and seat not in self.roster.resigned
        )
        return owners[seat] == player or (owners[seat] is None and player not in owners and not unplayed)

    def ended_by(self, entries: Sequence[e.Entry], at: float) -> "Table | None":
        """Returns a copy of the table with these entries applied, if they end its game."""
        if self.status != "playing":
            return None
        game = self.referee.copy()
        for event in (event for entry in entries if isinstance(entry, e.Played) for event in entry.events):
            game.apply(event)
        if game.to_move is not None and not isinstance(entries[-1], e.Ended):
            return None
        ended = deepcopy(self)
        for entry in entries:
            ended.apply(entry, at)
        return ended

    def unchosen_events(self) -> set[int]:
        """Returns the indexes of the moves that their seat's last holder did not choose."""
        history = self.referee.history
        before_their_time = (
            index
            for seat, earlier in self.predecessors.items()
            for index, step in enumerate(history.steps(0, min(earlier[-1].until, len(history.events))))
            if step.actor == seat
        )
        return {*range(self._given_events), *self.by_stand_in, *before_their_time}

    def can_undo(self, seat: int | None) -> bool:
        return seat is not None and self.status == "playing" and self.referee.history.open_moves(seat) > 0

    def turn_start(self, seat: int) -> int:
        """Returns the index of the event with which the turn of the seat to move began."""
        return len(self.referee.history.events) - self.referee.history.open_moves(seat)

    def position(self, seat: int | None) -> Position:
        """Returns what a seat sees. A game that was cut short looks over, so that every client stops."""
        position = self.referee.position(seat)
        if self.status != "over" or not (self.ending or self.roster.resigned):
            return position
        return position | {"to_move": None, "winners": self._winners(position)}

    def record(self) -> Record:
        return Record(self.referee, [name or "" for name in self.roster.names()])

    def apply(self, entry: e.Entry, at: float) -> None:
        """Adds the log's next entry, which was stored on the date `at`."""
        self.length, self.changed_at = self.length + 1, at
        self.counts[entry.kind] += 1
        if entry.request:
            self.requests.add(entry.request)
        if isinstance(entry, e.Arranged | e.Played | e.Undone | e.Ended):
            self.after, self.played_at = self.length, at
            self._change_game(entry)
            if self.timer:
                self._follow_turn(at)
        elif isinstance(entry, e.Said):
            self._add_to_chat("said", entry.name, entry.text)
        elif isinstance(entry, e.Rematched):
            self.rematch = entry.table
        elif isinstance(entry, e.Created):
            raise ValueError("a table is created once")
        elif not isinstance(entry, e.Hinted):  # which is only counted
            self._change_roster(entry)

    def _winners(self, position: Position) -> list[int]:
        """Returns the winners by the rules or, failing those, the leaders. No resigned seat is among them."""
        if self.ending == "stopped":
            return []
        scores = {
            seat: score for seat, score in enumerate(position["scores"]) if seat not in self.roster.resigned
        }
        leaders = [seat for seat, score in scores.items() if score == max(scores.values())]
        return [seat for seat in position["winners"] if seat in scores] or leaders

    def _change_roster(self, entry: e.RosterEntry) -> None:
        if isinstance(entry, e.Claimed) and not self.seats[entry.seat].player and not self.tournament:
            if self._moves[entry.seat] > MOVES_BEFORE_A_CLAIM or self.status == "over":
                self._unrated_seats.add(entry.seat)  # or one could wait to see how it goes
        elif isinstance(entry, e.Seated) and self.seats[entry.seat].player:
            self.replaced.append((entry.seat, self.seats[entry.seat]))
        before = list(zip(self.seats, self.roster.names(), strict=True))
        if notice := self.roster.apply(entry, self.length):
            self._add_to_chat(*notice)
        if not isinstance(entry, e.Removed | e.Seated):
            return
        for number, (old, name) in enumerate(before):
            if old != self.seats[number]:
                self._follow_new_holder(number, name or "", person=old.digest is not None)

    def _follow_new_holder(self, number: int, old_name: str, person: bool) -> None:
        if self.status == "waiting":
            self.after = self.length  # the host's plan for the seats is out of date
        elif self.status == "over":  # the result and the record keep the name of whoever played
            self.seats[number] = self.seats[number].model_copy(update={"name": old_name})
        else:
            self._stand_in_moves[number] = 0  # which would otherwise count against the newcomer
            until = len(self.referee.history.events)
            self.predecessors.setdefault(number, []).append(
                Predecessor(name=old_name, person=person, until=until)
            )

    def _change_game(self, entry: e.Arranged | e.Played | e.Undone | e.Ended) -> None:
        if isinstance(entry, e.Arranged):
            self._arrange(entry)
        elif isinstance(entry, e.Ended):
            self.ending = entry.how
            if entry.how == "stopped":
                self._add_to_chat("stopped", None)
        elif isinstance(entry, e.Undone):
            self.referee.undo()
            self._moves[self.referee.state.to_move] -= 1
            if self.by_stand_in[-1:] == [len(self.referee.history.events)]:
                self.by_stand_in.pop()
                self._stand_in_moves[self.referee.state.to_move] -= 1
            self._add_to_chat("undone", self.roster.name(self.referee.state.to_move))
        else:
            if self.practice and not self.referee.history.events:
                self._given_events = len(entry.events)
            self._note_mover(entry.late)
            for event in entry.events:
                self.referee.apply(event)

    def _note_mover(self, late: bool) -> None:
        """Notes whether a bot makes the next move for a person."""
        seat = self.to_move
        if seat is None:
            return
        self._moves[seat] += 1
        if late or (self.seats[seat].bot and self.seats[seat].digest):
            self._stand_in_moves[seat] += 1
            self.by_stand_in.append(len(self.referee.history.events))
        if late and seat != self._late_seat:  # once for a turn of several moves
            self._add_to_chat("late", self.roster.name(seat))
        self._late_seat = seat if late else None
        if late:
            self.roster.missed.add(seat)
        else:
            self.roster.missed.discard(seat)

    def _follow_turn(self, at: float) -> None:
        seat = self.to_move
        turn = None if seat is None else (seat, self.turn_start(seat))
        if turn != self.turn:
            self.turn, self.turn_began_at = turn, at

    def _arrange(self, entry: e.Arranged) -> None:
        if entry.game:
            self.ruleset = _ruleset(entry.game, entry.rules)
        self.roster.arrange(entry.seats)
        self.timer = entry.timer
        self.hints = entry.hints
        self.referee = Referee(self.ruleset, len(entry.seats), entry.options)

    def _add_to_chat(self, code: ChatCode, name: str | None, text: str | None = None) -> None:
        self.chat.append(ChatLine(number=self.length, code=code, name=name, text=text))
