"""A game as the terminal shows it. Nothing printed here is read as markup."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from reefloch.core.contract.shapes import Fact
from reefloch.core.records.record import Record
from reefloch.core.text import printable
from reefloch.core.words import say


class Screen:
    def __init__(self, record: Record) -> None:
        self._referee = record.referee
        self._words = record.referee.ruleset.words
        self._console = Console(markup=False, emoji=False, highlight=False)
        names = record.names or [f"Seat {seat}" for seat in range(record.referee.players)]
        self.names = [printable(name) for name in names]

    def line(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(text, style), soft_wrap=True)

    def facts(self, facts: Iterable[Fact]) -> None:
        """Facts with no sentence, such as each card of a deal, are for the page's motion alone."""
        for fact in facts:
            if (key := f"fact.{fact['code']}") in self._words:
                self.line(say(self._words, key, fact, self.names))

    def table(self, seat: int | None) -> None:
        self.line()
        for line in self._referee.ruleset.draw(self._referee.position(seat), self.names, self._words):
            self._console.print(Text.assemble(*line), soft_wrap=True)
        self.line()

    def advice(self, moves: Sequence[str], reason: Mapping[str, Any]) -> str:
        return f"{', '.join(moves)}. {say(self._words, 'reason.' + reason['code'], reason, self.names)}"

    def numbered(self, moves: Sequence[str]) -> None:
        self._console.print(Columns([Text(f"{n:>2}) {move}") for n, move in enumerate(moves, 1)]))

    def result(self) -> None:
        state = self._referee.state
        for seat in sorted(range(state.players), key=lambda seat: -state.scores[seat]):
            won = seat in state.winners()
            self.line(f"{state.scores[seat]:>4}  {self.names[seat]}{' (winner)' * won}", "bold" * won)
