# TypeVar refuses its variance before it looks at its bound.
# level: detail
# needs: keyword-arguments, exceptions, import typing, builtin Exception, builtin type
# exercises: typevar_new_impl
# since: 3.9
from typing import TypeVar
try:
    TypeVar("T", bound="not valid (", covariant=True, contravariant=True)
except Exception as e:
    print(type(e).__name__, e)
