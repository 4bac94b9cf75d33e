"""Compares the engine with OpenSpiel and RLCard, in seats' moves a second among four random players.

Neither has our games, so the baselines are Crazy Eights and Uno.
"""

import random
from collections.abc import Callable
from functools import partial
from time import perf_counter

import pyspiel
from rlcard.games.uno import Game as Uno

from benchmarks.comparison import compare
from reefloch import new_game
from reefloch.games import RULESETS

PLAYERS = 4
CRAZY_EIGHTS = pyspiel.load_game(f"crazy_eights(players={PLAYERS})")


def playouts(name: str, seed: int) -> float:
    game = new_game(name, PLAYERS, manual_chance=True)
    start = perf_counter()
    moves = game.random_playouts(4000, seed).moves
    return moves / (perf_counter() - start)


def openspiel_playouts(seed: int) -> float:
    bots = [pyspiel.make_uniform_random_bot(seat, seed + seat) for seat in range(PLAYERS)]
    states = [CRAZY_EIGHTS.new_initial_state() for _ in range(800)]
    start = perf_counter()
    for index, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed * len(states) + index)
    seconds = perf_counter() - start
    moves = sum(step.player >= 0 for state in states for step in state.full_history())
    return moves / seconds


def python_loop(play_one: Callable[[random.Random], int], seed: int) -> float:
    """Returns moves a second over whole games. `play_one` plays a game and returns its number of moves."""
    rng, moves, start = random.Random(seed), 0, perf_counter()
    while perf_counter() - start < 0.07:
        moves += play_one(rng)
    return moves / (perf_counter() - start)


def our_game(name: str, rng: random.Random) -> int:
    game, moves = new_game(name, PLAYERS, seed=rng.getrandbits(32)), 0
    while game.to_move is not None:
        game.apply(rng.choice(game.legal_moves()))
        moves += 1
    return moves


def openspiel_game(rng: random.Random) -> int:
    state, moves = CRAZY_EIGHTS.new_initial_state(), 0
    while not state.is_terminal():
        # Its chance outcomes are uniform, so this is the cheapest correct way to draw one.
        moves += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return moves


def rlcard_game(rng: random.Random) -> int:
    game, moves = Uno(num_players=PLAYERS), 0
    game.np_random.seed(rng.getrandbits(32))
    state, _ = game.init_game()
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        moves += 1
    return moves


def run(full: bool) -> None:
    turns = 201 if full else 15
    print(f"random_playouts, {turns} turns each; OpenSpiel plays Crazy Eights")
    compare({name: partial(playouts, name) for name in RULESETS}, {"OpenSpiel": openspiel_playouts}, turns)
    print("legal_moves + apply from Python; RLCard plays Uno")
    compare(
        {name: partial(python_loop, partial(our_game, name)) for name in RULESETS},
        {"OpenSpiel": partial(python_loop, openspiel_game), "RLCard": partial(python_loop, rlcard_game)},
        turns,
    )
