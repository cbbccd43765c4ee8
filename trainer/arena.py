"""Games in progress on boards of one class of sizes, and the positions that they have given."""

import random

import torch
from bindings import Struct, call, library
from network import Samples

MOST_NODES, CANDIDATES = 256, 16


def halving_schedule(simulations: int) -> torch.Tensor:
    """By the number of candidates and the simulation: how many visits the move to try next has had."""
    table = [[0] * MOST_NODES]
    for candidates in range(1, CANDIDATES + 1):
        phases, left, visits = max(1, (candidates - 1).bit_length()), candidates, 0
        row: list[int] = []
        while len(row) < MOST_NODES:
            for _ in range(max(1, simulations // (phases * left))):
                row += [min(visits, 255)] * left
                visits += 1
            left = max(min(2, candidates), left // 2)
        table.append(row[:MOST_NODES])
    return torch.tensor(table, dtype=torch.uint8)


class Arena:
    def __init__(self, warps: int, games: int, rhombus: dict[int, int], even_r: dict[int, int], capacity: int) -> None:
        """`rhombus` and `even_r` give each size's share of 100 games."""
        shapes = [
            (kind, size)
            for kind, sizes in enumerate((even_r, rhombus))
            for size, share in sizes.items()
            for _ in range(share)
        ]
        assert len(shapes) == 100 and all(size * size <= 32 * warps for _, size in shapes)
        self.warps, self.capacity, self.shapes = warps, capacity, torch.tensor(shapes, dtype=torch.int16)
        self.games = torch.zeros(games, getattr(library(), f"game_bytes_{warps}")(), dtype=torch.uint8)
        self.turns = torch.zeros(capacity, 5, dtype=torch.int16)
        self.points = torch.zeros(capacity, 32 * warps, dtype=torch.int16)
        self.shares, self.values = torch.zeros(capacity, 32 * warps), torch.zeros(capacity)
        self.counts = torch.zeros(4, dtype=torch.int64)
        self.schedules: dict[int, torch.Tensor] = {}

    def play(self, weights: Struct, simulations: int, moves: int, rival: Struct | None = None) -> None:
        if simulations not in self.schedules:
            assert 0 < simulations < MOST_NODES
            self.schedules[simulations] = halving_schedule(simulations)
        store = (self.turns, self.points, self.shares, self.values, self.counts, self.capacity)
        rules = (simulations, moves, random.getrandbits(62), int(rival is not None))
        arena = Struct(self.games, self.shapes, self.schedules[simulations], *store, *rules)
        call("play", self.warps, len(self.games), weights, rival or weights, arena)

    def draw(self, count: int) -> Samples:
        """From the latest third of the positions, or more while they are few."""
        played = self.counts[0]
        window = (played // 3).clamp(self.capacity // 8, self.capacity).minimum(played)
        slots = (played - 1 - torch.randint(2**40, (count,)) % window) % self.capacity
        return Samples(self.turns[slots], self.points[slots], self.shares[slots], self.values[slots])


def score(first: Struct, second: Struct, games: int, simulations: int, size: int = 11, rhombus: bool = True) -> float:
    """The share that `first` wins, with each even opening played from both sides."""
    sizes: list[dict[int, int]] = [{size: 100}, {}]
    warps = next(warps for warps in (4, 6, 12) if size * size <= 32 * warps)
    arena = Arena(warps, games, sizes[not rhombus], sizes[rhombus], capacity=1)
    arena.play(first, simulations, size * size, rival=second)
    return float(arena.counts[2] / arena.counts[1])
