"""Dice, the smallest example of a game: it supplies its rules and nothing else.

Each seat is rolled a secret die from 1 to 3. In turn, each guesses the total, and no two may guess the same.
A guess scores 9 less its distance from the total.

Install it with `pip install ./examples/dice`, and play it with `reefloch play dice`.
"""

from __future__ import annotations

from librt.vecs import vec

from reefloch.core.contract.narration import Narration, Secret
from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.engine.notation import Notation
from reefloch.core.engine.state import CHANCE, OVER, Event, State, first_of, kind_of, pack

ROLL, GUESS = 0, 1  # the kinds of event
FACES, TOTALS = range(1, 4), range(2, 10)


class Dice(State):
    """Holds the dice and the guesses so far, each by seat."""

    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.dice: list[int] = []
        self.guesses: list[int] = []

    def chance_rolls(self) -> int:
        return len(FACES)

    def chance_event(self, roll: int) -> Event:
        return pack(ROLL, FACES[roll])

    def list_moves(self, moves: vec[Event]) -> int:
        free = [total for total in TOTALS if total not in self.guesses]
        for index, total in enumerate(free):
            moves[index] = pack(GUESS, total)
        return len(free)

    def broken_rule(self, event: Event) -> str | None:
        return "already_guessed" if kind_of(event) == GUESS and first_of(event) in self.guesses else None

    def apply(self, event: Event) -> None:
        (self.dice if kind_of(event) == ROLL else self.guesses).append(first_of(event))
        if len(self.guesses) < self.players:
            self.to_move = CHANCE if len(self.dice) < self.players else len(self.guesses)
            return
        for seat, guess in enumerate(self.guesses):
            self.scores[seat] = 9 - abs(guess - sum(self.dice))
        self.to_move = OVER

    def copy(self) -> Dice:
        clone = Dice(self.players)
        clone.to_move, clone.scores = self.to_move, self.scores[:]
        clone.dice, clone.guesses = self.dice.copy(), self.guesses.copy()
        return clone


def position(state: Dice, seat: int | None) -> dict[str, object]:
    """Returns what a seat knows: its own die, and every guess."""
    dice = [die if owner == seat or state.to_move == OVER else None for owner, die in enumerate(state.dice)]
    return {"dice": dice, "guesses": state.guesses.copy()}


def narrate(before: Dice, event: Event, after: Dice) -> Narration:
    """Keeps each roll secret from the other seats until the game is over."""
    narration: Narration = Narration()
    if kind_of(event) == ROLL:
        seat = len(before.dice)
        narration.secret = Secret(seat, "dice")
        narration.add({"code": "rolled", "seat": seat, "face": first_of(event)}, private="face")
    elif after.to_move == OVER:
        narration.disclosures["dice"] = None
    return narration


RULESET: Ruleset[Dice] = Ruleset(
    name="dice",
    package=__name__,
    players=range(2, 4),
    notation=Notation(
        chance={pack(ROLL, face): f"roll {face}" for face in FACES},
        moves={pack(GUESS, total): f"guess {total}" for total in TOTALS},
    ),
    new_state=Dice,
    position=position,
    narrate=narrate,  # needed only because the dice are secret
)
