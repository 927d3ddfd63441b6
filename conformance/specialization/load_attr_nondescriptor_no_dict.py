# LOAD_ATTR_NONDESCRIPTOR_NO_DICT sees the value replaced.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_NONDESCRIPTOR_NO_DICT
# since: 3.13
from _hot import check

check(
    "LOAD_ATTR_NONDESCRIPTOR_NO_DICT",
    """
    class Base:
        __slots__ = ()
        x = 1
    class C(Base):
        __slots__ = ()
    a = C()
    """,
    "r = a.x",
    "Base.x = 2",
    "C.x = 3",
    "del Base.x",
    "Base.x = property(lambda self: 'property')",
    "a = 1",
)
