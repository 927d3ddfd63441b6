# CALL_KW_PY follows changes to the function.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_KW_PY
# since: 3.14
from _hot import check

check(
    "CALL_KW_PY",
    "def f(x, y=2): return x, y",
    "r = f(x=1)",
    "f.__code__ = (lambda *args, **kwargs: 'code').__code__",
    "f.__code__ = (lambda: 0).__code__",
    "f.__defaults__ = (5,)",
    "f = lambda x: 'other'",
    "f = str",
    "f = (lambda self, x: self).__get__('bound')",
)
