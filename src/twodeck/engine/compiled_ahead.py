"""How kernels are entered in a browser, which has no Numba.

The site has this file in place of compiling.py, beside the two that site_build/kernels.py makes.
"""

import ctypes
import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])

CODE_FILE = Path(__file__).with_name("kernels.wasm")
SIGNATURES_FILE = Path(__file__).with_name("kernels.json")

# Numba's statuses for a function that did not raise.
_RETURNED, _RETURNED_NONE = 0, -2


def entry_point(function: Function) -> Function:
    """Call the function's WebAssembly, which works on NumPy's arrays where they are."""
    name = symbol_of(function)

    @wraps(function)
    def call(*arguments: Any) -> int | None:
        compiled, signature = _loaded(name)
        # Machine code would take any bytes for what it expects, and give a wrong verdict.
        if (given := _type_of(arguments)) != signature["arguments"]:
            raise TypeError(f"{name} was compiled for {signature['arguments']}, not {given}")
        result, exception = ctypes.c_int64(), ctypes.c_void_p()
        status = compiled(ctypes.byref(result), ctypes.byref(exception), *_flattened(arguments))
        if status not in (_RETURNED, _RETURNED_NONE):
            raise RuntimeError(f"{name} raised an exception")
        return result.value if signature["returns"] else None

    return cast(Function, call)


def kernel(function: Function) -> Function:
    """Kernels are already inside the entry points. They stay plain Python too."""
    return function


def announcing(on_compile: Callable[[], None] | None) -> AbstractContextManager[None]:
    """Nothing is compiled here, so `on_compile` is never called."""
    return nullcontext()


def symbol_of(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}".replace(".", "_")


@cache
def layout_of(dtype: np.dtype[Any]) -> str:
    """The name, type and place of each field, in the same words on any machine."""
    return str(dtype.descr)


@cache
def _loaded(name: str) -> tuple[Any, dict[str, Any]]:
    signature = json.loads(SIGNATURES_FILE.read_bytes())["entry_points"][name]
    return ctypes.CDLL(str(CODE_FILE))[name], signature


def _type_of(value: Any) -> object:
    match value:
        case tuple():
            return [*map(_type_of, value)]
        case int() | np.integer():
            return "integer"
        case np.void():
            return {"record": layout_of(value.dtype)}
        case np.ndarray(ndim=1) if value.flags.c_contiguous and value.flags.writeable:
            return {"array": layout_of(value.dtype)}
    return f"this {type(value).__name__}"


def _flattened(value: Any) -> Iterator[object]:
    """A value as Numba passes it. Sizes have 64 bits, as on the machine that compiled them."""
    match value:
        case tuple():
            for part in value:
                yield from _flattened(part)
        case np.void():
            yield _address(value)
        case np.ndarray():
            length, step = ctypes.c_int64(len(value)), ctypes.c_int64(value.itemsize)
            # No reference count and no owner; then size, item size, data, shape and strides.
            yield from (None, None, length, step, _address(value), length, step)
        case _:
            yield ctypes.c_int64(value)


def _address(value: Any) -> ctypes.c_void_p:
    # Any other way to make an array of a record may copy it.
    return ctypes.c_void_p(np.frombuffer(value, np.uint8).ctypes.data)
