"""Tells the coach why a Snorkeling turn is good, and who is likely to win."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from reefloch.core.contract.coaching import Coaching, Forecast
from reefloch.core.engine.state import Seat
from reefloch.games.snorkeling.ai.beliefs import no_skips
from reefloch.games.snorkeling.ai.value.weights import network_for
from reefloch.games.snorkeling.presentation.shapes import SnorkelingPosition
from reefloch.games.snorkeling.rules.material import BEACH, LANTERNFISH, Depth
from reefloch.games.snorkeling.rules.state import Snorkeling

# The networks trained partly against weaker players, so they underrate a lead among equals. These exponents
# correct that, and are fitted to games among medium and among hard bots.
DUEL_SHARPNESS, CROWD_SHARPNESS = 1.45, 1.4


class Reason(TypedDict):
    """Holds a point in favour of a turn: a code, and the value that its sentence `reason.CODE` needs."""

    code: Literal["wins", "ends_round", "dives", "pushes", "empties", "keeps", "sheds"]
    points: NotRequired[int]
    depth: NotRequired[int]
    seats: NotRequired[list[int]]
    count: NotRequired[int]


def reason(position: SnorkelingPosition, moves: list[str], forecast: Forecast | None) -> Reason:
    """Returns the most important thing that `moves` achieve for the seat to move."""
    seat, hand = position["seat"], position["hand"]
    assert seat is not None and hand is not None
    depths = [diver["depth"] for diver in position["divers"]]
    own = depths[seat]
    pushed = [int(move.split()[2]) for move in moves if move.startswith("place")]
    for target in pushed:
        depths[target] -= 1
    left = len(hand) - sum(move != "end" for move in moves)
    if BEACH in depths:
        return {"code": "wins"} if _wins(position, seat, depths) else {"code": "ends_round", "points": own}
    if left == 0 and own < LANTERNFISH:
        return {"code": "dives", "depth": own + 1}
    if pushed:
        return {"code": "pushes", "seats": pushed}
    if left == 0:
        return {"code": "empties"}
    return {"code": "keeps" if moves == ["end"] else "sheds", "count": left}


def _wins(position: SnorkelingPosition, seat: Seat, depths: list[Depth]) -> bool:
    """Returns whether `seat` wins the game if the round ends at these depths."""
    totals = [score + depth for score, depth in zip(position["scores"], depths, strict=True)]
    own = totals.pop(seat)
    return bool(own > max(totals) and own >= position["options"]["target"])


def chances(state: Snorkeling) -> list[float]:
    """Returns each seat's chance of winning among equal players."""
    network, draws_since_skip = network_for(state.players), no_skips(state.players)
    sharpness = DUEL_SHARPNESS if state.players == 2 else CROWD_SHARPNESS
    values = [network.value(state, seat, draws_since_skip) ** sharpness for seat in range(state.players)]
    return [value / sum(values) for value in values]


def show_secrets(public: SnorkelingPosition, seats: list[SnorkelingPosition]) -> SnorkelingPosition:
    """Returns a spectator's position with every diver's hand added."""
    divers = [diver.copy() for diver in public["divers"]]
    for diver, own in zip(divers, seats, strict=True):
        diver["hand"] = own["hand"] or []
    return {**public, "divers": divers}


COACHING: Coaching[Snorkeling, SnorkelingPosition] = Coaching(
    forecast=lambda position, events: None,
    reason=reason,
    mid_turn=lambda position: position["has_played"],
    chances=chances,
    show_secrets=show_secrets,
)
