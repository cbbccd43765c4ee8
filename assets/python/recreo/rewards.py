"""Learning by reward: a gridworld as a planner is told it, and as a learner meets it."""

from __future__ import annotations

import random
from typing import Any

# A cell's `(row, column)`, counted from 0; or `END`.
State = Any
END = "end"
ACTIONS = ("up", "right", "down", "left", "exit")
_OFFSETS = ((-1, 0), (0, 1), (1, 0), (0, -1))


class Gridworld:
    """A Markov decision process. `#` is a tree, `S` the start, and each key of `exits` an exit with its reward."""

    states: list[State]
    """Every cell but the trees, and then `"end"`, where an episode is over."""

    def __init__(
        self,
        rows: list[str],
        exits: dict[str, float],
        noise: float = 0.2,
        discount: float = 0.9,
        living_reward: float = 0.0,
    ) -> None:
        letters = {(row, column): letter for row, line in enumerate(rows) for column, letter in enumerate(line)}
        self._letters = {cell: letter for cell, letter in letters.items() if letter != "#"}
        self._exits, self._noise, self._living_reward = exits, noise, living_reward
        self.states = [*self._letters, END]
        self.start: State = next(cell for cell, letter in letters.items() if letter == "S")
        self.discount = discount

    def actions(self, state: State) -> list[str]:
        """The four ways on a path, only `"exit"` on an exit, and none at the end."""
        if state == END:
            return []
        return list(ACTIONS[4:] if self._letters[state] in self._exits else ACTIONS[:4])

    def transitions(self, state: State, action: str) -> list[tuple[float, State, float]]:
        """Each `(probability, next_state, reward)` that may come of an action. No state is listed twice."""
        chances: dict[tuple[State, float], float] = {}
        for chance, _, after, reward in self._slips(state, action):
            chances[after, reward] = chances.get((after, reward), 0.0) + chance
        return [(chance, after, reward) for (after, reward), chance in chances.items()]

    def _slips(self, state: State, action: str) -> list[tuple[float, int, State, float]]:
        """With the number of the way that she really goes."""
        if action not in self.actions(state):
            raise ValueError(f"the actions in {state!r} are {self.actions(state)}, and not {action!r}")
        meant = ACTIONS.index(action)
        if action == "exit":
            return [(1.0, meant, END, self._exits[self._letters[state]])]
        slips = []
        for chance, turn in ((1 - self._noise, 0), (self._noise / 2, -1), (self._noise / 2, 1)):
            went = (meant + turn) % 4
            after = (state[0] + _OFFSETS[went][0], state[1] + _OFFSETS[went][1])
            if chance > 0:
                slips.append((chance, went, after if after in self._letters else state, self._living_reward))
        return slips


class Environment:
    """A gridworld that can only be tried: it tells no chances, and no reward until it is earned."""

    def __init__(self, world: Gridworld) -> None:
        self._world, self._state, self._went = world, END, 0
        self._luck = random.Random(random.random())
        self.discount = world.discount

    def actions(self, state: State) -> list[str]:
        """The four ways on a path, only `"exit"` on an exit, and none at the end."""
        return self._world.actions(state)

    def reset(self) -> State:
        """Begins an episode, and gives its first state."""
        self._state = self._world.start
        return self._state

    def step(self, action: str) -> tuple[State, float, bool]:
        """Gives `(next_state, reward, done)`."""
        if self._state == END:
            raise ValueError("no episode is under way: call env.reset() before each")
        slips = self._world._slips(self._state, action)
        ((_, self._went, self._state, reward),) = self._luck.choices(slips, [slip[0] for slip in slips])
        return self._state, reward, self._state == END
