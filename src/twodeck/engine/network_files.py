"""Reads and writes the files of the trained networks.

A file's first line is its identity. Weights mean nothing apart from the facts that they were
trained on, so a file whose identity is not the one expected is refused.
"""

from functools import cache
from pathlib import Path
from typing import Literal
from zlib import crc32

import numpy as np

from twodeck.engine.kernels import inputs
from twodeck.engine.kernels.board import Array
from twodeck.engine.kernels.inputs import ROWS
from twodeck.engine.kernels.vectors import LANES

NetworkName = Literal["covered_unseen", "covered_seen", "reserve"]

# `python -m training` writes a file here for each name.
NETWORKS = Path(__file__).with_name("networks")
# A file has a byte for each weight, in its row's unit. A finer unit would only pack worse.
_ROW = np.dtype([("unit", "<f2", 1), ("weights", "i1", LANES)])
_MOST_UNITS, _LEAST_UNIT = 126, 0.003
_CACHE_LINE = 64


class NetworkFileError(RuntimeError):
    """A network's file does not suit this code."""


def identity(name: NetworkName) -> str:
    """The network's name, and a checksum of the constants that say what each row is for."""
    constants = sorted(
        (key, np.asarray(value).tolist())
        for key, value in vars(inputs).items()
        if key.isupper() and key[0] != "_" and isinstance(value, int | tuple | np.ndarray)
    )
    return f"twodeck network {name} {crc32(repr(constants).encode()):08x}"


def blank_weights() -> Array:
    """Zeros, placed so that no vector lies across more cache lines than it must."""
    room = np.zeros(ROWS * LANES + _CACHE_LINE, np.float32)
    first = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[first : first + ROWS * LANES]


@cache
def trained_weights(name: NetworkName) -> Array:
    path = NETWORKS / f"{name}.bin"
    first_line, _, content = path.read_bytes().partition(b"\n")
    if first_line != identity(name).encode() or len(content) != ROWS * _ROW.itemsize:
        raise NetworkFileError(
            f"{path} is not a whole '{identity(name)}'. If the facts in engine/kernels/inputs.py "
            "have changed, run python -m training. Otherwise install twodeck again."
        )
    rows, weights = np.frombuffer(content, _ROW), blank_weights()
    weights[:] = (rows["weights"] * rows["unit"].astype(np.float32)).ravel()
    return weights


def save_weights(name: NetworkName, weights: Array) -> None:
    rows, exact = np.zeros(ROWS, _ROW), weights.reshape(ROWS, LANES)
    rows["unit"] = np.maximum(np.abs(exact).max(axis=1, keepdims=True) / _MOST_UNITS, _LEAST_UNIT)
    rows["weights"] = np.round(exact / rows["unit"])
    (NETWORKS / f"{name}.bin").write_bytes(f"{identity(name)}\n".encode() + rows.tobytes())
