"""The kinds of Snorkeling's events. Beside each are its parameters. Compiled."""

from typing import Final

START: Final = 0  # seat
DEAL: Final = 1  # card
PLAY: Final = 2  # card
PLACE: Final = 3  # card, seat
END: Final = 4
