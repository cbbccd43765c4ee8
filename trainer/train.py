"""Trains a Hex model further by self-play on an NVIDIA GPU. The result plays as `best:model=FILE`."""

import argparse
import random
import time
from pathlib import Path

import model_file
import network
import torch
from arena import Arena, score
from network import Batch, Model

KERNEL_RATE, OTHER_RATE, DECAY, MOMENTUM, STEPS_AVERAGED = 0.006, 0.001, 0.04, 0.9, 200
WARM_UP_STEPS, REUSE = 300, 4


class Optimiser:
    """Muon for the kernels and Adam for the rest. The weights that play are a running mean."""

    def __init__(self, model: Model) -> None:
        self.model, self.rate, self.other_rate, self.losses = model, torch.zeros(()), torch.zeros(()), torch.zeros(2)
        self.average = {name: weights.clone() for name, weights in model.items()}
        self.gradients = {name: torch.zeros_like(weights) for name, weights in model.items()}
        self.velocity = torch.zeros_like(model["kernels"])
        others = [model[name] for name in self.gradients if name != "kernels"]
        for name, gradients in self.gradients.items():
            model[name].grad = gradients
        self.adam = torch.optim.AdamW(
            others, self.other_rate, (0.9, 0.99), weight_decay=DECAY, fused=True, capturable=True
        )

    def step(self, classes: list[tuple[Arena, int, int]]) -> None:
        passes = network.packed(self.model), network.packed(self.model, backwards=True)
        losses = []
        for arena, _, count in classes:
            samples = arena.draw(count)
            batch = Batch(samples, len(self.velocity))
            losses.append(network.add_gradients(self.model, passes, samples, batch, self.gradients))
        self.losses.lerp_(losses[0], 0.02)

        self.velocity.mul_(MOMENTUM).add_(self.gradients["kernels"])
        change = self.gradients["kernels"].add(self.velocity, alpha=MOMENTUM).flatten(1, 2)
        change = change / (change.norm(dim=(1, 2), keepdim=True) + 1e-6)
        for _ in range(5):
            square = change.mT @ change
            change = change.baddbmm(change, square.baddbmm(square, square, beta=-4.7750, alpha=2.0315), beta=3.4445)
        kernels = self.model["kernels"]
        kernels.sub_(self.rate * KERNEL_RATE * change.view_as(kernels).add(kernels, alpha=DECAY))
        self.other_rate.copy_(self.rate * OTHER_RATE)
        self.adam.step()
        for name, gradients in self.gradients.items():
            self.average[name].lerp_(self.model[name], 1 / STEPS_AVERAGED)
            gradients.zero_()

    def recorded(self, classes: list[tuple[Arena, int, int]]) -> torch.cuda.CUDAGraph:
        """A step as a CUDA graph, since launching its hundreds of kernels takes longer than running them."""
        graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            self.step(classes)
        with torch.cuda.graph(graph, stream=stream):
            self.step(classes)
        return graph


def arenas(processors: int, capacity: int) -> list[tuple[Arena, int, int]]:
    """Each class of boards, with its moves in a cycle and its share of a batch."""
    small_rhombus = {11: 42, 10: 6, 9: 6, 8: 4, 7: 4, 6: 2, 5: 1, 4: 1}
    small_even_r = {11: 5, 10: 16, 9: 4, 8: 3, 7: 3, 6: 1, 5: 1, 4: 1}
    return [
        (Arena(4, 8 * processors, small_rhombus, small_even_r, capacity), 8, 1584),
        (Arena(6, 2 * processors, {13: 60, 12: 15}, {13: 15, 12: 10}, capacity // 6), 5, 264),
        (Arena(12, processors, {14: 35, 15: 20, 17: 10, 19: 15}, {15: 10, 19: 10}, capacity // 32), 2, 66),
    ]


def train(start: Model, options: argparse.Namespace, classes: list[tuple[Arena, int, int]]) -> None:
    optimiser, rival = Optimiser(network.deepened(start, options.layers)), network.packed(start)
    (small, moves, share), (first_rate, last_rate) = classes[0], options.rate
    steps_a_cycle = round(REUSE * len(small.games) * moves / share)
    began, reports, steps, step = time.monotonic(), 0, 0, None
    while (progress := (time.monotonic() - began) / options.seconds) < 1:
        weights = network.packed(optimiser.average)
        for arena, moves, _ in classes:
            arena.play(weights, options.simulations[int(progress * len(options.simulations))], moves)
        if small.counts[0] > small.capacity // 32:
            step, steps = step or optimiser.recorded(classes), steps + steps_a_cycle
            optimiser.rate.fill_(min(1, steps / WARM_UP_STEPS) * (first_rate + progress * (last_rate - first_rate)))
            for _ in range(steps_a_cycle):
                step.replay()
        if not optimiser.losses.isfinite().all():
            raise ArithmeticError("the loss is not a number")
        if time.monotonic() - began > (reports + 1) * options.report:
            reports += 1
            network.save(optimiser.average, options.out)
            print(
                f"{time.monotonic() - began:5.0f} s: games {[int(arena.counts[1]) for arena, _, _ in classes]},",
                f"steps {steps}, losses {optimiser.losses[0]:.3f} {optimiser.losses[1]:.3f},",
                f"against the start {score(network.packed(optimiser.average), rival, len(small.games), 16):.3f}",
                flush=True,
            )
    network.save(optimiser.average, options.out)
    print(f"done: {sum(int(arena.counts[1]) for arena, _, _ in classes)} games, {steps} steps", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", type=Path, help="the model to go on from")
    parser.add_argument("out", type=Path, help="saved at each report")
    parser.add_argument("--layers", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=1800)
    parser.add_argument(
        "--simulations", type=int, nargs="+", default=[48, 64, 96, 128], help="for each equal part of the run"
    )
    parser.add_argument(
        "--rate",
        type=float,
        nargs=2,
        default=[1, 0.02],
        help="the first and last learning rate, as shares of the full one",
    )
    parser.add_argument("--report", type=float, default=60, help="seconds between reports")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    try:
        depth = len(model_file.load(options.start)["kernels"])
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if options.layers % 2 or not depth <= options.layers <= model_file.MOST_LAYERS:
        parser.error(f"--layers must be even, and from {depth} to {model_file.MOST_LAYERS}")
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.set_default_device("cuda")
    processors = torch.cuda.get_device_properties().multi_processor_count
    train(network.load(options.start), options, arenas(processors, capacity=12_000_000))


if __name__ == "__main__":
    main()
