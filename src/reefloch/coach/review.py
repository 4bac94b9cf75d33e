"""A whole game: everyone's chances, each real choice, the turning points, and play against luck."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from reefloch.coach.hint import explain
from reefloch.coach.judge import find_mistake
from reefloch.core.engine.referee import Referee
from reefloch.core.engine.state import CHANCE

USUAL_SECONDS = 9.0
TURNING_POINTS = 3

Row = dict[str, Any]


@dataclass(frozen=True)
class Turn:
    event: int  # of its first move
    seat: int
    moves: list[str] = field(default_factory=list)
    choices: list[int] = field(default_factory=list)  # the events at which more than one move was legal


@dataclass(frozen=True)
class Verdict:
    point: Row  # of the chart, before the turn
    moves: list[Row]


def turns_of(game: Referee) -> list[Turn]:
    """Those with a real choice in them."""
    referee, turns = game.restarted(), list[Turn]()
    for index, event in enumerate(game.events()):
        if (seat := referee.to_move) not in (None, CHANCE):
            assert seat is not None
            if not game.ruleset.require_coaching().mid_turn(referee.position(seat)):
                turns.append(Turn(index, seat))
            turns[-1].moves.append(event)
            if len(referee.legal_moves()) > 1:
                turns[-1].choices.append(index)
        referee.apply(event)
    return [turn for turn in turns if turn.choices]


def verdicts(game: Referee, turns: list[Turn], seconds: float) -> Iterator[Verdict]:
    """The turns share the time, and one that needs less leaves more for the rest."""
    deadline, referee, events = time.perf_counter() + seconds, game.restarted(), game.events()
    for done, turn in enumerate(turns):
        for event in events[len(referee.history.events) : turn.event]:
            referee.apply(event)
        point = _point(referee)
        yield Verdict(point, _judged(referee, turn, (deadline - time.perf_counter()) / (len(turns) - done)))


def _point(referee: Referee) -> Row:
    state = referee.state
    if referee.to_move is None:
        chances = [(seat in state.winners()) / len(state.winners()) for seat in range(state.players)]
    else:
        chances = referee.ruleset.require_coaching().chances(state)
    return {"event": len(referee.history.events), "chances": [round(chance, 4) for chance in chances]}


def _judged(referee: Referee, turn: Turn, seconds: float) -> list[Row]:
    """A turn's loss stands at the move where it went wrong."""
    rows = {
        event: {"event": event, "seat": turn.seat, "move": move, "best": move, "loss": 0.0}
        for event, move in enumerate(turn.moves, turn.event)
        if event in turn.choices
    }
    if mistake := find_mistake(referee, turn.moves, seconds):
        for move in turn.moves[: mistake.kept]:
            referee.apply(move)
        rows[turn.event + mistake.kept] |= {
            "best": mistake.better[0],
            "loss": round(mistake.loss, 4),
            "played": turn.moves[mistake.kept :],
            "better": mistake.better,
            "reason": explain(referee.view(turn.seat), mistake.better)["reason"],
        }
    return list(rows.values())


def summary(game: Referee, found: list[Verdict]) -> Row:
    moves = [move for verdict in found for move in verdict.moves]
    chart = [verdict.point for verdict in found] + [_point(game)] * (game.to_move != CHANCE)
    mistakes = sorted((move for move in moves if move["loss"]), key=lambda move: -move["loss"])
    results = chart[-1]["chances"] if chart else [1 / game.players] * game.players
    return {
        "moves": moves,
        "chart": chart,
        "turning_points": sorted(move["event"] for move in mistakes[:TURNING_POINTS]),
        "seats": [_play_and_luck(seat, results, moves) for seat in range(game.players)],
    }


def _play_and_luck(seat: int, results: list[float], moves: list[Row]) -> Row:
    """What one seat gives up, the others share. Whatever else moved it from an even start is luck."""
    players = len(results)
    lost = sum(move["loss"] for move in moves if move["seat"] == seat)
    play = (sum(move["loss"] for move in moves) - lost) / (players - 1) - lost
    luck = results[seat] - 1 / players - play
    return {"result": results[seat], "loss": round(lost, 4), "play": round(play, 4), "luck": round(luck, 4)}


def judge_turns(game: Referee, turns: list[Turn], seconds: float) -> list[Verdict]:
    """One slice of a review, for another process."""
    return list(verdicts(game, turns, seconds))
