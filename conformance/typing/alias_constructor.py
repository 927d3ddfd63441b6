# TypeAliasType checks its type parameters.
# level: detail
# needs: keyword-arguments, exceptions, import _typing, builtin TypeError, builtin int, builtin list
# exercises: typealias_new_impl
# since: 3.14
from _typing import TypeAliasType, TypeVar
T, D = TypeVar("T"), TypeVar("D", default=int)
A = TypeAliasType("A", list[T], type_params=(T,))
print(A, A.__module__, A.__parameters__, A[int], A.evaluate_value(4), A.__reduce__())
try:
    TypeAliasType("A", int, type_params=[T])
except TypeError as e:
    print(e)
try:
    TypeAliasType("A", int, type_params=(1,))
except TypeError as e:
    print(e)
try:
    TypeAliasType("A", int, type_params=(D, T))
except TypeError as e:
    print(e)
