# A constructed type parameter has its caller's module, and a declared one has typing.
# level: detail
# needs:
# exercises: caller
# since:
from _typing import ParamSpec, TypeVar, TypeVarTuple
def f[T, *Ts, **P]():
    pass
for p in TypeVar("T"), TypeVarTuple("Ts"), ParamSpec("P"), *f.__type_params__:
    print(p.__module__, p.__reduce__())
