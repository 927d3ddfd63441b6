# LOAD_ATTR_NONDESCRIPTOR_WITH_VALUES sees the value replaced or hidden.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_NONDESCRIPTOR_WITH_VALUES
# since: 3.13
from _hot import check

check(
    "LOAD_ATTR_NONDESCRIPTOR_WITH_VALUES",
    """
    class Base:
        x = 1
    class C(Base):
        pass
    a = C()
    """,
    "r = a.x",
    "Base.x = 2",
    "C.x = 3",
    "del Base.x",
    "Base.x = property(lambda self: 'property')",
    "a.x = 5",
    "vars(a)['x'] = 3",
    "a.__dict__ = {'y': 0, 'x': 4}",
)
