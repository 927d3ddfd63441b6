# LOAD_ATTR_METHOD_LAZY_DICT sees the method replaced or hidden.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_METHOD_LAZY_DICT
# since: 3.13
from _hot import check

check(
    "LOAD_ATTR_METHOD_LAZY_DICT",
    """
    class Base(int):
        def x(self): return 1
    class C(Base):
        pass
    a = C()
    """,
    "r = a.x()",
    "Base.x = lambda self: 'new'",
    "C.x = staticmethod(lambda: 'static')",
    "del Base.x",
    "Base.__getattribute__ = lambda self, name: 'hook'",
    "a.x = lambda: 'own'",
    "vars(a)['x'] = lambda: 'own'",
    "a.__dict__ = {'x': lambda: 'own'}",
)
