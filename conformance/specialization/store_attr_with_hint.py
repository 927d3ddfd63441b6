# STORE_ATTR_WITH_HINT follows changes to the dict and the class.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: STORE_ATTR_WITH_HINT
# since: 3.13
from _hot import check

check(
    "STORE_ATTR_WITH_HINT",
    """
    class Base:
        pass
    class C(Base):
        def __init__(self): self.x = 1
    a = C()
    a.__dict__ = {'w': 0, 'x': 1}
    """,
    """
    a.x = 5
    r = vars(a)
    """,
    "Base.x = property(lambda self: 'property')",
    "Base.__setattr__ = lambda *_: None; del a.x",
    "a.__class__ = Base",
    "del a.x; a.y = 0",
    "a.__dict__ = {'y': 0, 'z': 0}",
    "a = C()",
)
