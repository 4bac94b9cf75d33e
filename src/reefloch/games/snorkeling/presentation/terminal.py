"""Draws a Snorkeling position for the terminal."""

from collections import Counter
from collections.abc import Mapping, Sequence

from reefloch.core.contract.ruleset import StyledLine
from reefloch.core.engine.state import Seat
from reefloch.games.snorkeling.presentation.shapes import SnorkelingPosition
from reefloch.games.snorkeling.rules.material import LANTERNFISH

STYLES = {
    "R": "bold red",
    "Y": "bold yellow",
    "G": "bold green",
    "B": "bold bright_blue",
    "P": "bold magenta",
}
CARDS_PER_ROW = 12


def draw(position: SnorkelingPosition, names: Sequence[str], words: Mapping[str, str]) -> list[StyledLine]:
    lines: list[StyledLine] = [
        [(f"Round {position['round']}, playing to {position['options']['target']}", "bold")],
        [("  seat  beach 0 1 2 3 4 5 deep  cards  score", "dim")],
    ]
    lines += [_diver(position, seat, name) for seat, name in enumerate(names)]
    if position["centre"]:
        lines += [[], [(f"Centre pile (deck: {position['deck']})", "")], *_cards([position["centre"]])]
    if position["options"]["recreational"] and len(position["conditions"]) == 1:
        lines.append([(words[f"only.{position['conditions'][0]}"], "")])
    if position["seat"] is not None and position["hand"]:
        lines += [[(f"{names[position['seat']]}: hand", "")], *_cards(position["hand"])]
    return lines


def _diver(position: SnorkelingPosition, seat: Seat, name: str) -> StyledLine:
    """Draws a diver's line, with the depth marked on a scale from the beach to the lanternfish."""
    diver = position["divers"][seat]
    depth = diver["depth"]
    line: StyledLine = [
        (f"{'>' if seat == position['to_move'] else ' '} {seat:>4}        ", ""),
        ("~ " * depth, "cyan"),
        (f"{depth} ", "bold"),
        ("~ " * (LANTERNFISH - depth), "cyan"),
        (f"      {diver['hand_size']:>5}  {position['scores'][seat]:>5}  {name}", ""),
    ]
    if diver["known_cards"]:
        line.append((f" (holds {' '.join(diver['known_cards'])})", "dim"))
    return line


def _cards(cards: list[str]) -> list[StyledLine]:
    """Draws cards side by side, with equal ones as a single stack."""
    stacks = list(Counter(cards).items())
    lines: list[StyledLine] = []
    for start in range(0, len(stacks), CARDS_PER_ROW):
        row = stacks[start : start + CARDS_PER_ROW]
        lines.append([("┌───┐ ", STYLES[card[0]]) for card, _ in row])
        lines.append([(f"│{card} │ ", STYLES[card[0]]) for card, _ in row])
        lines.append([(f"└─x{count}┘ " if count > 1 else "└───┘ ", STYLES[card[0]]) for card, count in row])
    return lines
