"""Loch Ness positions, reached by play with chance dealt by hand."""

from reefloch import new_game
from tests.support import apply


def table(players=3, nessie=13, start=0, **options):
    game = new_game("lochness", players, manual_chance=True, **options)
    return apply(game, f"start {start}, nessie {nessie}, deal head, deal head, deal body")


def place(game, *islands):
    """Round 1's cameras; each argument has one seat's islands for its 3, 4 and 7."""
    for camera, row in zip((3, 4, 7), zip(*islands, strict=True), strict=True):
        apply(game, *(f"place {camera} {island}" for island in row))
    return game


def round_two(**options):
    """Seat 1 starts, Nessie is at 1, the timer at 3, and nobody has scored."""
    return place(apply(table(**options), "card 1, card 1, card 1"), (5, 6, 7), (8, 9, 10), (11, 12, 13))


def with_actions(*actions, cards="card 1, card 1, card 1", **options):
    """Round 2, with seats 1, 2 and 0 having taken `actions` and laid `cards`."""
    return apply(round_two(**options), *(f"action {action}" for action in actions), *filter(None, [cards]))


def auction(**options):
    """Round 2's auction, with 7 points each and seat 1 to bid."""
    game = apply(table(flash=True, **options), "card 1, card 1, card 3")
    return place(game, (9, 9, 1), (10, 10, 1), (2, 2, 12))


def seen(game, seat=None):
    return game.view(seat).as_dict()


def idle_until(game, done):
    while not done(seen(game)):
        moves = game.legal_moves() or list(game.chances())
        game.apply("pass" if "pass" in moves else moves[0])
    return game
