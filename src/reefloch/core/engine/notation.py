"""Translates between a game's integer events and their text. Compiled."""

from __future__ import annotations

from typing import final

from reefloch.core.text import tidy


@final
class Notation:
    """Holds the text of every event, given chance's events and the seats' moves.

    A text starts with a verb, as in "play R3". Whatever follows is hidden if the event is secret.
    """

    def __init__(self, chance: dict[int, str], moves: dict[int, str]) -> None:
        texts = moves | chance
        self.texts = [
            texts.get(event, "") for event in range(max(texts) + 1)
        ]  # by event; "" for an unused number
        self.by_chance = [event in chance for event in range(max(texts) + 1)]
        self.verbs = _verbs(texts)
        self.move_verbs = _verbs(moves)
        self._exact = {text: event for event, text in texts.items()}
        self._tidied = {tidy(text): event for event, text in texts.items()}

    def read(self, text: object) -> int | None:
        """Returns the event that a text names, forgiving letter case and spaces, or None."""
        if not isinstance(text, str):
            return None
        event = self._exact.get(text)
        return self._tidied.get(tidy(text)) if event is None else event


def _verbs(texts: dict[int, str]) -> list[str]:
    return list(dict.fromkeys(text.split()[0] for text in texts.values()))
