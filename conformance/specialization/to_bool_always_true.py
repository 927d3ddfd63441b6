# TO_BOOL_ALWAYS_TRUE sees the class gain a truth value.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: TO_BOOL_ALWAYS_TRUE
# since: 3.13
from _hot import check

check(
    "TO_BOOL_ALWAYS_TRUE",
    """
    class Base:
        pass
    class C(Base):
        pass
    a = C()
    """,
    "r = not a",
    "Base.__bool__ = lambda self: False",
    "C.__len__ = lambda self: 0",
    "a.__class__ = type('Empty', (), {'__len__': lambda self: 0})",
    "a = 0",
)
