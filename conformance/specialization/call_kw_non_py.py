# CALL_KW_NON_PY gives way to a Python function.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_KW_NON_PY
# since: 3.14
from _hot import check

check(
    "CALL_KW_NON_PY",
    "f = dict",
    "r = f(x=1)",
    "f = len",
    "f = (lambda self, x: self).__get__('bound')",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
