# CALL_BUILTIN_FAST holds only for its calling convention.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_BUILTIN_FAST
# since: 3.13
from _hot import check

check(
    "CALL_BUILTIN_FAST",
    "f, a = divmod, 7",
    "r = f(a, 2)",
    "f = getattr",
    "f = abs",
    "f = max",
    "a = None",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
