# CALL_BUILTIN_O holds only for its calling convention.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_BUILTIN_O
# since: 3.13
from _hot import check

check(
    "CALL_BUILTIN_O",
    "f, a = abs, -1",
    "r = f(a)",
    "f = hex",
    "f = divmod",
    "f = globals",
    "a = None",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
