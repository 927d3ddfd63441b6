# ParamSpec and TypeVarTuple keep their keyword arguments.
# level: detail
# needs: keyword-arguments, exceptions, import _typing, builtin ValueError, builtin int
# exercises: paramspec_new_impl
# since: 3.14
from _typing import ParamSpec, ParamSpecArgs, ParamSpecKwargs, TypeVarTuple
P = ParamSpec("P", bound=int, default=...)
print(P.__bound__, P.__default__, P.evaluate_default(4), P | None, TypeVarTuple("Ts", default=1).evaluate_default(1))
print(ParamSpecArgs(1), ParamSpecKwargs("a"), ParamSpecArgs(1) != ParamSpecArgs(2))
try:
    ParamSpec("P", covariant=True, contravariant=True)
except ValueError as e:
    print(e)
