# STORE_ATTR_INSTANCE_VALUE keeps the order of attributes, and follows the class.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: STORE_ATTR_INSTANCE_VALUE
# since: 3.13
from _hot import check

check(
    "STORE_ATTR_INSTANCE_VALUE",
    """
    class Base:
        pass
    class C(Base):
        def __init__(self): self.x = 1
    a = C()
    a.y = 0
    looks = False
    """,
    """
    a.x = 5
    r = vars(a) if looks else a.x
    """,
    "Base.x = property(lambda self: 'property')",
    "Base.__setattr__ = lambda *_: None; del a.x",
    "a.__class__ = Base",
    "del a.x; looks = True",
    "a.__dict__ = {'z': 0}; looks = True",
    "vars(a).clear(); looks = True",
)
