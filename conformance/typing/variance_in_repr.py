# A type variable's repr shows its variance, unless that is inferred.
# level: detail
# needs:
# exercises: typevar_repr
# since:
from _typing import ParamSpec, TypeVar, TypeVarTuple
for make in TypeVar, ParamSpec:
    print(make("A"), make("A", covariant=True), make("A", contravariant=True), make("A", infer_variance=True))
print(TypeVarTuple("Ts"), ParamSpec("P").args, ParamSpec("P").kwargs)
