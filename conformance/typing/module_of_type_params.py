# A constructed type parameter has its caller's module, and a declared one has typing.
# level: detail
# needs: functions, display-unpacking, type-parameters, import _typing
# exercises: caller
# since: 3.12
from _typing import ParamSpec, TypeVar, TypeVarTuple
def f[T, *Ts, **P]():
    pass
for p in TypeVar("T"), TypeVarTuple("Ts"), ParamSpec("P"), *f.__type_params__:
    print(p.__module__, p.__reduce__())
