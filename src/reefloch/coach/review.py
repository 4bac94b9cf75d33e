"""Reviews a whole game: everyone's chances, each real choice, the turning points, and play against luck."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from reefloch.coach.hint import explain
from reefloch.coach.judge import find_mistake
from reefloch.coach.shapes import ChartPoint, Review, ReviewedMove, SeatSummary
from reefloch.core.engine.referee import Referee
from reefloch.core.engine.state import CHANCE

USUAL_SECONDS = 9.0
TURNING_POINTS = 3


@dataclass(frozen=True)
class Turn:
    """Holds the moves of one seat's turn, which are judged together."""

    event: int  # the index of its first move
    seat: int
    moves: list[str] = field(default_factory=list)
    choices: list[int] = field(default_factory=list)  # the events at which more than one move was legal


@dataclass(frozen=True)
class Verdict:
    """Holds what a review found of one turn."""

    point: ChartPoint  # the chances before the turn
    moves: list[ReviewedMove]


def turns_of(game: Referee) -> list[Turn]:
    """Returns the game's turns in which the seat had a choice."""
    mid_turn = game.ruleset.require_coaching().mid_turn
    referee, turns = game.restarted(), list[Turn]()
    for index, event in enumerate(game.events()):
        if (seat := referee.to_move) is not None and seat != CHANCE:
            if not mid_turn(referee.position(seat)):
                turns.append(Turn(index, seat))
            turns[-1].moves.append(event)
            if len(referee.legal_moves()) > 1:
                turns[-1].choices.append(index)
        referee.apply(event)
    return [turn for turn in turns if turn.choices]


def verdicts(game: Referee, turns: list[Turn], seconds: float) -> Iterator[Verdict]:
    """Judges the turns one by one. They share `seconds`, and a quick one leaves more for the rest."""
    deadline, referee, events = time.perf_counter() + seconds, game.restarted(), game.events()
    for done, turn in enumerate(turns):
        for event in events[len(referee.history.events) : turn.event]:
            referee.apply(event)
        point = _chart_point(referee)
        yield Verdict(point, _judge(referee, turn, (deadline - time.perf_counter()) / (len(turns) - done)))


def judge_turns(game: Referee, turns: list[Turn], seconds: float) -> list[Verdict]:
    """Returns the turns' verdicts as a list, which can cross from one process to another."""
    return list(verdicts(game, turns, seconds))


def summary(game: Referee, found: list[Verdict]) -> Review:
    """Puts the verdicts on all of a game's turns together into its review."""
    moves = [move for verdict in found for move in verdict.moves]
    chart = [verdict.point for verdict in found]
    if game.to_move != CHANCE:
        chart.append(_chart_point(game))
    mistakes = sorted((move for move in moves if move["loss"]), key=lambda move: -move["loss"])
    results = chart[-1]["chances"] if chart else [1 / game.players] * game.players
    return {
        "moves": moves,
        "chart": chart,
        "turning_points": sorted(move["event"] for move in mistakes[:TURNING_POINTS]),
        "seats": [_play_and_luck(seat, results, moves) for seat in range(game.players)],
    }


def _chart_point(referee: Referee) -> ChartPoint:
    state = referee.state
    if referee.to_move is None:
        chances = [(seat in state.winners()) / len(state.winners()) for seat in range(state.players)]
    else:
        chances = referee.ruleset.require_coaching().chances(state)
    return {"event": len(referee.history.events), "chances": [round(chance, 4) for chance in chances]}


def _judge(referee: Referee, turn: Turn, seconds: float) -> list[ReviewedMove]:
    """Judges a turn's choices, and charges its loss to the move where it went wrong.

    The referee must stand before the turn, and may be left partway through it.
    """
    moves: dict[int, ReviewedMove] = {
        event: {"event": event, "seat": turn.seat, "move": move, "best": move, "loss": 0.0}
        for event, move in enumerate(turn.moves, turn.event)
        if event in turn.choices
    }
    if mistake := find_mistake(referee, turn.moves, seconds):
        for move in turn.moves[: mistake.kept]:
            referee.apply(move)
        moves[turn.event + mistake.kept] |= {
            "best": mistake.better[0],
            "loss": round(mistake.loss, 4),
            "played": turn.moves[mistake.kept :],
            "better": mistake.better,
            "reason": explain(referee.view(turn.seat), mistake.better)["reason"],
        }
    return list(moves.values())


def _play_and_luck(seat: int, results: list[float], moves: list[ReviewedMove]) -> SeatSummary:
    """Counts as play a seat's share of the others' losses, less its own. The remainder is its luck."""
    players = len(results)
    lost = sum(move["loss"] for move in moves if move["seat"] == seat)
    play = (sum(move["loss"] for move in moves) - lost) / (players - 1) - lost
    luck = results[seat] - 1 / players - play
    return {"result": results[seat], "loss": round(lost, 4), "play": round(play, 4), "luck": round(luck, 4)}
