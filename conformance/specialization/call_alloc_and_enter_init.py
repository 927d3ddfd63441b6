# CALL_ALLOC_AND_ENTER_INIT follows changes to how a class makes instances.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_ALLOC_AND_ENTER_INIT
# since: 3.13
from _hot import check

check(
    "CALL_ALLOC_AND_ENTER_INIT",
    """
    class Base:
        pass
    class C(Base):
        def __init__(self, x): self.x = x
    
    """,
    "r = vars(C(1))",
    "C.__init__ = lambda self, x: None",
    "C.__init__ = lambda self, x: x",
    "del C.__init__",
    "C.__init__.__code__ = (lambda self, *x: None).__code__",
    "C.__init__.__code__ = (lambda self, x: (yield)).__code__",
    "Base.__new__ = lambda cls, x: Base.__base__.__new__(Base)",
    "C = int",
)
