"""Vectors of 32 numbers, which kernels can add and multiply in a few instructions.

These are the plain statements. engine/vector_code.py has the machine code, and `+` and `*`.
"""

from typing import Any, TypeAlias

import numpy as np

LANES = 32

Vector: TypeAlias = Any


def vector_at(array: Any, row: int) -> Vector:
    """A row of a flat array of 32-bit floats."""
    return array[row * LANES : (row + 1) * LANES].copy()


def set_vector(array: Any, row: int, vector: Vector) -> None:
    array[row * LANES : (row + 1) * LANES] = vector


def where_positive(gate: Vector, vector: Vector) -> Vector:
    """The vector, with 0 in each lane where the gate is 0 or less."""
    return np.where(gate > 0, vector, np.float32(0))


def total(vector: Vector) -> float:
    """Halves are added to halves, so that every machine rounds alike."""
    while len(vector) > 1:
        vector = vector[: len(vector) // 2] + vector[len(vector) // 2 :]
    return float(vector[0])
