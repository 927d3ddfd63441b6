# Given values get an evaluator that can also give their text.
# level: detail
# needs: keyword-arguments, exceptions, import _typing, builtin TypeError, builtin int, builtin list, builtin repr, builtin type
# exercises: constevaluator_call
# since: 3.14
from _typing import TypeVar
bound, constraints = TypeVar("T", bound=list[int]).evaluate_bound, TypeVar("T", int, None).evaluate_constraints
print(bound, bound(1), repr(bound(4)), repr(constraints(4)))
try:
    bound()
except TypeError as e:
    print(e)
try:
    bound(format=1)
except TypeError as e:
    print(e)
try:
    type(bound)()
except TypeError as e:
    print(e)
