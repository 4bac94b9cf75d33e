"""Names Snorkeling's cards and events, as in `R3` and `place R3 2`."""

from reefloch.core.engine.notation import Notation
from reefloch.core.engine.state import pack
from reefloch.games.snorkeling.rules.events import DEAL, END, PLACE, PLAY, START
from reefloch.games.snorkeling.rules.material import CARDS, COLOUR, MOST_DIVERS, VALUE, Card

COLOUR_LETTERS = "RYGBP"
CARD_NAMES = [f"{COLOUR_LETTERS[COLOUR[card]]}{VALUE[card]}" for card in range(CARDS)]
CARD_NUMBERS: dict[str, Card] = {name: card for card, name in enumerate(CARD_NAMES)}

NOTATION = Notation(
    chance={
        **{pack(START, seat): f"start {seat}" for seat in range(MOST_DIVERS)},
        **{pack(DEAL, card): f"deal {name}" for name, card in CARD_NUMBERS.items()},
    },
    moves={
        **{pack(PLAY, card): f"play {name}" for name, card in CARD_NUMBERS.items()},
        **{
            pack(PLACE, card, seat): f"place {name} {seat}"
            for name, card in CARD_NUMBERS.items()
            for seat in range(MOST_DIVERS)
        },
        pack(END): "end",
    },
)
