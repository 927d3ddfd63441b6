# STORE_ATTR_SLOT follows changes to the class.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: STORE_ATTR_SLOT
# since: 3.13
from _hot import check

check(
    "STORE_ATTR_SLOT",
    """
    class Base:
        __slots__ = ('x',)
    class C(Base):
        __slots__ = ()
    a = C()
    a.x = 1
    """,
    """
    a.x = 5
    r = a.x
    """,
    "Base.x = property(lambda self: 'property')",
    "Base.__setattr__ = lambda *_: None; del a.x",
    "a.__class__ = Base",
    "C.x = 3",
    "del a.x",
)
