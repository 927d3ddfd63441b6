# CALL_PY_GENERAL follows changes to the function.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_PY_GENERAL
# since: 3.13
from _hot import check

check(
    "CALL_PY_GENERAL",
    "def f(x, y=2, *, z=3): return x, y, z",
    "r = f(1)",
    "f.__code__ = (lambda *args, **kwargs: 'code').__code__",
    "f.__code__ = (lambda: 0).__code__",
    "f.__defaults__ = (5,)",
    "f.__defaults__ = None",
    "f.__kwdefaults__['z'] = 6",
    "f = lambda x: 'other'",
    "f = str",
    "f = (lambda self, x: self).__get__('bound')",
)
