"""Tells one strategy from another, so that a survey never mixes two.

A fingerprint covers a strategy's code and every value that the code can reach: its closure, its
defaults and arguments, its object's attributes, and the helpers and globals of the user's own
modules. It is the same in each run. A pickle is not, and has only the name of a module's function.
"""

import copyreg
import dis
import inspect
import site
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from secrets import token_hex
from types import CodeType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any

# A letter first, or pandas might read it as a number. Release 0.2 wrote "v" and less of a digest.
PREFIX = "f"

_LIBRARIES = (
    Path(__file__).parents[1],
    *map(Path, [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]),
)
_GENERATORS = ("random", "numpy.random")


def fingerprint(*things: object, with_generators: bool = True) -> str:
    """A short digest of the things. The state of random generators may be left out of it."""
    try:
        return PREFIX + _Digests(with_generators).of(things).hex()[:12]
    except Exception:
        # Looking into an object can raise anything. It may still play, but it matches nothing.
        return PREFIX + token_hex(6)


class _Digests:
    def __init__(self, with_generators: bool) -> None:
        self._with_generators = with_generators
        # Each value is kept with its digest, so that no other can take its id.
        self._known: dict[int, tuple[object, bytes]] = {}

    def of(self, value: object) -> bytes:
        if type(value) in (type(None), bool, int, float, complex, str):
            return sha256(ascii(value).encode()).digest()
        if id(value) not in self._known:
            self._known[id(value)] = value, b"a value that holds itself"
            self._known[id(value)] = value, sha256(self._content(value)).digest()
        return self._known[id(value)][1]

    def _content(self, value: Any) -> bytes:
        kind = type(value)
        if kind in (bytes, bytearray):
            return b"bytes" + value  # type: ignore[no-any-return]
        if kind in (set, frozenset):
            # Their order differs from run to run.
            return b"set" + b"".join(sorted(map(self.of, value)))
        if not self._with_generators and str(kind.__module__).startswith(_GENERATORS):
            return b"generator"
        return kind.__name__.encode() + b"".join(map(self.of, _parts(value)))


def _parts(value: Any) -> list[Any]:
    """What the behaviour of a value depends on."""
    match value:
        case _ if type(value) in (list, tuple):
            return list(value)
        case _ if type(value) in (dict, MappingProxyType):
            return list(value.items())
        case CodeType():
            return [value.co_code, value.co_consts, value.co_names, value.co_exceptiontable]
        case FunctionType():
            return list(_parts_of_function(value))
        case MethodType():
            return [value.__func__, value.__self__]
        case staticmethod() | classmethod():
            return [value.__func__]
        case property():
            return [value.fget]
        case ModuleType():
            is_own = _is_users(getattr(value, "__file__", None))
            return [_members(value)] if is_own else [value.__name__]
        case type():
            is_own = _is_users_class(value)
            return [value.__qualname__, *([value.__bases__, _members(value)] if is_own else [])]
    return _parts_of_object(value)


def _parts_of_function(function: FunctionType) -> Iterator[object]:
    yield from (function.__code__, function.__defaults__, function.__kwdefaults__, vars(function))
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # The variable has no value yet.
            yield cell.cell_contents
    if _is_users(function.__code__.co_filename):
        for instruction in _instructions(function.__code__):
            if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                yield function.__globals__.get(instruction.argval)
            elif instruction.opname == "IMPORT_NAME":
                yield _users_source(instruction.argval)


def _parts_of_object(value: Any) -> list[Any]:
    kind, attributes = type(value), getattr(value, "__dict__", {})
    if "__wrapped__" in attributes and not _is_users_class(kind):
        # What `functools.cache` or Numba keeps beside a function does not alter its answers.
        return [attributes["__wrapped__"]]
    if hasattr(kind, "detach") and hasattr(kind, "cpu"):
        # PyTorch would pickle a tensor with its address in memory.
        return [value.detach().cpu().tolist()]
    try:
        reduce = copyreg.dispatch_table.get(kind)
        reduced = reduce(value) if reduce else value.__reduce_ex__(4)
    except Exception:  # It cannot be pickled, as a lock or an open file cannot.
        return [kind, dict(attributes)]
    parts = [reduced] if isinstance(reduced, str) else reduced
    return [kind, *(list(part) if isinstance(part, Iterator) else part for part in parts)]


def _members(owner: type | ModuleType) -> dict[str, object]:
    """Without what Python itself keeps there, such as a file's path."""
    return {
        name: member
        for name, member in vars(owner).items()
        if not name.startswith("__") or inspect.isfunction(member)
    }


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """With those of the functions and comprehensions inside it."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _users_source(module: str) -> bytes | None:
    """The text of a module that a function imports only when it runs."""
    with suppress(ImportError, OSError, ValueError):
        if (spec := find_spec(module)) and spec.origin and _is_users(spec.origin):
            return Path(spec.origin).read_bytes()
    return None


def _is_users_class(kind: type) -> bool:
    module = sys.modules.get(kind.__module__)
    # A notebook's module has no file, and one that `runpy` ran is gone.
    if module is None or kind.__module__ == "__main__":
        return True
    return _is_users(getattr(module, "__file__", None))


def _is_users(file: str | None) -> bool:
    """Whether code is the user's own, and so may be edited between two runs."""
    if file is None or file.startswith("<frozen"):
        return False
    return not any(map(Path(file).is_relative_to, _LIBRARIES))
