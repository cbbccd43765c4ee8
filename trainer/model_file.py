"""Reads and writes the Hex model's file, which src/games/hex/network/file.rs describes."""

import math
import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SIGNATURE, FORMAT = b"Recreo Hex model", 3
FEATURES, CHANNELS, TAPS, MOST_LAYERS = 149, 32, 7, 48
# Activations are clipped to CEILING, and rounded to LARGEST steps.
CEILING, LARGEST = 4.0, 127.0
# The floats that come before the weights in formats 1 and 2.
PATTERNS = 13 * 729
ENDS = {
    "features": (FEATURES, CHANNELS),
    "to_move": (CHANNELS,),
    "from_mean": (CHANNELS, CHANNELS),
    "summary_bias": (CHANNELS,),
    "from_peak": (CHANNELS, CHANNELS),
    "to_value": (CHANNELS,),
}

Floats = NDArray[np.float32]
# `kernels` is by layer, tap, input and output. Its eighth tap is the layer's `from_mean`.
Weights = dict[str, Floats]


def load(path: Path) -> Weights:
    data = path.read_bytes()
    if not data.startswith(SIGNATURE) or len(data) < len(SIGNATURE) + 8:
        raise ValueError(f"{path} is not a Hex model")
    version, depth = struct.unpack_from("<II", data, len(SIGNATURE))
    body = data[len(SIGNATURE) + 8 :]
    if version == 1:
        depth, body = 8, data[len(SIGNATURE) + 4 :]
    elif version not in (2, FORMAT):
        raise ValueError(f"{path} is in format {version}, and the newest known is {FORMAT}")
    shapes = [(depth, TAPS, CHANNELS, CHANNELS), (depth, CHANNELS + 1, CHANNELS), *ENDS.values()]
    sizes = [math.prod(shape) for shape in shapes]
    if len(body) != (2 * sum(sizes) if version == FORMAT else 4 * (PATTERNS + sum(sizes))):
        raise ValueError(f"{path} is damaged or cut short")
    if version == FORMAT:
        numbers = (np.frombuffer(body, "<u2").astype(np.uint32) << 16).view(np.float32)
    else:
        numbers = np.frombuffer(body, "<f4")[PATTERNS:]
    kernels, layers, *ends = map(np.reshape, np.split(numbers, np.cumsum(sizes)[:-1]), shapes)
    kernels = np.concatenate([kernels, layers[:, None, :CHANNELS]], 1)
    return {"kernels": kernels, "biases": layers[:, CHANNELS], **dict(zip(ENDS, ends))}


def save(weights: Weights, path: Path) -> None:
    layers = np.concatenate([weights["kernels"][:, TAPS], weights["biases"][:, None]], 1)
    parts = [weights["kernels"][:, :TAPS], layers, *(weights[name] for name in ENDS)]
    bits = np.concatenate([part.ravel() for part in parts]).view(np.uint32)
    rounded = ((bits + 0x8000) >> 16).astype("<u2")
    draft = path.with_suffix(".draft")
    draft.write_bytes(SIGNATURE + struct.pack("<II", FORMAT, len(layers)) + rounded.tobytes())
    draft.replace(path)
