# LOAD_SUPER_ATTR_METHOD holds only for the real super.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_SUPER_ATTR_METHOD
# since: 3.13
from _hot import check

check(
    "LOAD_SUPER_ATTR_METHOD",
    """
    class Base:
        def x(self): return 1
    class Other:
        def x(self): return 'other'
    class C(Base):
        def hot(self): return super().x()
    a, hot = C(), C.hot
    """,
    "r = hot(a)",
    "Base.x = classmethod(lambda cls: cls.__name__)",
    "Base.x = int",
    "del Base.x",
    "C.__bases__ = (Other,)",
    "super = Other",
    "a = 1",
)
