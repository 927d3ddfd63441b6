# LOAD_SUPER_ATTR_ATTR holds only for the real super.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_SUPER_ATTR_ATTR
# since: 3.13
from _hot import check

check(
    "LOAD_SUPER_ATTR_ATTR",
    """
    class Base:
        x = 1
    class Other:
        x = 'other'
    class C(Base):
        def hot(self): return super().x
    a, hot = C(), C.hot
    """,
    "r = hot(a)",
    "Base.x = 2",
    "Base.x = property(lambda self: 'property')",
    "del Base.x",
    "C.__bases__ = (Other,)",
    "super = Other",
    "a = 1",
)
