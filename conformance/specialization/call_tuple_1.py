# CALL_TUPLE_1 holds only for tuple itself.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_TUPLE_1
# since: 3.13
from _hot import check

check(
    "CALL_TUPLE_1",
    "f, a = tuple, 'xy'",
    "r = f(a)",
    "a = 1",
    "f = list",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
