# CALL_PY_EXACT_ARGS follows changes to the function.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_PY_EXACT_ARGS
# since: 3.11
from _hot import check

check(
    "CALL_PY_EXACT_ARGS",
    "def f(x): return x",
    "r = f(1)",
    "f.__code__ = (lambda *args, **kwargs: 'code').__code__",
    "f.__code__ = (lambda: 0).__code__",
    "f = lambda x: 'other'",
    "f = str",
    "f = (lambda self, x: self).__get__('bound')",
)
