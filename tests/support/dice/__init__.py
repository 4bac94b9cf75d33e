"""Dice, the smallest example of a game: it supplies its rules and nothing else.

Each seat is rolled a secret die from 1 to 3. In turn, each guesses the total, and no two may guess the same.
A guess scores 9 less its distance from the total.
"""

from reefloch.core.contract.narration import Narration, Secret
from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.engine.notation import Notation
from reefloch.core.engine.state import CHANCE, OVER, State, first_of, kind_of, pack

ROLL, GUESS = 0, 1  # the kinds of event
FACES, TOTALS = range(1, 4), range(2, 10)


class Dice(State):
    def __init__(self, players):
        super().__init__(players)
        self.dice, self.guesses = [], []

    def chance_rolls(self):
        return len(FACES)

    def chance_event(self, roll):
        return pack(ROLL, FACES[roll])

    def list_moves(self, moves):
        free = [total for total in TOTALS if total not in self.guesses]
        for index, total in enumerate(free):
            moves[index] = pack(GUESS, total)
        return len(free)

    def broken_rule(self, event):
        return "already_guessed" if kind_of(event) == GUESS and first_of(event) in self.guesses else None

    def apply(self, event):
        (self.dice if kind_of(event) == ROLL else self.guesses).append(first_of(event))
        if len(self.guesses) < self.players:
            self.to_move = CHANCE if len(self.dice) < self.players else len(self.guesses)
            return
        for seat, guess in enumerate(self.guesses):
            self.scores[seat] = 9 - abs(guess - sum(self.dice))
        self.to_move = OVER

    def copy(self):
        clone = Dice(self.players)
        clone.to_move, clone.scores = self.to_move, self.scores[:]
        clone.dice, clone.guesses = self.dice.copy(), self.guesses.copy()
        return clone


def position(state, seat):
    dice = [die if owner == seat or state.to_move == OVER else None for owner, die in enumerate(state.dice)]
    return {"dice": dice, "guesses": state.guesses.copy()}


def narrate(before, event, after):
    narration = Narration()
    if kind_of(event) == ROLL:
        seat = len(before.dice)
        narration.secret = Secret(seat, "dice")
        narration.add({"code": "rolled", "seat": seat, "face": first_of(event)}, private="face")
    elif after.to_move == OVER:
        narration.disclosures["dice"] = None
    return narration


RULESET = Ruleset(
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
