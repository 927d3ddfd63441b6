"""Prints a line for each built-in name, each built-in type, and each attribute of such a type."""

import builtins
import collections
import contextvars
import inspect
import sys
import types
import typing
import warnings
import weakref
from string import templatelib

# The flags that decide what Python code can do with a type: MANAGED_WEAKREF, MANAGED_DICT,
# SEQUENCE, MAPPING, DISALLOW_INSTANTIATION, IMMUTABLETYPE, HEAPTYPE, BASETYPE and HAVE_GC.
FLAGS = sum(1 << bit for bit in (3, 4, 5, 6, 7, 8, 9, 10, 14))


def unnamed_instances() -> list[object]:
    """Instances of the types that no module exports."""

    async def coroutine() -> None: ...

    async def stream() -> typing.AsyncGenerator[None]:
        yield

    pending, code, ordered = coroutine(), coroutine.__code__, collections.OrderedDict[int, int]()
    mapping, template = {0: 0}, templatelib.Template()
    views: list[typing.Any] = [mapping.keys(), mapping.values(), mapping.items()]
    views += [ordered.keys(), ordered.values(), ordered.items()]
    iterables: list[typing.Any] = ["a", "é", b"", bytearray(), (), [], set(), memoryview(b"")]
    iterables += [range(1), range(1 << 99), template, list[int], *views]
    context = contextvars.copy_context()
    found = [*views, *map(iter, iterables), *map(reversed, views), reversed([]), iter(int, 1)]
    found += [pending.__await__(), stream().asend(None), stream().aclose(), anext(stream(), None)]
    found += [code.co_lines(), code.co_positions(), code.co_branches(), sys._getframe().f_locals]
    found += [context.keys(), context.values(), context.items(), contextvars.Token.MISSING]
    found += [sys.flags, sys.float_info, sys.hash_info, sys.int_info, sys.version_info]
    found += [typing.NoDefault, ordered, template, templatelib.Interpolation(0)]
    pending.close()
    return found


def all_types() -> list[type]:
    modules = [builtins, types, contextvars, sys.modules["_typing"], sys.modules["_weakref"]]
    named = [value for module in modules for value in vars(module).values()]
    found = {*map(type, unnamed_instances()), weakref.ProxyType}
    found |= {value for value in named if isinstance(value, type)}
    native = [cls for cls in found if "__static_attributes__" not in vars(cls)]
    return sorted(native, key=lambda cls: (cls.__name__, len(vars(cls))))


def signature(value: object) -> str:
    try:
        return str(inspect.signature(value)) if callable(value) else ""
    except TypeError, ValueError:
        return "(no signature)"


def describe_type(cls: type) -> None:
    bases = [base.__name__ for base in cls.__bases__]
    print(f"{cls.__name__}: {cls!r} {bases} {cls.__flags__ & FLAGS:#x} {signature(cls)}")
    for name, value in sorted(vars(cls).items()):
        # A type has a docstring or none, in words of its own.
        kind = "" if name == "__doc__" and not hasattr(value, "__get__") else type(value).__name__
        print(f"{cls.__name__}.{name}: {kind} {signature(value)}")


def main() -> None:
    warnings.simplefilter("ignore")
    for name, value in sorted(vars(builtins).items()):
        print(f"builtins.{name}: {type(value).__name__} {signature(value)}")
    for cls in all_types():
        describe_type(cls)


main()
