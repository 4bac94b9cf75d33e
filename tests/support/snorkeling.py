"""Snorkeling positions, reached by play with chance dealt by hand."""

from reefloch import CHANCE, new_game
from tests.support import apply

SPARE_HANDS = ["P0 P0 P0 P1 P1", "P1 P2 P2 P2 P3", "P3 P3 P4 P4 P4"]


def deal(game, centre, *hands):
    return apply(game, *(f"deal {card}" for card in " ".join([*hands, centre]).split()))


def table(centre, *hands, players=2, **options):
    game = apply(new_game("snorkeling", players, manual_chance=True, **options), "start 0")
    return deal(game, centre, *[*hands, *SPARE_HANDS][:players])


def seen(game, seat=None):
    return game.view(seat).as_dict()


def depths(game):
    return [diver["depth"] for diver in seen(game)["divers"]]


def draw_any(game):
    while game.to_move == CHANCE:
        game.apply(list(game.chances())[-1])
    return game


def pass_turns(game, count):
    for _ in range(count):
        draw_any(apply(game, "end"))
    return game


def about_to_be_beached(**options):
    """Two divers at depths 5 and 1; seat 0 is to move and holds R0 and G0."""
    game = table("R4", "R4 G4 R3 G3 G2", **options)
    for draw in ("R2", "G1", "R1", "G0", "R0"):
        pass_turns(apply(game, "end", f"deal {draw}"), 1)
    for value in (4, 3, 2, 1):
        pass_turns(apply(game, f"play R{value}", f"place G{value} 1"), 2)
    return game


def with_position(game, scores, depths):
    """Sets scores and depths directly, for endings that would take many rounds to reach."""
    state = game._referee.state
    for seat, (score, depth) in enumerate(zip(scores, depths, strict=True)):
        state.scores[seat], state.depths[seat] = score, depth
    return game


SNORKELING = ("snorkeling", 2, {})
OPENING = table("R2", "R0 R1 B4 G0 Y3").events  # seat 0 is to move
