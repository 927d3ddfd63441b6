# A type variable's repr shows its variance, unless that is inferred.
# level: detail
# needs: keyword-arguments, import _typing
# exercises: typevar_repr
# since: 3.12
from _typing import ParamSpec, TypeVar, TypeVarTuple
for make in TypeVar, ParamSpec:
    print(make("A"), make("A", covariant=True), make("A", contravariant=True), make("A", infer_variance=True))
print(TypeVarTuple("Ts"), ParamSpec("P").args, ParamSpec("P").kwargs)
