"""Between a game's integer events and their text."""

from reefloch.core.text import tidy


class Notation:
    def __init__(self, chance: dict[int, str], moves: dict[int, str]) -> None:
        self.texts = moves | chance
        self.chance = frozenset(chance)
        self.verbs = list(dict.fromkeys(text.split()[0] for text in self.texts.values()))
        self.move_verbs = list(dict.fromkeys(text.split()[0] for text in moves.values()))
        self._exact = {text: event for event, text in self.texts.items()}
        self._tidied = {tidy(text): event for event, text in self.texts.items()}

    def read(self, text: object) -> int | None:
        if not isinstance(text, str):
            return None
        event = self._exact.get(text)
        return self._tidied.get(tidy(text)) if event is None else event
