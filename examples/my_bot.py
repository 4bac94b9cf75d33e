"""Plays Snorkeling by a few simple rules. Try: reefloch arena snorkeling examples/my_bot.py:MyBot easy"""

from reefloch import View


class MyBot:
    """Pushes a rival up whenever it can, and keeps the cards that could do so later."""

    def choose(self, view: View) -> str:
        position = view.as_dict()
        rivals = [diver for seat, diver in enumerate(position["divers"]) if seat != view.seat]
        wanted = {str(diver["depth"] - 1) for diver in rivals}  # the values that push a rival up
        pushes = [move for move in view.legal_moves if move.startswith("place")]
        plays = [move for move in view.legal_moves if move.startswith("play")]
        if pushes:
            return pushes[0]
        if plays and not position["has_played"]:  # one card must be played before any push
            return min(plays, key=lambda move: move[-1] in wanted)
        return "end"
