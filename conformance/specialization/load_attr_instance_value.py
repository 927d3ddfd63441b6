# LOAD_ATTR_INSTANCE_VALUE follows changes to the instance and its class.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_INSTANCE_VALUE
# since: 3.11
from _hot import check

check(
    "LOAD_ATTR_INSTANCE_VALUE",
    """
    class Base:
        pass
    class C(Base):
        def __init__(self): self.x = 1
    a = C()
    """,
    "r = a.x",
    "a.x = 2",
    "del a.x",
    "Base.x = property(lambda self: 'property')",
    "a.__class__ = Base",
    "Base.__getattribute__ = lambda self, name: 'hook'",
    "vars(a)['x'] = 3",
    "a.__dict__ = {'y': 0, 'x': 4}",
    "vars(a).clear()",
    "del a.x; Base.x = 'class'",
)
