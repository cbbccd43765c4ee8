"""Calls a student's file in the way that suits what it defines."""

from __future__ import annotations

import heapq
import reprlib
from collections.abc import Callable, Iterable
from itertools import count, islice
from types import CodeType
from typing import Any

from . import choosing, courses
from .choosing import required_parameters
from .games import Game, Hex
from .limits import Fault
from .loading import load
from .problems import Move, Problem, State
from .watch import WATCH

# What may be called in each game, the first that is defined.
FUNCTIONS = {
    "maze": ("search", "heuristic", "step"),
    "tiles": ("search", "heuristic"),
    "blocks": ("search", "heuristic"),
    "graph": ("search", "heuristic"),
    "tictactoe": ("choose", "minimax"),
    "ultimate": ("choose",),
    "hex": ("choose",),
    "gridworld": ("value_iteration", "q_learning"),
}
LARGEST_ESTIMATE = 1e15


class Submission:
    def __init__(self, path: str, root: str, game: str, function: str | None, role: str | None) -> None:
        self.module, passed_over = load(path, root)
        function = function or role
        names = (function,) if function else FUNCTIONS[game]
        has_classes = game == "hex" and not function
        if "choose" in names and not function:
            name = choosing.player(self.module, names, has_classes) or ""
        else:
            name = next((name for name in names if callable(getattr(self.module, name, None))), "")
        self.name = name
        self.function: Any = getattr(self.module, name, None)
        if self.function is None and role != "tests":
            raise passed_over or Fault("no-player" if has_classes else "no-function", ", ".join(names))
        self.role = role or self._role(game, name)
        self.players: dict[int, Any] = {}
        if self.role == "minimax":
            courses.watch_cs50(self.module)

    def _role(self, game: str, name: str) -> str:
        """A function with a name of its own is known by its parameters."""
        roles, parameters = FUNCTIONS[game], required_parameters(self.function)
        if game == "hex" and isinstance(self.function, type):
            return "player"
        guesses = {"step": parameters == ("senses",), "minimax": parameters == ("board",)}
        guesses["q_learning"] = len(parameters) > 2
        guesses["heuristic"] = len(parameters) == 2 and parameters[0] != "problem"
        return name if name in roles else next((role for role in roles if guesses.get(role)), roles[0])

    def code(self) -> CodeType | None:
        return getattr(getattr(self.function, "play", self.function), "__code__", None)

    def take_seat(self, game: Game, is_new: bool) -> None:
        """Builds the player for the side that is to move, if it is a class. Each game has a new one."""
        if is_new:
            self.players.clear()
        if self.role == "player" and isinstance(game, Hex):
            player_id = courses.habana_id(game, game.turn)
            if player_id not in self.players:
                self.players[player_id] = self.function(player_id)

    def choose(self, game: Game, seconds: float) -> str:
        if self.role == "player" and isinstance(game, Hex):
            play = self.players[courses.habana_id(game, game.turn)].play
            # In some years the tournament passed the time allowed as well.
            answer = play(courses.habana_board(game), *[seconds][: len(required_parameters(play)) > 2])
        elif self.role == "minimax":
            answer = self.function(courses.cs50_board(game))
        else:
            WATCH.root(game)
            answer = self.function(game)
        if isinstance(answer, str):
            return answer
        try:
            # Some of La Habana's players put their own number after the cell.
            row, column = answer[:2] if self.role == "player" else answer
            if row in range(len(game.cells)) and column in range(len(game.cells)):
                return game.move_at(int(row), int(column))
        except (TypeError, ValueError):
            pass
        raise Fault("not-a-move" if self.role == "choose" else "not-a-cell", reprlib.repr(answer))

    def heuristic(self, problem: Problem) -> Callable[[State], float]:
        def estimate(state: State) -> float:
            guess = self.function(state, problem)
            if type(guess) is int and 0 <= guess < LARGEST_ESTIMATE:
                return guess
            if not hasattr(guess, "__float__") or guess != guess:
                raise Fault("not-a-number", reprlib.repr(guess))
            return max(-LARGEST_ESTIMATE, min(float(guess), LARGEST_ESTIMATE))

        return estimate

    def guesses(self, problem: Problem) -> Callable[[State], float | None]:
        """The file's heuristic, for showing. A search that never calls it must not fail by it."""
        function = self.function if self.role == "heuristic" else None
        if self.function is getattr(self.module, "search", None):
            function = getattr(self.module, "heuristic", None)

        def estimate(state: State) -> float | None:
            try:
                guess = float(function(state, problem)) if function else None
            except Exception:
                return None
            return guess if guess is not None and abs(guess) < LARGEST_ESTIMATE else None

        return estimate

    def _guidance(self, problem: Problem) -> dict[str, Any]:
        """A search with a parameter for its heuristic is given the file's. On a graph, that is the graph's h."""
        own = getattr(self.module, "heuristic", None)
        wanted = getattr(problem, "heuristic", own)
        for names in (vars(self.module), getattr(self.function, "__globals__", {})) if own else ():
            names.update({name: wanted for name, found in names.items() if found is own})
        code = choosing.code_of(self.function)
        if not code or code.co_argcount < 2 or not wanted:
            return {}
        name, defaults = code.co_varnames[1], getattr(self.function, "__defaults__", None) or ()
        return {name: wanted} if name == "h" or name.startswith("heur") or own and own in defaults[:1] else {}

    def search(self, problem: Problem, most_moves: int) -> list[Any] | None:
        if self.role == "heuristic":
            return _a_star(problem, self.heuristic(problem))
        moves = self.function(problem, **self._guidance(problem))
        if moves is False:
            return None
        if moves is not None and not isinstance(moves, Iterable):
            raise Fault("not-moves", reprlib.repr(moves))
        return None if moves is None else list(islice(moves, most_moves))


def _a_star(problem: Problem, heuristic: Callable[[State], float]) -> list[Move] | None:
    """What a heuristic is run inside. Ties go to the lower estimate."""
    order = count()
    frontier = [(0.0, 0.0, next(order), 0.0, problem.start)]
    reached: dict[State, tuple[float, State, Move]] = {problem.start: (0, None, None)}
    while frontier:
        _, _, _, spent, state = heapq.heappop(frontier)
        if problem.is_goal(state):
            moves = []
            while state != problem.start:
                _, state, move = reached[state]
                moves.append(move)
            return moves[::-1]
        if spent == reached[state][0]:
            for child, move, cost in problem.successors(state):
                if child not in reached or spent + cost < reached[child][0]:
                    reached[child] = (spent + cost, state, move)
                    guess = heuristic(child)
                    heapq.heappush(frontier, (spent + cost + guess, guess, next(order), spent + cost, child))
    return None
