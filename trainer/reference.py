"""The network that the kernels compute, in plain numpy.

    python3 trainer/reference.py            checks the evaluations in positions.json
    python3 trainer/reference.py --write    stores them, after a change to the shipped model

A test of Recreo's checks its own network against the same file.
"""

import argparse
import json
import sys
from pathlib import Path

import numpy as np
from model_file import CEILING, CHANNELS, LARGEST, TAPS, Weights, load
from numpy.typing import NDArray

POSITIONS = Path(__file__).with_name("positions.json")
REPOSITORY = Path(__file__).resolve().parent.parent
TOLERANCE = 0.001
FAR = 100
NEIGHBOUR, SLACK, DISTANCE, LEAD, WAY, BOARD = 4, 28, 64, 112, 121, 145
DIRECTIONS = [(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)]

# In doubles, so that every machine rounds each activation the same way.
Floats = NDArray[np.float64]


class Position:
    """As in board.cuh, colour 0 joins top and bottom. The points are the cells, then its edges, then colour 1's."""

    def __init__(self, is_rhombus: bool, size: int, moves: list[str]) -> None:
        self.is_rhombus, self.size, self.area = is_rhombus, size, size * size
        self.played = [size * (int(move[1:]) - 1) + ord(move[0]) - ord("a") for move in moves]
        first = int(not is_rhombus)
        self.mover = (first + len(moves)) % 2
        self.owners = {cell: (first + ply) % 2 for ply, cell in enumerate(self.played)}
        self.owners |= {self.area + edge: edge // 2 for edge in range(4)}
        self.empty = [cell for cell in range(self.area) if cell not in self.owners]
        self.rings = [[self.step(cell, *direction) for direction in DIRECTIONS] for cell in range(self.area)]

    def step(self, cell: int, down: int, across: int) -> int:
        row, column = cell // self.size + down, cell % self.size + across
        if not self.is_rhombus:
            column += (row + 1) // 2 - (row - down + 1) // 2
        if not 0 <= row < self.size:
            return self.area + (row > 0)
        if not 0 <= column < self.size:
            return self.area + 2 + (column > 0)
        return row * self.size + column

    def links(self, cell: int, colour: int) -> set[int]:
        """The points that a cell touches, itself or through chains of `colour`."""
        reached, chain = {cell}, [cell]
        while chain:
            new = set(self.rings[chain.pop()]) - reached
            reached |= new
            chain += [point for point in new if point < self.area and self.owners.get(point) == colour]
        return reached - {cell}

    def two_distances(self, edge: int) -> dict[int, int]:
        links = {cell: self.links(cell, edge // 2) for cell in self.empty}
        distances: dict[int, int] = {}
        front = [cell for cell in self.empty if self.area + edge in links[cell]]
        for distance in range(1, FAR):
            distances |= dict.fromkeys(front, distance)
            front = [cell for cell in links.keys() - distances if len(links[cell] & distances.keys()) >= 2]
            if not front:
                break
        return dict.fromkeys(self.empty, FAR) | distances

    def seen_rings(self, half_turn: bool) -> list[list[int]]:
        """The network sees a mover who joins top and bottom."""
        directions = [((7 - seen if self.mover else seen) + 3 * half_turn) % 6 for seen in range(6)]
        return [[ring[direction] for direction in directions] for ring in self.rings]

    def features(self, half_turn: bool) -> list[list[int]]:
        distances = [self.two_distances(edge ^ 2 * self.mover) for edge in range(4)]
        sums = [{cell: distances[edge][cell] + distances[edge + 1][cell] for cell in self.empty} for edge in (0, 2)]
        own, rival = (min(side.values()) for side in sums)
        shared = [LEAD + min(max(rival + 4 - own, 0), 8), WAY + min(own - 2, 11), WAY + 12 + min(rival - 2, 11)]
        shared.append(BOARD + 2 * self.is_rhombus + (self.mover == 0))
        cells = []
        for cell, ring in enumerate(self.seen_rings(half_turn)):
            features = shared + [
                NEIGHBOUR + 4 * seen + (self.owners[point] ^ self.mover) + 2 * (point >= self.area)
                for seen, point in enumerate(ring)
                if point in self.owners
            ]
            if cell in self.owners:
                side = self.owners[cell] ^ self.mover
                features += [side, 2 + side] if cell in self.played[-2:] else [side]
            else:
                features.append(SLACK + 6 * min(sums[0][cell] - own, 5) + min(sums[1][cell] - rival, 5))
                for edge in range(4):
                    features.append(DISTANCE + 12 * (edge ^ half_turn) + min(distances[edge][cell] - 1, 11))
            cells.append(features)
        return cells


def evaluate(weights: Weights, position: Position, half_turn: bool) -> tuple[Floats, float]:
    """The priors of the empty cells, in reading order, and the mover's chance of winning."""
    area = position.area
    taps = np.minimum([[*ring, cell] for cell, ring in enumerate(position.seen_rings(half_turn))], area)

    def layer(index: int, cells: Floats) -> Floats:
        inputs = np.round(cells.clip(0, CEILING) * (LARGEST / CEILING)) * (CEILING / LARGEST)
        tapped = np.vstack([inputs, np.zeros(CHANNELS)])[taps].reshape(area, -1)
        kernel = weights["kernels"][index]
        sums = tapped @ kernel[:TAPS].reshape(-1, CHANNELS) + inputs.mean(0) @ kernel[TAPS]
        return np.asarray(sums + weights["biases"][index])

    cells = np.array([weights["features"][features].sum(0, float) for features in position.features(half_turn)])
    for first in range(0, len(weights["kernels"]), 2):
        cells = cells + layer(first + 1, layer(first, cells))
    cells = cells.clip(0, CEILING)
    logits = cells[position.empty] @ weights["to_move"]
    priors = np.exp(logits - logits.max())
    hidden = cells.mean(0) @ weights["from_mean"] + weights["summary_bias"] + cells.max(0) @ weights["from_peak"]
    return priors / priors.sum(), float(1 / (1 + np.exp(-hidden.clip(0, CEILING) @ weights["to_value"])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--write", action="store_true")
    write, cases = parser.parse_args().write, json.loads(POSITIONS.read_text())
    for number, case in enumerate(cases, 1):
        position = Position(case["board"] == "Rhombus", case["size"], case["moves"].split())
        priors, value = evaluate(load(REPOSITORY / case["model"]), position, case["half_turn"])
        if write:
            case |= {"value": round(value, 3), "priors": [round(float(prior), 3) for prior in priors]}
        elif not np.allclose([value, *priors], [case["value"], *case["priors"]], rtol=0, atol=TOLERANCE):
            sys.exit(f"{POSITIONS}: the reference disagrees with position {number}")
    if write:
        POSITIONS.write_text("[\n" + ",\n".join(map(json.dumps, cases)) + "\n]\n")


if __name__ == "__main__":
    main()
