# TO_BOOL_STR holds only for its exact type.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: TO_BOOL_STR
# since: 3.13
from _hot import check

check(
    "TO_BOOL_STR",
    "a = 'x'",
    "r = not a",
    "a = type('Sub', (str,), {'__len__': lambda self: 0})('x')",
    "a = None",
    "a = 0",
    "a = ''",
    "a = []",
    "a = 0.0",
)
