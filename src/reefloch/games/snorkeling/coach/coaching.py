"""Snorkeling for the coach: why a turn is good, and who is likely to win."""

from reefloch.core.contract.coaching import Coaching, Forecast
from reefloch.core.engine.history import Fact, Position
from reefloch.games.snorkeling.ai.value.features import fresh_memory
from reefloch.games.snorkeling.ai.value.weights import network_for
from reefloch.games.snorkeling.rules.material import BEACH, LANTERNFISH
from reefloch.games.snorkeling.rules.state import Snorkeling

# A network expects to make up ground, as it did in training. Among equals, a lead is worth more.
# These are fitted to games among medium and among hard bots.
DUEL_SHARPNESS, CROWD_SHARPNESS = 1.45, 1.4


def reason(position: Position, moves: list[str], forecast: Forecast | None) -> Fact:
    depths = [diver["depth"] for diver in position["divers"]]
    own = depths[position["seat"]]
    pushed = [int(move.split()[2]) for move in moves if move.startswith("place")]
    for seat in pushed:
        depths[seat] -= 1
    left = len(position["hand"]) - sum(move != "end" for move in moves)
    if BEACH in depths:
        return {"code": "wins"} if _wins(position, depths) else {"code": "ends_round", "points": own}
    if left == 0 and own < LANTERNFISH:
        return {"code": "dives", "depth": own + 1}
    if pushed:
        return {"code": "pushes", "seats": pushed}
    if left == 0:
        return {"code": "empties"}
    return {"code": "keeps" if moves == ["end"] else "sheds", "count": left}


def _wins(position: Position, depths: list[int]) -> bool:
    totals = [score + depth for score, depth in zip(position["scores"], depths, strict=True)]
    own = totals.pop(position["seat"])
    return bool(own > max(totals) and own >= position["options"]["target"])


def chances(state: Snorkeling) -> list[float]:
    network, memory = network_for(state.players), fresh_memory(state.players)
    sharpness = DUEL_SHARPNESS if state.players == 2 else CROWD_SHARPNESS
    values = [network.value(state, seat, memory) ** sharpness for seat in range(state.players)]
    return [value / sum(values) for value in values]


def show_secrets(public: Position, seats: list[Position]) -> Position:
    divers = [diver | {"hand": own["hand"]} for diver, own in zip(public["divers"], seats, strict=True)]
    return public | {"divers": divers}


COACHING = Coaching(
    forecast=lambda position, events: None,
    reason=reason,
    mid_turn=lambda position: position["has_played"],
    chances=chances,
    show_secrets=show_secrets,
)
