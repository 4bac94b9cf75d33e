"""The people of the simulation, and every kind of request that they can make."""

from functools import cache, lru_cache

from reefloch.players.career.keys import player_id, seat_key_for
from reefloch.protocol import clubs as c
from reefloch.protocol.fields import new_key
from reefloch.protocol.players.identity import (
    AnswerRestoration,
    AsPlayer,
    ClaimSeats,
    HeldSeat,
    RenewKey,
    SavePlayer,
)
from reefloch.protocol.players.offline_games import OfflineGame, OfflinePlayer
from reefloch.tables.log import entries as e
from reefloch.tables.log.entries import digest
from tests.support.snorkeling import OPENING

NAMES = ("Ann", "Bo", "Cyrus", "Dorothea")  # the last is the sore loser's second browser
SORE_LOSER = "Cyrus"
GAMES = (("snorkeling", {"target": 1}), ("lochness", {}))


def picked(choices, number):
    return choices[number % len(choices)] if choices else None


@lru_cache(64)  # the checks ask after every step, and few steps bring a key or a table
def _digests(player_keys, seat_keys, tables):
    issued = (_issued_digest(key, table) for key in player_keys for table in tables)
    return frozenset([*issued, *map(digest, seat_keys)])


@cache
def _issued_digest(key, table):
    return digest(seat_key_for(key, table))


_player_id = cache(player_id)


