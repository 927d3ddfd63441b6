# TypeVar refuses contradictory arguments.
# level: detail
# needs: keyword-arguments, exceptions, import _typing, builtin TypeError, builtin ValueError, builtin int, builtin str
# exercises: typevar_new_impl
# since: 3.12
from _typing import TypeVar
try:
    TypeVar(1)
except TypeError as e:
    print(e)
try:
    TypeVar("T", int)
except TypeError as e:
    print(e)
try:
    TypeVar("T", int, str, bound=int)
except TypeError as e:
    print(e)
try:
    TypeVar("T", covariant=True, contravariant=True)
except ValueError as e:
    print(e)
try:
    TypeVar("T", covariant=True, infer_variance=True)
except ValueError as e:
    print(e)
try:
    TypeVar("T", bound=(1, 2))
except TypeError as e:
    print(e)
