# LOAD_ATTR_METHOD_NO_DICT sees the method replaced.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_METHOD_NO_DICT
# since: 3.12
from _hot import check

check(
    "LOAD_ATTR_METHOD_NO_DICT",
    """
    class Base:
        __slots__ = ()
        def x(self): return 1
    class C(Base):
        __slots__ = ()
    a = C()
    """,
    "r = a.x()",
    "Base.x = lambda self: 'new'",
    "C.x = staticmethod(lambda: 'static')",
    "del Base.x",
    "Base.__getattribute__ = lambda self, name: 'hook'",
    "a = 1",
)
