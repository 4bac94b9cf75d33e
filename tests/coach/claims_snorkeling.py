"""What each Snorkeling reason claims, as a method that plays both turns on the true game and looks."""

from reefloch.games.snorkeling.presentation.notation import CARD_NAMES


class Outcome:
    """Holds the table after a turn, before any card is dealt."""

    def __init__(self, game, moves):
        self.seat, after = game.to_move, game.copy()
        for move in moves[:-1]:
            after.apply(move)
        self.last = after.position(self.seat)  # before the move that ends the turn
        after.apply(moves[-1])
        self.position = after.position(self.seat)
        self.ends_round, self.winners = moves[-1] != "end", self.position["winners"]
        self.hand = list(self.last["hand"])
        self.depths = [diver["depth"] for diver in self.last["divers"]]
        self.totals = list(map(sum, zip(self.last["scores"], self.depths, strict=True)))
        if self.ends_round:
            _, card, target = moves[-1].split()
            self.hand.remove(card)
            self.depths[int(target)] = 0
            self.totals = self.position["scores"]
        self.lead = self.totals[self.seat] - max(self.totals[: self.seat] + self.totals[self.seat + 1 :])
        self.colours = len({card[0] for card in self.hand})

    def can_push(self, target):
        return [card for card in self.hand if int(card[1]) + 1 == self.depths[target]]

    def unseen_that_fit(self):
        centre, position = self.last["centre"], self.last
        piles = [card for diver in position["divers"] for card in diver["pile"]]
        seen = [*position["hand"], centre, *position["buried"], *piles]
        fitting = [
            card for card in CARD_NAMES if card[0] == centre[0] or int(card[1]) == position["one_higher"]
        ]
        return sum(3 - seen.count(card) for card in fitting)


class SnorkelingClaims:
    def __init__(self, game, comparison):
        self.seat, self.other_moves = game.to_move, comparison.other
        self.advised, self.other = Outcome(game, comparison.advised), Outcome(game, comparison.other)

    def wins(self):
        return self.advised.winners == [self.seat] != self.other.winners

    def would_lose(self, card, target, points):
        loses = self.other.winners and self.seat not in self.other.winners and self.other.lead == -points
        return loses and self.other_moves[-1] == f"place {card} {target}" and card in self.advised.hand

    def hands_over(self, seat):
        return not self.advised.winners and self.other.winners == [seat] != [self.seat]

    def ends_ahead(self, points):
        return self.advised.ends_round and not self.other.ends_round and self.advised.lead == points > 0

    def ends_round(self, points):
        scored = self.advised.position["scores"][self.seat] - self.advised.last["scores"][self.seat]
        return self.advised.ends_round and not self.other.ends_round and scored == points

    def too_soon(self, seat, points):
        behind = self.other.totals[seat] - self.other.totals[self.seat]
        return self.other.ends_round and not self.advised.ends_round and behind == points > 0

    def dives(self, depth, other):
        depths = [each.position["divers"][self.seat]["depth"] for each in (self.advised, self.other)]
        return not self.advised.hand and self.other.hand and depths == [depth, other] == [other + 1, other]

    def pushes(self, target, depth, other):
        return depth == self.advised.depths[target] < self.other.depths[target] == other

    def pushes_leader(self, target, seat, points):
        swaps = (
            self.advised.depths[target] < self.other.depths[target]
            and self.other.depths[seat] < self.advised.depths[seat]
        )
        return swaps and self.other.totals[target] - self.advised.totals[seat] == points > 0

    def keeps(self, count, other):
        return count == len(self.advised.hand) > len(self.other.hand) == other

    def sheds(self, count, other):
        return count == len(self.advised.hand) < len(self.other.hand) == other

    def colours(self, count, other):
        return count == self.advised.colours < self.other.colours == other

    def keeps_push(self, card, target):
        return card in self.advised.can_push(target) and not self.other.can_push(target)

    def spares(self, target, points):
        return self.other.depths[target] == 1 < self.advised.depths[target] and -self.other.lead == points > 0

    def blocks(self, fitting, other, card, other_card):
        on_top = [self.advised.last["centre"], self.other.last["centre"]] == [card, other_card]
        return on_top and fitting == self.advised.unseen_that_fit() < self.other.unseen_that_fit() == other
