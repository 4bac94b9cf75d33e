"""Shows, once the storage works again, that nothing at a table is lost or stuck for good."""

import random

from reefloch.protocol.bodies import Recovery
from reefloch.protocol.fields import new_key
from reefloch.tables.log.entries import digest

MOST_MOVES = 3000


async def _socket_of(evening, table, holder):
    """Returns a new socket with only the key that has this digest, or None if nobody was told that key."""
    for key in (key for person in evening.people for key in person.seat_keys if digest(key) == holder):
        socket = evening.open_socket(evening.servers[0], table.id, [key])
        await socket.send({"type": "ping", "id": new_key()})
        return socket
    return None


async def grant_requests(evening, ledger):
    """Has each request approved by someone whom it waits for, which must settle it."""
    table = ledger.table
    while waiting := [seat for seat in table.roster.asks if table.roster.approvers(seat, False)]:
        seat, number = waiting[0], table.roster.asks[waiting[0]].number
        for holder in sorted(table.roster.players()):
            socket = await _socket_of(evening, table, holder)
            if socket and socket.last["table"]["seats"][seat]["may_approve"]:
                for person in evening.people:
                    if holder == table.seats[seat].digest and holder in person.digests(evening.ledgers):
                        person.give_away(table.id)
                await socket.send({"type": "answer", "id": new_key(), "ask": number, "approve": True})
                ledger.follow()
                assert seat not in table.roster.asks, f"a request is stuck: {socket.last.get('refused')}"
                break
        else:
            return  # it waits for a member who has not opened their tournament's table


async def reclaim_seats(evening, ledger):
    """Has each seat's first holder take it back, unless they resigned, were removed or sit elsewhere."""
    table = ledger.table
    for seat, holder in ledger.first_keys.items():
        if table.status != "playing" or not holder or table.roster.held_by({holder}):
            continue
        if socket := await _socket_of(evening, table, holder):
            await socket.send({"type": "reclaim", "id": new_key(), "seat": seat})
            assert socket.last["table"]["yours"] == [seat], "a holder is locked out"
            ledger.follow()


async def finish(evening, ledger):
    """Plays a game to its end. A seat whose key nobody was told gets a new link."""
    server, table, sockets = evening.servers[0], ledger.table, {}
    for number in range(MOST_MOVES):
        ledger.follow()
        if (seat := table.to_move) is None:
            return
        await server.tables.manager.open(table.id)
        if table.seats[seat].bot:
            await evening.turn_clocks(10)
            await evening.ticks(12)
        elif socket := sockets.get(seat) or await _socket_of(evening, table, table.seats[seat].digest):
            sockets[seat], move = socket, random.Random(number).choice(table.referee.moves_of(seat))
            await socket.send(
                {"type": "move", "id": new_key(), "after": table.game_version, "seat": seat, "move": move}
            )
        else:
            owner = next(each for each in evening.people if table.seats[seat].player in each.player_ids)
            owner.seat_keys.append(key := new_key())
            await server.tables.recover_seat(Recovery(code=table.code, seat=str(seat)), key)
    raise AssertionError("a game cannot be finished")
