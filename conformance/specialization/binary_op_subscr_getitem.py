# BINARY_OP_SUBSCR_GETITEM follows changes to __getitem__.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_SUBSCR_GETITEM
# since: 3.14
from _hot import check

check(
    "BINARY_OP_SUBSCR_GETITEM",
    """
    class Base:
        pass
    class C(Base):
        def __getitem__(self, key): return key
    a = C()
    """,
    "r = a[1]",
    "C.__getitem__ = lambda self, key: 'new'",
    "del C.__getitem__",
    "C.__getitem__.__code__ = (lambda self, key: 'code').__code__",
    "C.__getitem__.__code__ = (lambda *args: len(args)).__code__",
    "a = [5, 6]",
    "a.__class__ = Base",
)
