# CALL_LEN holds only for len itself.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_LEN
# since: 3.13
from _hot import check

check(
    "CALL_LEN",
    "f, a = len, 'xy'",
    "r = f(a)",
    "a = 1",
    "a = range(2**70)",
    "f = repr",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
