"""Tries a function on a sample problem in plain Python, where a debugger can follow it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from .courses import habana_board, habana_id
from .games import Game, Hex
from .problems import WAYS, Maze, Problem, Senses
from .rewards import Environment, Gridworld

MOST_STEPS = 200


def show(function: Callable[..., object], how: Callable[..., object], sample: object) -> None:
    """Prints what comes of it. One that is not written yet does not stop the others."""
    try:
        outcome = how(function, sample)
    except NotImplementedError:
        outcome = "NotImplementedError"
    print(f"{getattr(function, '__name__', function)}: {outcome}")


def call(function: Callable[[Any], object], sample: object) -> object:
    return function(sample)


def estimate(heuristic: Callable[[Any, Problem], float], problem: Problem) -> float:
    return heuristic(problem.start, problem)


def sweep(value_iteration: Callable[[Gridworld, int], object], world: Gridworld) -> object:
    return value_iteration(world, 3)


def learn(q_learning: Callable[..., object], world: Gridworld) -> object:
    """The table after a hundred episodes."""
    q: dict[Any, float] = defaultdict(float)
    return q_learning(Environment(world), q, 100, 0.5, 0.3) or {key: round(value, 2) for key, value in q.items()}


def walk(step: Callable[[Senses], str | None], maze: Maze) -> list[str | None]:
    """Her steps, until she arrives or says None. She sets out facing right."""
    here, facing = maze.start, "right"
    steps: list[str | None] = []
    while not maze.is_goal(here) and len(steps) < MOST_STEPS:
        beside = {move: state for state, move, _ in maze.successors(here)}
        way = step(Senses(facing, tuple(way for way in WAYS if way in beside)))
        steps.append(way)
        if way is None:
            break
        if way not in beside:
            raise ValueError(f"{steps}: there is no path {way!r} from {here}")
        here, facing = beside[way], way
    return steps


def play(player: Callable[..., Any], game: Game) -> list[str]:
    """The moves of a game in which it plays both sides."""
    moves: list[str] = []
    while game.outcome is None:
        if isinstance(player, type) and isinstance(game, Hex):
            move = player(habana_id(game, game.turn)).play(habana_board(game))
        else:
            move = player(game)
        moves.append(move if isinstance(move, str) else game.move_at(*move[:2]))
        game = game.after(moves[-1])
    return moves