class Person:
    """Is one browser. Its `human` is who really sits at it, which no server can know."""

    def __init__(self, name):
        self.has_sent_a_game = False
        self.name, self.key, self.next_key = name, new_key() + new_key(), None
        self.human = SORE_LOSER if name == NAMES[-1] else name
        self.player_keys, self.seat_keys = [self.key], [new_key()]  # all that they have ever had
        self.socket = None
        self.restore_link = None
        self.gave_up_at = set()  # the tables at which they have asked to leave their seat, in any way
        self.gave_away_at = set()  # those at which they have approved a request for it
        self.agreed_at = set()  # and those at which they have asked to stop

    @property
    def player_ids(self):
        return set(map(_player_id, self.player_keys))

    def digests(self, tables):
        """Returns the digests of their seats' keys, also of those whose answer never reached them."""
        return _digests(tuple(self.player_keys), tuple(self.seat_keys), tuple(tables))

    def note_will(self, message):
        """Notes what a message that they are about to send shows of their own will."""
        kind, table, seen = message["type"], self.socket.table_id, self.socket.last.get("table", {})
        own_asks = [seen["seats"][seat]["ask"] for seat in seen.get("yours", [])]
        if message.get("approve") and message["ask"] in own_asks:
            self.give_away(table)
        elif kind == "resign" or (kind == "hand_over" and message["seat"] in seen.get("yours", range(6))):
            self.gave_up_at.add(table)
        elif kind == "stop" and message["agree"]:
            self.agreed_at.add(table)

    def give_away(self, table):
        self.gave_up_at.add(table)
        self.gave_away_at.add(table)

    def table_commands(self, number):
        """Returns a command of each kind. `number` picks its details, which mostly fit what was last seen."""
        table, game = self.socket.last.get("table", {}), self.socket.last.get("game", {})
        seats, own, key = table.get("seats", []), picked(table.get("yours"), 0) or 0, self.seat_keys[0]
        any_seat, after = number % 4, game.get("after", 0)
        ask = picked([each["ask"] for each in seats if each["ask"]], number) or 0
        plan = [{"person": n} if each["person"] else {"bot": "easy"} for n, each in enumerate(seats)]
        # Programs, and the pages of earlier releases, name no player.
        who = {"name": self.name, "key": key, "player": None if number % 7 == 6 else self.key}
        settings = {"options": {}, "timer": picked([10, None], number), "rated": number % 3 > 0}
        hands = picked([None, None, [], [{"seat": any_seat}]], number // 3)
        return {
            "move": {"after": after, "seat": own, "move": picked(game.get("legal_moves"), number) or "end"},
            "undo": {"after": after, "seat": own},
            "say": {"seat": own, "text": new_key()},
            "say_phrase": {"seat": own, "phrase": "hello"},
            "ping": {},
            "watch": {"seat": any_seat},
            "sit": who,
            "leave": {"seat": own},
            "arrange": {"after": table.get("after", 0), "seats": plan, "helping_hands": hands, **settings},
            "decline_help": {"seat": own},
            "start": {},
            "hand_over": {
                "seat": picked([own, own, any_seat], number),
                "bot": picked([None, "easy"], number),
            },
            "ask": who | {"seat": any_seat, "name": picked([self.name, None, self.name], number)},
            "reclaim": {"seat": picked([*table.get("reclaimable", []), any_seat], number)},
            "withdraw": {"ask": ask},
            "answer": {"ask": ask, "approve": number % 3 > 0},
            "join": who,
            "rename": {"seat": own, "name": f"{self.name} {number}"},
            "choose_avatar": {"seat": own, "avatar": "cap"},
            "remove": {"name": picked(NAMES, number)},
            "pass_host": {"name": picked(NAMES, number)},
            "resign": {"seat": own},
            "stop": {"agree": number % 4 > 0},
            "rematch": {"lobby": number % 2 == 0, "helping_hands": number % 3 == 0},
        }

    def club_commands(self, page, number):
        """Returns a command of each kind, given the club's page."""
        member, (game, options) = picked(page.members, number).id, picked(GAMES, number)
        table = {"game": game, "options": options, "bots": [None] * 2, "key": self.seat_keys[0]}
        others = [each.id for each in page.members if each.name != NAMES[0]]  # Ann keeps the club going
        settings = {"options": options, "timer": picked([10, None], number // 2), "rated": number % 3 > 0}
        return {
            "join": {"invitation": self.restore_link or page.invitation, "name": self.name},
            "open_table": {"table": table},
            "take_seat": {},
            "check_in": {"member": member, "present": number % 5 > 0},
            "remove": {"member": picked(others, number) or "nobody"},
            "restore": {"member": picked(others, number) or "nobody"},
            "renew_links": {},
            "set_organiser": {"member": member, "organiser": True},
            "void": {"table": picked([each.table for each in page.results], number) or self.socket.table_id},
            "start_season": {"season": page.season + 1},
            "plan": {"game": game, "rounds": 2, "table_size": 2, **settings},
            "add_round": {"rounds": min(page.tournament.planned + 1, 10) if page.tournament else 1},
            "start_round": {"round": len(page.tournament.rounds) + 1 if page.tournament else 1},
            "end": {},
        }

    async def tell_club(self, server, club, command):
        return await server.clubs.carry_out(club, c.ClubCommand(key=self.key, command=command))

    async def claim(self, server):
        seats = [
            HeldSeat(table=self.socket.table_id, seat=seat, keys=self.socket.keys[-12:]) for seat in range(4)
        ]
        await server.players.claim(ClaimSeats(key=self.key, seats=seats))

    async def send_offline_game(self, server):
        """Sends the one game that this human has won offline, and that each of their browsers holds."""
        seats = [e.Seat(name=name, digest=digest(name)) for name in (self.human, "Gran")]
        log = [
            e.Created(game="snorkeling", rules=1, code=self.human, host="", start_when_full=True),
            e.Arranged(seats=seats, options={}, timer=None, rated=True),
            e.Played(events=OPENING),
            e.Resigned(seat=1, bot="medium"),
            e.Ended(how="resigned"),
        ]
        dated, sender = [(1.0, e.write_entry(each)) for each in log], OfflinePlayer(key=self.key, seats=[0])
        answer = await server.offline_games.add(OfflineGame(log=dated, players=[sender]))
        self.has_sent_a_game |= answer.table is not None

    async def renew(self, server):
        """Replaces the player's key. After a failure it asks for the same new key again, as the page does."""
        old, new = self.key, self.next_key or self.key[:22] + new_key()
        self.next_key = new
        self.player_keys.append(new)
        profile = await server.players.renew(RenewKey(key=old, new_key=new))
        if self.next_key == new:
            self.key, self.next_key = new, None
        self.seat_keys += profile.tables.values()

    async def answer_restores(self, server):
        profile = await server.players.profile(AsPlayer(key=self.key))
        for notice in profile.restorations:
            await server.players.answer_restoration(
                AnswerRestoration(key=self.key, club=notice.club.id, undo=True)
            )

    async def start_afresh(self, server):
        """Makes a new player, as a browser does that has lost or merged its old one."""
        self.player_keys.append(key := new_key() + new_key())
        await server.players.save(SavePlayer(key=key, name=self.name))
        self.key, self.next_key = key, None
