"""What the coach asks of Loch Ness."""

from reefloch.core.contract.coaching import Coaching
from reefloch.games.lochness.coach import puzzles
from reefloch.games.lochness.coach.chances import chances, luck_of_the_cards
from reefloch.games.lochness.coach.outlook import outlook
from reefloch.games.lochness.coach.reasons import reason
from reefloch.games.lochness.presentation.shapes import LochNessPosition
from reefloch.games.lochness.rules.state import LochNess


def show_secrets(public: LochNessPosition, seats: list[LochNessPosition]) -> LochNessPosition:
    """Returns a spectator's position, with each secret taken from the position of a seat that knows it."""
    return public | {
        "cards": [seats[card["seat"]]["cards"][slot] for slot, card in enumerate(public["cards"])],
        "reporters": [own["reporters"][seat] for seat, own in enumerate(seats)],
        "reachable": [
            island for island in public["reachable"] if all(island in own["reachable"] for own in seats)
        ],
    }


COACHING: Coaching[LochNess, LochNessPosition] = Coaching(
    idle_move="pass",
    round_of=lambda state: state.round,
    mid_turn=lambda state: False,  # every turn is a single move
    chances=chances,
    reason=reason,
    show_secrets=show_secrets,
    outlook=outlook,
    is_mixed=lambda position: position["phase"] == "card",
    secret_luck=luck_of_the_cards,
    themes=puzzles.THEMES,
    puzzle_setups=[(2, {}), (3, {}), (4, {}), (2, {"hotel": True}), (3, {"hotel": True})],
)
