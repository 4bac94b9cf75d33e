"""A table as a client knows it, rebuilt from a socket's updates."""

from reefloch.core.contract.shapes import Fact
from reefloch.protocol.updates import GameUpdate, TableUpdate, Update


class Mirror:
    """Holds the latest updates, and the game's whole history as they add up to it."""

    def __init__(self) -> None:
        self.table: TableUpdate | None = None
        self.game: GameUpdate | None = None
        self.events: list[str] = []
        self.facts: list[Fact] = []

    def apply(self, update: Update) -> None:
        if isinstance(update, TableUpdate):
            self.table = update
        elif isinstance(update, GameUpdate):
            self.game = update
            self.events[update.first :] = update.events
            for index, event in update.revealed.items():
                self.events[index] = event
            while self.facts and self.facts[-1]["event"] >= update.first:
                self.facts.pop()
            self.facts += update.facts
