"""The people of the simulation, and every kind of request that they can make."""

from reefloch.protocol import clubs as c
from reefloch.protocol import players as p
from reefloch.protocol.fields import new_key

NAMES = ("Ann", "Bo", "Cy")
GAMES = (("snorkeling", {"target": 1}), ("lochness", {}))


def picked(choices, number):
    return choices[number % len(choices)] if choices else None


class Person:
    def __init__(self, name):
        self.name, self.key, self.next_key = name, new_key() + new_key(), None
        self.seat_keys = [new_key()]
        self.socket = None

    def table_commands(self, number):
        """Returns a command of each kind. `number` picks its details, which mostly fit what was last seen."""
        table, game = self.socket.last.get("table", {}), self.socket.last.get("game", {})
        seats, own, key = table.get("seats", []), picked(table.get("yours"), 0) or 0, self.seat_keys[0]
        any_seat, after = number % 4, game.get("after", 0)
        ask = picked([each["ask"] for each in seats if each["ask"]], number) or 0
        plan = [{"person": n} if each["person"] else {"bot": "easy"} for n, each in enumerate(seats)]
        return {
            "move": {"after": after, "seat": own, "move": picked(game.get("legal_moves"), number) or "end"},
            "undo": {"after": after, "seat": own},
            "say": {"seat": own, "text": new_key()},
            "ping": {},
            "watch": {"seat": any_seat},
            "sit": {"name": self.name, "key": key},
            "leave": {"seat": own},
            "arrange": {"after": table.get("after", 0), "seats": plan, "options": {}, "timer": 10},
            "start": {},
            "hand_over": {
                "seat": picked([own, own, any_seat], number),
                "bot": picked([None, "easy"], number),
            },
            "ask": {"seat": any_seat, "key": key, "name": picked([self.name, None, self.name], number)},
            "withdraw": {"ask": ask},
            "answer": {"ask": ask, "approve": number % 3 > 0},
            "join": {"name": self.name, "key": key},
            "rename": {"seat": own, "name": f"{self.name} {number}"},
            "choose_avatar": {"seat": own, "avatar": "cap"},
            "remove": {"name": picked(NAMES, number)},
            "pass_host": {"name": picked(NAMES, number)},
            "resign": {"seat": own},
            "stop": {"agree": number % 4 > 0},
            "rematch": {"lobby": number % 2 == 0},
        }

    def club_commands(self, page, number):
        """Returns a command of each kind, given the club's page."""
        member, (game, options) = picked(page.members, number).id, picked(GAMES, number)
        table = {"game": game, "options": options, "bots": [None] * 2, "key": self.seat_keys[0]}
        return {
            "join": {"invitation": page.invitation, "name": self.name},
            "open_table": {"table": table},
            "take_seat": {},
            "check_in": {"member": member, "present": number % 5 > 0},
            "remove": {"member": picked(page.members[1:], number).id if page.members[1:] else "nobody"},
            "restore": {"member": member},
            "set_organiser": {"member": member, "organiser": True},
            "void": {"table": picked([each.table for each in page.results], number) or self.socket.table_id},
            "start_season": {"season": page.season + 1},
            "plan": {"game": game, "options": options, "rounds": 2, "table_size": 2, "timer": 10},
            "start_round": {"round": len(page.tournament.rounds) + 1 if page.tournament else 1},
            "end": {},
        }

    async def tell_club(self, server, club, command):
        return await server.clubs.carry_out(club, c.ClubCommand(key=self.key, command=command))

    async def claim(self, server):
        seats = [
            p.HeldSeat(table=self.socket.table_id, seat=seat, keys=self.socket.keys[-12:])
            for seat in range(4)
        ]
        await server.players.claim(p.ClaimSeats(key=self.key, seats=seats))

    async def renew(self, server):
        """Replaces the player's key. After a failure it asks for the same new key again, as the page does."""
        old, new = self.key, self.next_key or self.key[:22] + new_key()
        self.next_key = new
        profile = await server.players.renew(p.RenewKey(key=old, new_key=new))
        if self.next_key == new:
            self.key, self.next_key = new, None
        self.seat_keys += profile.tables.values()
