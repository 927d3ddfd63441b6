# CALL_STR_1 holds only for str itself.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_STR_1
# since: 3.13
from _hot import check

check(
    "CALL_STR_1",
    "f, a = str, 1",
    "r = f(a)",
    "a = type('Sub', (str,), {'__str__': lambda *_: 'own'})(1)",
    "f = float",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
