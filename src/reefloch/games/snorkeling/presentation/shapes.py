"""The shapes of Snorkeling's positions and facts, from which the page's types are generated.

A card is written as its colour's letter and its value, such as "R3". Seats count from 0.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from reefloch.core.contract.shapes import Fact, GameEnded, Position

PhaseName = Literal["start", "deal", "play", "place", "draw", "over"]
ConditionName = Literal["colour", "higher"]
TurnEnding = Literal["nothing", "draw", "draw_twice", "dive"]


class Diver(TypedDict):
    """Holds what everyone knows of one diver."""

    depth: int
    pile: list[str]  # the cards on the lanternfish, from the bottom up
    hand_size: int
    known_cards: list[str]  # those in the hand that were taken back from the pile
    hand: NotRequired[list[str]]  # only in a replay that shows every secret


class SnorkelingFields(TypedDict):
    """Holds the keys that Snorkeling adds to those that every position has."""

    phase: PhaseName
    round: int
    start_player: int | None  # None until chance has picked one
    deck: int  # how many cards it has
    centre: str | None  # the centre pile's top card; None until it is turned up
    one_higher: int | None  # the value that may follow that card in any colour, if there is one
    buried: list[str]  # the rest of the centre pile, sorted
    hand: list[str] | None  # None for a spectator
    divers: list[Diver]
    has_played: bool  # whether a card was played in this turn
    conditions: list[ConditionName]  # those on which a card may still be played in this turn
    placed_on: list[int]  # the seats that were given a card in this turn
    turns_without_draw: int
    ending: TurnEnding  # what ending the turn now would bring


class SnorkelingPosition(Position, SnorkelingFields):
    """Holds a Snorkeling position as one seat, or a spectator, knows it."""


class DiverFact(Fact):
    """Reports something about one diver that needs no further detail."""

    code: Literal["started", "beached", "ended_turn", "passed", "earned_draw", "draw_skipped"]
    seat: int


class RoundStarted(Fact):
    """Reports a new round and its start player."""

    code: Literal["round_started"]
    round: int
    seat: int


class CardReceived(Fact):
    """Reports a card that went from the deck into a hand."""

    code: Literal["dealt", "drew"]
    seat: int
    card: str | None  # None for everyone but that seat


class CardTurnedUp(Fact):
    """Reports the card that starts the centre pile."""

    code: Literal["turned_up"]
    card: str


class CardPlayed(Fact):
    """Reports a card played on the centre pile."""

    code: Literal["played"]
    seat: int
    card: str


class CardPlaced(Fact):
    """Reports a card that `seat` placed on `target`, who is now at `depth`."""

    code: Literal["placed"]
    seat: int
    card: str
    target: int
    depth: int


class CardTakenBack(Fact):
    """Reports that a diver with an empty hand took back their pile's top card, and is now at `depth`."""

    code: Literal["took_back"]
    seat: int
    card: str
    depth: int


class Reshuffled(Fact):
    """Reports that `count` cards of the centre pile became the deck."""

    code: Literal["reshuffled"]
    count: int


class Stalled(Fact):
    """Reports that the round ends because no diver could draw."""

    code: Literal["stalled"]


class DepthScored(Fact):
    """Reports the points that a diver's depth earned, and the new score."""

    code: Literal["scored"]
    seat: int
    points: int
    score: int


class RoundEnded(Fact):
    """Reports the scores after a round."""

    code: Literal["round_ended"]
    round: int
    scores: list[int]


class Tied(Fact):
    """Reports that several leaders have reached the target, so that another round follows."""

    code: Literal["tied"]
    seats: list[int]


SnorkelingFact = (
    DiverFact
    | RoundStarted
    | CardReceived
    | CardTurnedUp
    | CardPlayed
    | CardPlaced
    | CardTakenBack
    | Reshuffled
    | Stalled
    | DepthScored
    | RoundEnded
    | Tied
    | GameEnded
)
