# CALL_TYPE_1 holds only for type itself.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_TYPE_1
# since: 3.13
from _hot import check

check(
    "CALL_TYPE_1",
    "f, a = type, 1",
    "r = f(a)",
    "a = None",
    "f = float",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
