# CALL_ISINSTANCE holds only for isinstance itself.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_ISINSTANCE
# since: 3.13
from _hot import check

check(
    "CALL_ISINSTANCE",
    "f, a = isinstance, int",
    "r = f(1, a)",
    "a = str | None",
    "a = 1",
    "f = issubclass",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
