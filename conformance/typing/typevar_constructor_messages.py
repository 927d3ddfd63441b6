# TypeVar refuses contradictory arguments.
# level: detail
# needs:
# exercises: typevar_new_impl
# since:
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
