# LOAD_ATTR_SLOT follows changes to the slot and its class.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_SLOT
# since: 3.13
from _hot import check

check(
    "LOAD_ATTR_SLOT",
    """
    class Base:
        __slots__ = ('x',)
    class C(Base):
        __slots__ = ()
    a = C()
    a.x = 1
    """,
    "r = a.x",
    "a.x = 2",
    "del a.x",
    "Base.x = property(lambda self: 'property')",
    "a.__class__ = Base",
    "Base.__getattribute__ = lambda self, name: 'hook'",
    "C.x = 3",
    "del Base.x",
)
