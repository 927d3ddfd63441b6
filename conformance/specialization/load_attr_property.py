# LOAD_ATTR_PROPERTY follows changes to the property and its getter.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_PROPERTY
# since: 3.12
from _hot import check

check(
    "LOAD_ATTR_PROPERTY",
    """
    class C:
        x = property(lambda self: find('real'))
    a, find = C(), (1).__getattribute__
    """,
    "r = a.x",
    "C.x = 2",
    "vars(a)['x'] = 3",
    "C.x.fget.__code__ = (lambda *args: len(args)).__code__",
    "find = object().__getattribute__; C.__getattr__ = lambda self, name: 'fallback'",
    "C.__getattribute__ = lambda self, name: 'hook'",
)
