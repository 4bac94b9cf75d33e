"""Plays Loch Ness by search. Try: reefloch arena lochness examples/sampling_bot.py:SamplingBot medium"""

from collections import Counter

from reefloch import Game, View, make_bot


class SamplingBot:
    """Tries each camera move in sampled games, and leaves the other choices to `medium`."""

    def __init__(self, seed: int | None = None) -> None:
        self.medium = make_bot("medium", seed=seed)

    def choose(self, view: View) -> str:
        moves = view.legal_moves
        if not moves[0].startswith("move"):
            return self.medium.choose(view)
        aimed = [each for each in view.as_dict()["cameras"] if each["moved"] and each["seat"] != view.seat]
        games, odds = {}, Counter[int]()  # both by the island at which Nessie surfaces
        for game in (view.sample(seed=seed) for seed in range(100)):
            # Rivals aim where they expect Nessie, so a sample is likelier if it explains their cameras.
            expected = [(c["island"], i) for c in aimed for i in game.view(c["seat"]).as_dict()["reachable"]]
            island = play_round(game, moves[0])[0]
            games[island] = game
            odds[island] += 3 ** sum((camera - nessie + 2) % 15 <= 4 for camera, nessie in expected)
        likely = odds.most_common(6)
        return max(
            moves, key=lambda move: sum(weight * play_round(games[i], move)[1] for i, weight in likely)
        )


def play_round(start: Game, move: str) -> tuple[int, int]:
    """Plays the round out in a copy. Returns Nessie's island, and the mover's points with 4 for a photo."""
    game, seat = start.copy(), start.to_move
    game.apply(move)
    while (moves := game.legal_moves()) and not moves[0].startswith(("action", "bid")):
        game.apply(moves[-1])  # a pass where that is allowed, and a photo from the deck
    end = game.view(seat).as_dict()
    return end["nessie"], end["scores"][seat] + 4 * end["reporters"][seat]["blind_count"]
