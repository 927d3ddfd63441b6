# LOAD_ATTR_CLASS follows changes to the class and its bases.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_CLASS
# since: 3.12
from _hot import check

check(
    "LOAD_ATTR_CLASS",
    """
    class Base:
        x = 1
    class Other:
        x = 'other'
    class C(Base):
        pass
    """,
    "r = C.x",
    "Base.x = 2",
    "C.x = 3",
    "del Base.x",
    "C.__bases__ = (Other,)",
    "C = Other",
    "C = 1",
)
