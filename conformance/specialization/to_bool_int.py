# TO_BOOL_INT holds only for its exact type.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: TO_BOOL_INT
# since: 3.13
from _hot import check

check(
    "TO_BOOL_INT",
    "a = 7",
    "r = not a",
    "a = 2**70",
    "a = type('Sub', (int,), {'__bool__': lambda self: False})(1)",
    "a = None",
    "a = 0",
    "a = ''",
    "a = []",
    "a = 0.0",
)
