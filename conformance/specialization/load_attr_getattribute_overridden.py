# LOAD_ATTR_GETATTRIBUTE_OVERRIDDEN follows changes to the hooks.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_GETATTRIBUTE_OVERRIDDEN
# since: 3.12
from _hot import check

check(
    "LOAD_ATTR_GETATTRIBUTE_OVERRIDDEN",
    """
    class Base:
        pass
    class C(Base):
        def __getattribute__(self, name): return find(name)
    a, find = C(), str.upper
    """,
    "r = a.x",
    "C.__getattribute__ = lambda self, name: 'hook'",
    "del C.__getattribute__",
    "find = object().__getattribute__; Base.__getattr__ = lambda self, name: 'fallback'",
    "C.__getattribute__.__code__ = (lambda *args: len(args)).__code__",
)
