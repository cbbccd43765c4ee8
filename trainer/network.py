"""The Hex network as tensors: its heads, and the gradient of its loss. The layers are in network.cuh."""

from dataclasses import dataclass
from pathlib import Path

import model_file
import torch
from bindings import Struct, call
from model_file import CEILING, CHANNELS, ENDS, FEATURES, LARGEST, TAPS
from torch import Tensor
from torch.nn import functional

EMPTY, NO_CELL = -1, -2
HEADS = list(ENDS)[1:]

# As model_file.Weights.
Model = dict[str, Tensor]


def load(path: Path) -> Model:
    return {name: torch.tensor(weights) for name, weights in model_file.load(path).items()}


def save(model: Model, path: Path) -> None:
    model_file.save({name: weights.detach().cpu().numpy() for name, weights in model.items()}, path)


def deepened(model: Model, depth: int) -> Model:
    """Spreads new pairs of layers among the old. The second of each is zero, so at first they change nothing."""
    old = len(model["kernels"]) // 2
    kernels, biases = torch.zeros(depth, TAPS + 1, CHANNELS, CHANNELS), torch.zeros(depth, CHANNELS)
    kernels[::2, :TAPS].normal_(0, 0.06)
    kept = [2 * (pair * (depth // 2) // old) + layer for pair in range(old) for layer in (0, 1)]
    kernels[kept], biases[kept] = model["kernels"], model["biases"]
    return model | {"kernels": kernels, "biases": biases}


def fragments(matrix: Tensor) -> Tensor:
    """Rows of 32 outputs, in the order in which a warp loads them for mma."""
    return matrix.bfloat16().reshape(-1, 2, 4, 2, 2, 2, 8).permute(0, 4, 6, 2, 5, 1, 3).contiguous()


def packed(model: Model, backwards: bool = False) -> Struct:
    kernels = model["kernels"]
    if backwards:
        kernels = torch.cat([kernels[:, 3:6], kernels[:, :3], kernels[:, 6:]], 1).mT
    else:
        kernels = kernels * (CEILING / LARGEST)
    features = functional.pad(model["features"], (0, 0, 0, -FEATURES % 32))
    return Struct(
        fragments(features), fragments(kernels), model["biases"], *(model[name] for name in HEADS), len(kernels)
    )


@dataclass
class Samples:
    turns: Tensor
    points: Tensor
    shares: Tensor
    values: Tensor


def evaluate_heads(heads: Model, cells: Tensor, points: Tensor) -> tuple[Tensor, Tensor]:
    """The moves' logits, and the log-odds that the mover wins."""
    real = points != NO_CELL
    cells = cells.clamp(0, CEILING) * real[..., None]
    logits = (cells * heads["to_move"]).sum(2).masked_fill(points != EMPTY, -1e4)
    mean = cells.sum(1) / real.sum(1, keepdim=True)
    hidden = mean @ heads["from_mean"] + heads["summary_bias"] + cells.max(1).values @ heads["from_peak"]
    return logits, hidden.clamp(0, CEILING) @ heads["to_value"]


class Batch:
    """The memory in which the kernels work on some samples."""

    def __init__(self, samples: Samples, depth: int) -> None:
        count, cells = samples.points.shape
        self.warps = cells // 32
        self.half_turns = torch.randint(2, (count,), dtype=torch.int16)
        self.features = torch.empty(count, cells, 20, dtype=torch.uint8)
        self.taps = torch.empty(count, TAPS, cells, dtype=torch.int16)
        self.cells = torch.empty(count, cells, CHANNELS)
        rows = torch.empty(2, depth, count, cells, CHANNELS, dtype=torch.bfloat16)
        self.means = torch.empty(2, depth, count, CHANNELS)
        tapes = (rows[0], self.means[0], count, rows[1], self.means[1], count)
        self.struct = Struct(
            samples.turns, samples.points, self.half_turns, self.features, self.taps, self.cells, *tapes
        )


def add_gradients(
    model: Model, passes: tuple[Struct, Struct], samples: Samples, batch: Batch, gradients: Model
) -> Tensor:
    """Adds the gradients of the summed loss. Returns the priors' and the values' mean cross-entropy."""
    call("forward", batch.warps, passes[0], batch.struct)
    cells = batch.cells.detach().requires_grad_()
    heads = {name: model[name].detach().requires_grad_() for name in HEADS}
    logits, odds = evaluate_heads(heads, cells, samples.points)
    of_priors = -(samples.shares * logits.log_softmax(1)).sum()
    of_values = functional.binary_cross_entropy_with_logits(odds, samples.values, reduction="sum")
    delta, *of_heads = torch.autograd.grad(of_priors + 1.5 * of_values, [cells, *heads.values()])
    for name, gradient in zip(HEADS, of_heads):
        gradients[name] += gradient

    batch.cells.copy_(delta)
    call("backward", batch.warps, passes[1], batch.struct, min(len(cells), 33), gradients["kernels"])
    totals = batch.means[1] * samples.turns[:, 1, None].float() ** 2
    gradients["kernels"][:, TAPS] += batch.means[0].mT @ totals * (CEILING / LARGEST)
    gradients["biases"] += totals.sum(1)
    present = (batch.features[..., None] >> torch.arange(8, dtype=torch.uint8) & 1).flatten(2).bfloat16()
    gradients["features"] += (present.mT @ batch.cells.bfloat16()).sum(0, dtype=torch.float32)[:FEATURES]
    return torch.stack([of_priors, of_values]).detach() / len(cells)
