"""A stored player, and the keys that prove who they are."""

import base64
import hashlib
from typing import ClassVar

from pydantic import BaseModel, Field

from reefloch.players.documents import Document, UnitOfWork
from reefloch.players.record.ratings import Skill, bot_skills
from reefloch.players.record.tally import Played, Tally
from reefloch.protocol import limits
from reefloch.tables.log.entries import digest
from reefloch.tables.log.outcome import Outcome
from reefloch.tables.refusal import Refusal, require

LASTING = 22  # the characters of a key that name its player, and so stay when it is renewed


def player_id(key: str) -> str:
    return digest(key[:LASTING])[:20]


def seat_key_for(key: str, table: str) -> str:
    """Returns the key that a table issues to a player. It is always the same, so asking twice is harmless."""
    return base64.urlsafe_b64encode(_keystream(key, f"seat at {table}", 18)).decode()


def _keystream(key: str, purpose: str, length: int) -> bytes:
    return hashlib.shake_256(f"{key} {purpose}".encode()).digest(length)


class SealedKey(BaseModel):
    """Holds a seat's key, encrypted with its player's. The server can read it only while they ask."""

    digest: str
    sealed: str

    @classmethod
    def of(cls, seat_key: str, player_key: str) -> "SealedKey":
        return cls(
            digest=digest(seat_key),
            sealed=_xor_keystream(seat_key.encode(), player_key, digest(seat_key)).hex(),
        )

    def opened(self, player_key: str) -> str:
        return _xor_keystream(bytes.fromhex(self.sealed), player_key, self.digest).decode()


def _xor_keystream(content: bytes, player_key: str, nonce: str) -> bytes:
    return bytes(a ^ b for a, b in zip(content, _keystream(player_key, nonce, len(content)), strict=True))


class Player(Document):
    """Holds a player. One who was deleted keeps only the id, so that the key cannot be used again."""

    kind: ClassVar[str] = "player"
    digest: str = ""  # of the key
    name: str = ""
    avatar: str | None = None
    seats: dict[str, SealedKey] = {}  # by table; the latest last
    clubs: list[str] = []
    tally: Tally = Field(default_factory=Tally)

    def keep_seat(self, table: str, seat_key: str, player_key: str) -> None:
        self.seats[table] = SealedKey.of(seat_key, player_key)
        self.seats = dict(list(self.seats.items())[-limits.SEATS_KEPT :])


async def authenticate(unit: UnitOfWork, key: str) -> Player:
    """Returns the player whose key this is, or refuses."""
    player = await unit.find(Player, player_id(key))
    if player is None:
        raise Refusal("no_such_player")
    require(player.digest == digest(key), "player_revoked")
    return player


async def credit(unit: UnitOfWork, outcome: Outcome, seats: list[int]) -> None:
    """Adds a result to the records of the players in these seats."""
    result = outcome.result
    found = await unit.find_all(Player, filter(None, outcome.players))
    players = {id: player for id, player in found.items() if player.digest}
    skills = [
        players[id].tally.skill(result.game)
        if id and id in players
        else bot_skills(result.game).get(seat.bot or "", Skill())
        for seat, id in zip(result.seats, outcome.players, strict=True)
    ]
    for seat in seats:
        if player := players.get(outcome.players[seat] or ""):
            played = Played(
                **dict(result),
                seat=seat,
                rivals=outcome.players,
                skills=skills if outcome.rated[seat] else None,
                counts=outcome.counts[seat],
            )
            played.earned = player.tally.add(played)
            unit.put_result(player, played)
