# CALL_BUILTIN_CLASS holds only for a built-in class.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_BUILTIN_CLASS
# since: 3.12
from _hot import check

check(
    "CALL_BUILTIN_CLASS",
    "f, a = list, 'xy'",
    "r = f(a)",
    "f = tuple",
    "a = 1",
    "f = type('Sub', (list,), {'__init__': lambda *_: None})",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
