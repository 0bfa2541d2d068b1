"""Teaches Numba the vectors of kernels/vectors.py, as LLVM's own vector type.

LLVM turns that into whatever the processor has, WebAssembly included, and rounds alike on all.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin, models, register_model

from twodeck.engine.kernels.vectors import LANES, set_vector, total, vector_at, where_positive

Code = Callable[..., Any]

_LLVM_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_ZEROS = ir.Constant(_LLVM_VECTOR, None)


class _VectorType(types.Type):
    pass


_VECTOR = _VectorType("Vector")
_FLOATS = types.float32[::1]
register_model(_VectorType)(lambda known, kind: models.PrimitiveModel(known, kind, _LLVM_VECTOR))


def _code_of(function: Code, result: Any, *kinds: Any) -> Callable[[Code], None]:
    """Register code that takes the builder, then a value of each kind. An array is its address."""

    class Typing(AbstractTemplate):
        key = function

        def generic(self, arguments: tuple[Any, ...], _: object) -> Any:
            wide = [types.int64 if isinstance(each, types.Integer) else each for each in arguments]
            # An array in a record has a type of its own, and cannot be cast to the plain one.
            plain = [_FLOATS if _is_floats(each) else each for each in wide]
            return signature(result, *wide) if plain == [*kinds] else None

    def register(code: Code) -> None:
        def lower(context: Any, builder: Any, typed: Any, values: Any) -> Any:
            parts = (
                context.make_array(kind)(context, builder, value).data
                if _is_floats(kind)
                else value
                for kind, value in zip(typed.args, values, strict=True)
            )
            return code(builder, *parts)

        infer_global(function, types.Function(Typing))
        lower_builtin(function, *(types.Array if kind == _FLOATS else kind for kind in kinds))(
            lower
        )

    return register


def _is_floats(kind: Any) -> bool:
    return isinstance(kind, types.Array) and (kind.dtype, kind.ndim, kind.layout) == _FLOATS.key[:3]


def _row_address(builder: Any, floats: Any, row: Any) -> Any:
    return builder.gep(builder.bitcast(floats, _LLVM_VECTOR.as_pointer()), [row])


def _lanes(builder: Any, vector: Any, lanes: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, mask)


@_code_of(vector_at, _VECTOR, _FLOATS, types.int64)
def _load(builder: Any, floats: Any, row: Any) -> Any:
    return builder.load(_row_address(builder, floats, row), align=4)


@_code_of(set_vector, types.none, _FLOATS, types.int64, _VECTOR)
def _store(builder: Any, floats: Any, row: Any, vector: Any) -> None:
    builder.store(vector, _row_address(builder, floats, row), align=4)


@_code_of(operator.add, _VECTOR, _VECTOR, _VECTOR)
def _add(builder: Any, first: Any, second: Any) -> Any:
    return builder.fadd(first, second)


@_code_of(operator.mul, _VECTOR, _VECTOR, _VECTOR)
def _multiply(builder: Any, first: Any, second: Any) -> Any:
    return builder.fmul(first, second)


@_code_of(operator.mul, _VECTOR, _VECTOR, types.float32)
def _scale(builder: Any, vector: Any, factor: Any) -> Any:
    in_first_lane = builder.insert_element(_ZEROS, factor, ir.IntType(32)(0))
    return builder.fmul(vector, _lanes(builder, in_first_lane, [0] * LANES))


@_code_of(where_positive, _VECTOR, _VECTOR, _VECTOR)
def _gate(builder: Any, gate: Any, vector: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), vector, _ZEROS)


@_code_of(total, types.float32, _VECTOR)
def _total(builder: Any, vector: Any) -> Any:
    while half := vector.type.count // 2:
        low, high = [*range(half)], [*range(half, 2 * half)]
        vector = builder.fadd(_lanes(builder, vector, low), _lanes(builder, vector, high))
    return builder.extract_element(vector, ir.IntType(32)(0))
