# An alias substitutes its parameters, and passes the rest to its origin.
# level: detail
# needs: exceptions, import typing, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: ga_getitem
# since: 3.11
from typing import ParamSpec, TypeVar, TypeVarTuple
T, Ts, P = TypeVar("T"), TypeVarTuple("Ts"), ParamSpec("P")
for source in r"""
dict[T, list[T]][int]
tuple[T, *Ts][int, str, bytes]
tuple[()]
list[int]("ab")
list[int].append
list[P].__parameters__
list[int][int]
dict[T, T][int, int]
isinstance([], list[int])
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
