"""Watches a file's value iteration or Q-learning. `src/games/gridworld/python.rs` is the other end."""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Mapping
from typing import Any

from .limits import Fault
from .rewards import ACTIONS, END, Environment, Gridworld, State
from .watch import WATCH, Stopped

LARGEST_VALUE = 1e15


def _cells(told: dict[str, Any]) -> dict[State, int]:
    columns = len(told["world"]["rows"][0])
    return {state: state[0] * columns + state[1] for state in Gridworld(**told["world"]).states if state != END}


def _number(value: Any) -> float:
    if not hasattr(value, "__float__") or value != value:
        raise Fault("not-values", reprlib.repr(value))
    return max(-LARGEST_VALUE, min(float(value), LARGEST_VALUE))


def iterate(function: Callable[..., Any], told: dict[str, Any]) -> None:
    """A state that is left out is worth 0. Whatever is returned beside the values, such as a policy, is passed over."""
    values, cells = function(Gridworld(**told["world"]), told["sweeps"]), _cells(told)
    values = values[0] if isinstance(values, tuple) and values else values
    if not isinstance(values, Mapping) or any(state not in cells and state != END for state in values):
        raise Fault("not-values", reprlib.repr(values))
    WATCH.visits += ({"value": [cell, _number(values.get(state, 0))]} for state, cell in cells.items())


class _Table(dict[Any, float]):
    """Notes each Q as it is written. One that is missing is 0."""

    def __init__(self, cells: dict[State, int]) -> None:
        super().__init__()
        self.cells = cells

    def __missing__(self, key: Any) -> float:
        return 0.0

    def __setitem__(self, key: Any, value: float) -> None:
        super().__setitem__(key, value)
        self.note("q", key, value)

    def note(self, kind: str, key: Any, value: Any) -> None:
        state, action = key if isinstance(key, tuple) and len(key) == 2 else (None, None)
        if state in self.cells and action in ACTIONS:
            WATCH.visits.append({kind: [self.cells[state], ACTIONS.index(action), _number(value)]})


class _Watched(Environment):
    def __init__(self, world: Gridworld, most_steps: int) -> None:
        super().__init__(world)
        self._steps_left = most_steps

    def reset(self) -> State:
        self._note({"reset": None})
        return super().reset()

    def step(self, action: str) -> tuple[State, float, bool]:
        outcome = super().step(action)
        self._note({"step": [ACTIONS.index(action), self._went]})
        return outcome

    def _note(self, deed: object) -> None:
        self._steps_left -= 1
        if self._steps_left < 0:
            raise Stopped
        WATCH.visits.append(deed)


def learn(function: Callable[..., Any], told: dict[str, Any]) -> None:
    """A file may fill the table that it is given, or return one of its own, flat or with a row for each state."""
    table, env = _Table(_cells(told)), _Watched(Gridworld(**told["world"]), told["most_steps"])
    try:
        own = function(env, table, told["episodes"], told["alpha"], told["epsilon"])
    except Stopped:
        WATCH.visits.append({"stopped": None})
        return
    entries = list(table.items())
    for key, found in own.items() if isinstance(own, Mapping) else ():
        entries += [((key, action), q) for action, q in found.items()] if isinstance(found, Mapping) else [(key, found)]
    for key, value in entries:
        table.note("last", key, value)
