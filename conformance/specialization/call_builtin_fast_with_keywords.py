# CALL_BUILTIN_FAST_WITH_KEYWORDS holds only for its calling convention.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_BUILTIN_FAST_WITH_KEYWORDS
# since: 3.12
from _hot import check

check(
    "CALL_BUILTIN_FAST_WITH_KEYWORDS",
    "f, a = sorted, 'yx'",
    "r = f(a)",
    "f = len",
    "f = divmod",
    "a = 1",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
